#pragma once

#include <vector>

#include "wayfront/indexes/grid.hpp"
#include "wayfront/loop/workspace.hpp"

namespace wayfront {

// What blocks sight in place of the walls, unless it is empty. It need only cover the rows within the radius.
struct Opacity {
  NodeId first = 0;
  std::span<const std::uint8_t> cells{};
};

// Lists the cells that can be seen from one, itself first, walls included. Open cells see each other or neither does.
// The radius is a straight line on squares, and a number of steps on hexagons. There is none on triangles.
void field_of_view(const Grid& grid, Cell eye, double radius, const Opacity& opacity, Workspace& workspace,
                   std::vector<NodeId>& seen);

}  // namespace wayfront
