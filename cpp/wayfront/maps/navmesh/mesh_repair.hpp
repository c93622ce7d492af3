#pragma once

#include "wayfront/maps/navmesh/mesh_faces.hpp"

namespace wayfront {

// The polygons, with each side that lies along another joined to it. Joined sides run between the same two nodes.
// Throws `invalid_map`, naming the polygon, vertex or fence at fault, or `too_large`.
MeshFaces repair_mesh(const NavMeshData& data);

}  // namespace wayfront
