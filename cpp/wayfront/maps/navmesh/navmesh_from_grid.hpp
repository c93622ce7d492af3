#pragma once

#include "wayfront/maps/grid/grid_map.hpp"
#include "wayfront/maps/navmesh/navmesh.hpp"

namespace wayfront {

// Covers a square grid's open cells with large rectangles. Cell (x, y) reaches from x to x + 1 and from y to y + 1.
// Throws `unsupported` for what a mesh cannot express: other shapes, costs, links and one-way cells.
NavMeshData mesh_from_grid(const GridMap& grid);

}  // namespace wayfront
