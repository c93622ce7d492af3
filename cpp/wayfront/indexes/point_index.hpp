#pragma once

#include <span>
#include <vector>

#include "wayfront/base/node.hpp"
#include "wayfront/base/position.hpp"
#include "wayfront/maps/graph/graph_map.hpp"

namespace wayfront {

// A k-d tree, kept as an order of the points: the middle of each range splits it, by x and by y in turn.
class PointIndex {
 public:
  explicit PointIndex(std::span<const Position> points);
  explicit PointIndex(const GraphMap& graph) : PointIndex(graph.positions()) {}

  // `points` are those that the index was built from.
  [[nodiscard]] NodeId nearest(std::span<const Position> points, Position target) const;

 private:
  std::vector<NodeId> order_;
};

}  // namespace wayfront
