// A seam is where sides lie along each other without running between the same two nodes: at a T-junction, or where
// rounding has parted two copies of a vertex.
//
//   +-------+---+          +-------+---+
//   |       |   |          |       |   |
//   |       |+--+   --->   |       +---+
//   |       ||  |          |       |   |
//   +-------++--+          +-------+---+
#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/maps/navmesh/mesh_faces.hpp"
#include "wayfront/maps/navmesh/mesh_index.hpp"

namespace wayfront {

class MeshSeams {
 public:
  // Finds the seams among the sides that are not yet joined or fenced, and those under a fence that has closed none.
  explicit MeshSeams(MeshFaces& faces);

  // Along the seams, merges the nodes that are within `radius` of each other, and splits each side at those that are
  // within it of that side. Says whether there is anything to rebuild.
  bool snap(double radius);

 private:
  [[nodiscard]] bool is_loose(std::int32_t id) const;
  [[nodiscard]] bool lie_along(std::int32_t one, std::int32_t other) const;
  void mark(std::int32_t id);

  MeshFaces& faces_;
  // Of the nodes at the ends of the sides that were looked at.
  MeshIndex index_;
  std::vector<std::uint8_t> side_is_on_seam_;
  std::vector<std::uint8_t> node_is_on_seam_;
};

}  // namespace wayfront
