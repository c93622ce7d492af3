#pragma once

#include <vector>

#include "wayfront/indexes/grid.hpp"
#include "wayfront/loop/workspace.hpp"

namespace wayfront {

// Lists the cells that can be seen from one, itself first, walls included. Open cells see each other or neither does.
// The radius is a straight line on squares, and a number of steps on hexagons. There is none on triangles.
void field_of_view(const Grid& grid, Cell eye, double radius, Workspace& workspace, std::vector<NodeId>& seen);

}  // namespace wayfront
