#pragma once

#include <array>
#include <vector>

#include "wayfront/queries/field_of_view.hpp"
#include "wayfront/queries/straight_walk.hpp"

namespace wayfront {

// Whether the straight line from one centre to the other can be walked. Obstacles on its ends are left out.
inline bool line_of_sight(Grid& grid, NodeId from, NodeId to, const Unit& unit, Workspace& workspace) {
  const std::array ends{from, to};
  return line_cost(GridFilter(grid, unit, ends, workspace), from, to) < kInfinity;
}

inline bool line_of_sight(Grid& grid, Cell from, Cell to, const Unit& unit = {}) {
  Workspace workspace;
  return line_of_sight(grid, grid.lattice().checked_node_at(from), grid.lattice().checked_node_at(to), unit, workspace);
}

// The cells that can be seen from one, itself first, walls included.
inline std::vector<Cell> field_of_view(const Grid& grid, Cell eye, double radius = kInfinity) {
  grid.lattice().checked_node_at(eye, "The eye");
  Workspace workspace;
  std::vector<NodeId> seen;
  field_of_view(grid, eye, radius, {}, workspace, seen);
  return cells_of(grid.lattice(), seen);
}

}  // namespace wayfront
