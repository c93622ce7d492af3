#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/query.hpp"
#include "wayfront/search/workspace.hpp"

namespace wayfront::bindings {

// A cell, a node's index in `x`, or a point on a mesh.
struct Stop {
  double x;
  double y;
  double z;
};

// What JavaScript has asked, with `begin_query` and `add_stop`, of the map that it calls next.
struct Request {
  Options options;
  std::vector<Stop> stops;
  // The rest come by `tailor` and `addToList`.
  Unit unit;
  // A search's several goals, a field's goals, or a path to smooth.
  std::vector<NodeId> nodes;
  // What a field's goals start at.
  std::vector<double> values;

  // Copies all but the stops.
  template <class Place>
  void describe(Query<Place>& query) const {
    query.options = options;
    if (unit.is_plain() && nodes.empty() && query.unit.is_plain() && query.goals.empty()) return;
    query.unit = unit;
    query.goals = nodes;
  }
};

const Request& request();

// The working memory of every `findPath`, on whatever map.
Workspace& shared_workspace();

// The query that every `findPath` with this kind of place fills in.
template <class Place>
Query<Place>& shared_query() {
  static Query<Place> query;
  return query;
}

// A number of expansions from JavaScript, where it may be Infinity.
std::uint64_t to_budget(double expansions);

}  // namespace wayfront::bindings
