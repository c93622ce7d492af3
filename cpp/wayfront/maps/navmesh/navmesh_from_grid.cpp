#include "wayfront/maps/navmesh/navmesh_from_grid.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "wayfront/error.hpp"
#include "wayfront/maps/navmesh/navmesh_checks.hpp"

namespace wayfront {
namespace {

struct Rectangle {
  Cell corner;
  int width;
  int height;
};

[[noreturn]] void refuse_grid(Message fault) { refuse(ErrorCode::unsupported, {"A mesh "}, fault); }

class GridMesher {
 public:
  explicit GridMesher(const GridMap& grid)
      : passages_(grid.passages()),
        width_(grid.lattice().width()),
        height_(grid.lattice().height()),
        owners_(slot({0, height_ + 1}), kWall),
        vertex_ids_(owners_.size(), NavMesh::kNone) {
    for_each_cell({{0, 0}, width_, height_}, [&](Cell cell) {
      if (passages_.is_wall(cell)) return;
      if (grid.cost(cell) != 1) refuse_grid({"has no costs, but the cell ", cell, " costs ", grid.cost(cell), "."});
      if (grid.one_way(cell) != kNoDirection)
        refuse_grid({"has no one-way cells, but the grid has one at ", cell, "."});
      owners_[slot(cell)] = kUnclaimed;
    });
  }

  NavMeshData build() && {
    std::vector<Rectangle> rectangles;
    for_each_cell({{0, 0}, width_, height_}, [&](Cell corner) {
      if (owner(corner) != kUnclaimed) return;
      check_polygon_count(rectangles.size() + 1);
      const auto id = static_cast<std::int32_t>(rectangles.size());
      for_each_cell(rectangles.emplace_back(largest_from(corner)), [&](Cell cell) { owners_[slot(cell)] = id; });
    });
    if (rectangles.empty()) refuse(ErrorCode::invalid_map, {"The grid has no open cell to make a mesh of."});
    for (const Rectangle& rectangle : rectangles) add_polygon(rectangle);
    return std::move(data_);
  }

 private:
  static constexpr std::int32_t kWall = -1;
  static constexpr std::int32_t kUnclaimed = -2;

  // What lies across one cell's side.
  struct Beyond {
    std::int32_t owner;
    bool thin_wall;
    bool operator==(const Beyond&) const = default;
  };

  template <class Visit>
  static void for_each_cell(Rectangle area, Visit visit) {
    for (int y = area.corner.y; y < area.corner.y + area.height; ++y) {
      for (int x = area.corner.x; x < area.corner.x + area.width; ++x) visit(Cell{x, y});
    }
  }

  // Of a cell, or of the point at its top left. The points on the far sides take a column and a row of walls.
  [[nodiscard]] std::size_t slot(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_ + 1) + static_cast<std::size_t>(cell.x);
  }

  [[nodiscard]] std::int32_t owner(Cell cell) const { return cell.x < 0 || cell.y < 0 ? kWall : owners_[slot(cell)]; }

  [[nodiscard]] bool has_thin_wall(Cell cell, Direction facing) const {
    return has(passages_.thin_walls(passages_.lattice().node_at(cell)), facing);
  }

  [[nodiscard]] Rectangle largest_from(Cell corner) const {
    const auto fits = [&](Cell cell) {
      return owner(cell) == kUnclaimed && (cell.x == corner.x || !has_thin_wall(cell, kWest)) &&
             (cell.y == corner.y || !has_thin_wall(cell, kNorth));
    };
    Rectangle best{corner, 0, 0};
    int widest = width_;
    for (int height = 1; widest > 0; ++height) {
      int width = 0;
      while (width < widest && fits({corner.x + width, corner.y + height - 1})) ++width;
      widest = width;
      if (width * height > best.width * best.height) best = {corner, width, height};
    }
    return best;
  }

  void add_polygon(const Rectangle& area) {
    const std::size_t first = data_.corners.size();
    const auto [left, top] = area.corner;
    const int right = left + area.width;
    const int bottom = top + area.height;
    add_side({left, top}, {left, top}, kEast, kNorth, area.width);
    add_side({right, top}, {right - 1, top}, kSouth, kEast, area.height);
    add_side({right, bottom}, {right - 1, bottom - 1}, kWest, kSouth, area.width);
    add_side({left, bottom}, {left, bottom - 1}, kNorth, kWest, area.height);
    data_.sizes.push_back(static_cast<std::int32_t>(data_.corners.size() - first));
  }

  // Puts a corner wherever what lies beyond the side changes. The neighbours do the same, so their edges match.
  void add_side(Cell point, Cell cell, Direction along, Direction outwards, int length) {
    const auto beyond = [&](Cell inner) {
      const std::int32_t outer = owner(step(inner, outwards));
      return Beyond{outer, outer != kWall && has_thin_wall(inner, outwards)};
    };
    while (length > 0) {
      const Beyond first = beyond(cell);
      data_.corners.push_back(vertex_at(point));
      for (; length > 0 && beyond(cell) == first; --length) {
        point = step(point, along);
        cell = step(cell, along);
      }
      // One of a thin wall's two faces is enough to name it.
      if (first.thin_wall && (along == kEast || along == kSouth)) {
        for (const std::int32_t end : {data_.corners.back(), vertex_at(point)}) data_.fences.push_back(end);
      }
    }
  }

  std::int32_t vertex_at(Cell point) {
    std::int32_t& vertex = vertex_ids_[slot(point)];
    if (vertex == NavMesh::kNone) {
      vertex = static_cast<std::int32_t>(data_.vertices.size());
      data_.vertices.push_back({static_cast<double>(point.x), static_cast<double>(point.y), 0});
    }
    return vertex;
  }

  const Passages& passages_;
  int width_;
  int height_;
  // For each cell, the rectangle that covers it.
  std::vector<std::int32_t> owners_;
  std::vector<std::int32_t> vertex_ids_;
  NavMeshData data_;
};

}  // namespace

NavMeshData mesh_from_grid(const GridMap& grid) {
  const Shape shape = grid.lattice().rules().shape;
  if (shape != Shape::square) {
    refuse_grid(
        {"can be made only from a square grid, not a ", kShapeNames.at(static_cast<std::size_t>(shape)), " grid"});
  }
  if (!grid.links().empty()) refuse_grid({"has no links, but the grid has ", grid.links().size(), "."});
  return GridMesher(grid).build();
}

}  // namespace wayfront
