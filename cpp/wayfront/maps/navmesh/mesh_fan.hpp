// Exact geometry needs exactly convex cells, so a polygon whose straight side is dented is cut into triangles.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/maps/geometry/mesh_geometry.hpp"

namespace wayfront {

// Whether an anticlockwise ring turns right at any corner.
bool is_dented(std::span<const Position> corners);

Position mean_of(std::span<const Position> corners);

// The triangles run from a hub to each side. Where a dent hides a side from the hub, an ear is cut off first.
struct MeshFan {
  explicit MeshFan(std::span<const Position> corners);

  Position hub;
  // Three corners for each, anticlockwise. The hub is numbered after the corners.
  std::vector<std::int32_t> triangles;
  // False for a polygon so thin that its dents have turned it inside out.
  bool is_whole = true;
};

}  // namespace wayfront
