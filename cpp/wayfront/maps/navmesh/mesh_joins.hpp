// Joins the sides that run between the same two nodes. Each side leads to one polygon at most.
#pragma once

#include <cstdint>

#include "wayfront/maps/navmesh/mesh_faces.hpp"

namespace wayfront {

// How near in height two sides must be. Those that share their given vertices are always joined, unless fenced.
enum class Reach : std::uint8_t { level, step_somewhere, step_throughout };

// Takes faces of which no side is joined. It drops the slivers that fold over and the faces that repeat another.
void join_sides(MeshFaces& faces, const NavMeshData& data, Reach reach);

// Splits the joined sides where the step between them grows too high, as along a ramp's flank. Says if there are any.
bool split_at_highest_step(MeshFaces& faces, double max_step);

}  // namespace wayfront
