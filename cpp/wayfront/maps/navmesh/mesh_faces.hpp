// A mesh while it is being repaired: rings of sides, between nodes in plan.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wayfront/maps/navmesh/navmesh_data.hpp"

namespace wayfront {

// The faces are the polygons as they were numbered, and then the fences. A polygon runs anticlockwise, and has no sides
// once it is dropped. A fence runs there and back.
class MeshFaces {
 public:
  static constexpr std::int32_t kNone = -1;

  struct Side {
    // Where it begins. Floors over one another, and the two treads of a step, share their nodes.
    std::int32_t node;
    double z;
    std::int32_t face;
    // The vertices of the given side that this is a part of.
    std::int32_t given_from;
    std::int32_t given_to;
    // The side that it is joined to or, for a fence, one that it closes.
    std::int32_t twin = kNone;
    bool fenced = false;
  };

  // A node to be put on a side, so far along it.
  struct Split {
    std::int32_t side;
    double fraction;
    std::int32_t node;
  };

  // Checks the data, and drops the polygons that have no area in plan.
  explicit MeshFaces(const NavMeshData& data);

  // Moves the merged nodes, makes the splits, and drops the polygons that are marked or that this leaves without area.
  // The sides are numbered afresh, and none is joined.
  void rebuild();

  [[nodiscard]] std::int32_t side_count() const { return static_cast<std::int32_t>(sides.size()); }
  [[nodiscard]] Side& at(std::int32_t id) { return sides[static_cast<std::size_t>(id)]; }
  [[nodiscard]] std::int32_t first_side(std::int32_t face) const { return starts_[static_cast<std::size_t>(face)]; }
  [[nodiscard]] std::int32_t next(std::int32_t id) const;
  [[nodiscard]] bool is_fence(std::int32_t id) const { return id >= first_side(polygon_count); }
  [[nodiscard]] Position position(std::int32_t node) const { return nodes[static_cast<std::size_t>(node)]; }
  [[nodiscard]] Position from(std::int32_t id) const { return position(sides[static_cast<std::size_t>(id)].node); }
  [[nodiscard]] double length(std::int32_t id) const { return distance(from(id), from(next(id))); }

  // Whether the polygon is no wider than `weld_distance`.
  [[nodiscard]] bool is_sliver(std::int32_t face) const;

  // The first are the vertices, of which only the first at each position is used.
  std::vector<Position> nodes;
  std::vector<Side> sides;
  std::int32_t polygon_count;
  // Whether any two vertices differ in height.
  bool has_relief = false;
  // Points this close together are one place. It absorbs the rounding of doubles.
  double tolerance = 0;
  // Sides this close together lie along each other. It absorbs the rounding of floats, and of files.
  double weld_distance = 0;

  // The changes for `rebuild`. A node is merged into itself, unless it is to move to another.
  std::vector<std::int32_t> merged_into;
  std::vector<Split> splits;
  std::vector<std::uint8_t> dropped;

 private:
  void measure(const NavMeshData& data);
  void number_nodes(const NavMeshData& data);
  void add_polygon(const NavMeshData& data, std::size_t first_corner, std::size_t size);
  void add_fence(const NavMeshData& data, std::int32_t from, std::int32_t to);
  void drop_sides_of_last_face();
  void make_last_face_sound();
  [[nodiscard]] bool is_sound(std::int32_t face) const;
  [[nodiscard]] bool is_upright(std::int32_t face) const;
  [[nodiscard]] MeshPoint corner(std::int32_t id) const;
  [[nodiscard]] std::int32_t last_face() const { return static_cast<std::int32_t>(starts_.size()) - 2; }

  // Each face's first side, and then the number of sides.
  std::vector<std::int32_t> starts_{0};
};

}  // namespace wayfront
