#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/maps/geometry/mesh_geometry.hpp"

namespace wayfront {

// In metres, this is more than a stair and less than a table.
inline constexpr double kDefaultMaxStep = 0.5;

// All that makes a mesh.
struct NavMeshData {
  std::vector<MeshPoint> vertices;
  bool has_heights = false;
  // How many corners each polygon has.
  std::vector<std::int32_t> sizes;
  // The vertex at each corner, polygon after polygon, in either winding.
  std::vector<std::int32_t> corners;
  // Pairs of vertices. The sides that lie between the two are walls.
  std::vector<std::int32_t> fences{};
  // The highest step that joins two sides.
  double max_step = kDefaultMaxStep;
};

}  // namespace wayfront
