#pragma once

#include "wayfront/policies/navmesh/mesh_segment.hpp"

namespace wayfront {

// Searches a mesh as a graph of polygons, and pulls the string taut through the corridor that it finds. The best
// corridor by the polygons' centres need not hold the shortest path.
Segment<MeshPoint>& start_on_polygons(const MeshTask& task);

}  // namespace wayfront
