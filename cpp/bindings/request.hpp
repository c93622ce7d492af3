#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wayfront/loop/workspace.hpp"
#include "wayfront/query.hpp"

namespace wayfront::bindings {

// A cell, a node's index in `x`, or a point on a mesh.
struct Stop {
  double x;
  double y;
  double z;
};

// An outcome and the address of its path, as doubles, which web/engine/request.ts reads straight from memory.
class Answer {
 public:
  // Returns its own address.
  std::uintptr_t fill(const Outcome& outcome, const void* path, std::size_t path_length);

  template <class Place>
  std::uintptr_t fill(const Query<Place>& query) {
    return fill(query.outcome, query.path.data(), query.path.size());
  }

 private:
  std::array<double, 11> numbers_{};
};

// What JavaScript asks of a map, and all the memory that answering takes. JavaScript keeps one for each call that is
// under way, so a search may start inside another.
struct Request {
  // JavaScript knows it by its address, which is quicker to pass than an embind object.
  static Request& at(std::uintptr_t address) { return *std::bit_cast<Request*>(address); }

  // With all but its stops filled in.
  template <class Place>
  Query<Place>& query() {
    auto& filled = workspace.scratch<Query<Place>>();
    filled.options = options;
    filled.stops.clear();
    if (!unit.is_plain() || !nodes.empty() || !filled.unit.is_plain() || !filled.goals.empty()) {
      filled.unit = unit;
      filled.goals = nodes;
    }
    return filled;
  }

  Options options;
  std::vector<Stop> stops;
  Unit unit;
  // A search's several goals, a field's goals, or a path to smooth.
  std::vector<NodeId> nodes;
  // What a field's goals start at.
  std::vector<double> values;

  Workspace workspace;
  Answer answer;
};

// A number of expansions from JavaScript, where it may be Infinity.
std::uint64_t to_budget(double expansions);

}  // namespace wayfront::bindings
