#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/maps/geometry/mesh_geometry.hpp"
#include "wayfront/maps/map_traits.hpp"
#include "wayfront/maps/navmesh/mesh_index.hpp"
#include "wayfront/maps/navmesh/navmesh_data.hpp"

namespace wayfront {

class MeshFaces;

// Convex polygons, which are neighbours where their sides lie along each other: see mesh_repair.hpp. Nothing else joins
// them: not a single shared vertex, and not lying over one another. A polygon with no area in plan keeps its number,
// and has no edges. A mesh never changes.
//
// Rounding can leave a straight side dented. Such a polygon is also kept as triangles, which are its cells and are
// numbered after the polygons. Any other polygon is its own cell.
class NavMesh {
 public:
  static constexpr std::int32_t kNone = -1;

  // One side of one polygon. A polygon's edges are numbered in a row, anticlockwise, so it lies on their left.
  struct Edge {
    Position from{};
    // The vertex at `from`, in plan: the two edges at a step have the same, at different heights.
    std::int32_t vertex = kNone;
    std::int32_t polygon = kNone;
    // The neighbour's edge that runs the other way, or kNone along a wall.
    std::int32_t twin = kNone;
    // Where `from` touches a wall, a number for that place: only there can a shortest path bend. A vertex has several
    // if walls divide the polygons around it.
    std::int32_t pivot = kNone;
  };

  // Throws `invalid_map`, naming the polygon, vertex or fence at fault, or `too_large`.
  explicit NavMesh(NavMeshData data);

  // As it was given.
  [[nodiscard]] const NavMeshData& data() const { return data_; }

  [[nodiscard]] static MapTraits traits() { return {.kind = SpaceKind::navmesh}; }
  [[nodiscard]] static std::uint64_t version() { return 0; }
  [[nodiscard]] std::int32_t polygon_count() const { return static_cast<std::int32_t>(data_.sizes.size()); }
  [[nodiscard]] std::int32_t pivot_count() const { return pivot_count_; }
  [[nodiscard]] bool has_heights() const { return data_.has_heights; }
  // Whether the heights differ.
  [[nodiscard]] bool has_relief() const { return has_relief_; }
  // Points this close together count as one place. It absorbs the rounding in users' coordinates.
  [[nodiscard]] double tolerance() const { return tolerance_; }
  // Heights this close together count as one.
  [[nodiscard]] double height_tolerance() const { return height_tolerance_; }
  // A few times the rounding of one coordinate. A point further than this from a wall is on one side of it.
  [[nodiscard]] double rounding() const { return rounding_; }
  // The mean length of an edge.
  [[nodiscard]] double spacing() const { return spacing_; }
  [[nodiscard]] const MeshIndex& index() const { return index_; }

  [[nodiscard]] Position vertex(std::int32_t id) const { return vertices_[static_cast<std::size_t>(id)]; }
  // Whether the vertex may have floor on both sides of a wall: it is on a fence, or walls touch there.
  [[nodiscard]] bool is_on_thin_wall(std::int32_t id) const { return walls_from_[static_cast<std::size_t>(id)] > 1; }
  [[nodiscard]] const Edge& edge(std::int32_t id) const { return edges_[static_cast<std::size_t>(id)]; }
  [[nodiscard]] std::int32_t first_edge(std::int32_t polygon) const { return at(polygon).first_edge; }
  // One past the polygon's last edge.
  [[nodiscard]] std::int32_t end_edge(std::int32_t polygon) const { return at(polygon).end_edge; }

  [[nodiscard]] std::int32_t next(std::int32_t id) const {
    const Polygon& polygon = at(edge(id).polygon);
    return id + 1 == polygon.end_edge ? polygon.first_edge : id + 1;
  }

  [[nodiscard]] std::int32_t previous(std::int32_t id) const {
    const Polygon& polygon = at(edge(id).polygon);
    return (id == polygon.first_edge ? polygon.end_edge : id) - 1;
  }

  // Where the edge begins, with its height.
  [[nodiscard]] MeshPoint origin(std::int32_t id) const {
    return {edge(id).from.x, edge(id).from.y, heights_[static_cast<std::size_t>(id)]};
  }

  // A polygon need not be flat. Its surface is a fan of triangles from the beginning of this edge.
  [[nodiscard]] std::int32_t hub(std::int32_t polygon) const { return at(polygon).hub; }

  // The polygon across the edge, or kNone.
  [[nodiscard]] std::int32_t neighbour(std::int32_t id) const {
    return edge(id).twin == kNone ? kNone : edge(edge(id).twin).polygon;
  }

  // The same for two polygons exactly if there is a path between them.
  [[nodiscard]] std::int32_t region(std::int32_t polygon) const { return at(polygon).region; }
  // Whether the polygon has only one way in and out.
  [[nodiscard]] bool is_dead_end(std::int32_t polygon) const { return at(polygon).dead_end; }

  [[nodiscard]] std::int32_t first_cell(std::int32_t polygon) const { return at(polygon).first_cell; }
  // One past the polygon's last cell.
  [[nodiscard]] std::int32_t end_cell(std::int32_t polygon) const { return at(polygon).end_cell; }
  [[nodiscard]] std::int32_t polygon_of_cell(std::int32_t cell) const { return at(cell).whole; }

  // Like an edge's twin, but always the edge of a cell. The edge must not be a wall.
  [[nodiscard]] std::int32_t twin_in_cell(std::int32_t id) const {
    return in_cell_[static_cast<std::size_t>(edge(id).twin)];
  }

  // The mean of the corners.
  [[nodiscard]] Position centre(std::int32_t polygon) const { return at(polygon).centre; }

 private:
  struct Polygon {
    std::int32_t first_edge = 0;
    std::int32_t end_edge = 0;
    std::int32_t region = kNone;
    std::int32_t first_cell = kNone;
    std::int32_t end_cell = kNone;
    std::int32_t whole = kNone;
    std::int32_t hub = kNone;
    bool dead_end = false;
    Position centre{};
  };

  [[nodiscard]] const Polygon& at(std::int32_t polygon) const { return polygons_[static_cast<std::size_t>(polygon)]; }

  void add_edge(const Edge& edge, double height);
  void add_cell(std::int32_t whole, std::int32_t first_edge);
  void add_polygons(MeshFaces& faces);
  [[nodiscard]] std::vector<Position> corners_of(std::int32_t polygon) const;
  [[nodiscard]] std::int32_t choose_hub(std::int32_t polygon, Position first_given) const;
  void number_pivots();
  void label_regions();
  void build_index();
  void split_if_dented(std::int32_t polygon);

  NavMeshData data_;
  bool has_relief_ = false;
  double tolerance_ = 0;
  double height_tolerance_ = 0;
  double rounding_ = 0;
  double spacing_ = 0;
  std::vector<Position> vertices_;
  // For each vertex, how many walls begin there. A fence counts for more than one.
  std::vector<std::int32_t> walls_from_;
  std::vector<Polygon> polygons_;
  std::vector<Edge> edges_;
  // For each edge, the height at which it begins, and the edge of a cell that lies on it.
  std::vector<double> heights_;
  std::vector<std::int32_t> in_cell_;
  std::int32_t pivot_count_ = 0;
  MeshIndex index_;
};

}  // namespace wayfront
