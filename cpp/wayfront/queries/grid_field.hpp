#pragma once

#include <optional>
#include <vector>

#include "wayfront/queries/distance_field.hpp"

namespace wayfront {

// A Dijkstra map: the cost from each cell to the nearest goal, and the way to go. It is of the grid as it was then.
class GridField {
 public:
  GridField(Grid& grid, const std::vector<Cell>& goals, const Unit& unit = {}) : lattice_(grid.lattice()) {
    std::vector<NodeId> nodes;
    nodes.reserve(goals.size());
    for (const Cell goal : goals) nodes.push_back(lattice_.checked_node_at(goal, "A goal"));
    Workspace workspace;
    field_.fill(GridFilter(grid, unit, nodes, workspace), {.goals = nodes});
  }

  // Infinity where no goal is in reach.
  [[nodiscard]] double distance(Cell cell) const { return field_.distances[lattice_.checked_node_at(cell)]; }
  // None at a goal, and where none is in reach.
  [[nodiscard]] std::optional<Cell> next(Cell cell) const {
    const NodeId node = field_.next[lattice_.checked_node_at(cell)];
    return node == kNoNode ? std::nullopt : std::optional(lattice_.cell_of(node));
  }

 private:
  Lattice lattice_;
  DistanceField field_;
};

}  // namespace wayfront
