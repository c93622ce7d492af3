#include "lessons/map_arrays.hpp"

#include <algorithm>

namespace wayfront::lessons {

Directions MapArrays::test_exits(NodeId node) const {
  const Cell cell = lattice.cell_of(node);
  const auto is_open = [this](Cell other) { return lattice.contains(other) && walls[lattice.node_at(other)] == 0; };
  const Diagonals rule = lattice.rules().shape == Shape::square ? lattice.rules().diagonals : Diagonals::always;
  Directions open = 0;
  for_each_direction(lattice.neighbours(cell), [&](Direction direction) {
    const Cell next = step(cell, direction);
    if (!is_open(next)) return;
    if (direction >= kStraightCount && rule != Diagonals::always) {
      const int ways_round = static_cast<int>(is_open({cell.x, next.y})) + static_cast<int>(is_open({next.x, cell.y}));
      if (ways_round < (rule == Diagonals::one_corner ? 1 : 2)) return;
    }
    open |= only(direction);
  });
  return open;
}

double MapArrays::path_cost(std::span<const NodeId> path) const {
  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const NodeId from = path[i - 1];
    double least = kInfinity;
    for_each_direction(is_grid() ? exits[from] : 0, [&](Direction direction) {
      if (from + lattice.offset(direction) == path[i]) least = lattice.length(direction) * cost_of(path[i]);
    });
    for (const LinkArc& arc : arcs_from(from)) {
      if (arc.to == path[i]) least = std::min(least, arc.cost);
    }
    total += least;
  }
  return total;
}

std::vector<double> MapArrays::split_costs(std::uint32_t count) const {
  // A power of two, so that whole costs add up again exactly.
  constexpr double kThinLayer = 1.0 / 256;
  std::vector<double> layers(std::size_t{count} * node_count);
  for (std::size_t at = 0; at < layers.size(); ++at) {
    layers[at] = cost_of(at % node_count) * (at < node_count ? 1 - ((count - 1) * kThinLayer) : kThinLayer);
  }
  return layers;
}

}  // namespace wayfront::lessons
