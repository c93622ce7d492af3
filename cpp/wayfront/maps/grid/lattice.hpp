#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

#include "wayfront/base/direction.hpp"
#include "wayfront/base/inline.hpp"
#include "wayfront/base/node.hpp"

namespace wayfront {

enum class Shape : std::uint8_t { square, hex, triangle };
inline constexpr std::array kShapeNames{"square", "hex", "triangle"};

// What is known of a grid's shape at compile time. The fastest searches are compiled for squares apart.
enum class Shapes : std::uint8_t { any, squares };

enum class HexLayout : std::uint8_t { odd_r, even_r, odd_q, even_q };
inline constexpr std::array kHexLayoutNames{"odd-r", "even-r", "odd-q", "even-q"};

enum class Diagonals : std::uint8_t { no_corner_cutting, never, one_corner, always };
inline constexpr std::array kDiagonalsNames{"no-corner-cutting", "never", "one-corner", "always"};

struct GridRules {
  Shape shape = Shape::square;
  HexLayout layout = HexLayout::odd_r;
  Diagonals diagonals = Diagonals::no_corner_cutting;
  double diagonal_cost = std::numbers::sqrt2;
};

// Three coordinates in which a shape's distances are simple: (x, y, 0) for squares, cube coordinates for hexagons, and
// for triangles the strips between each of the three families of parallel lines.
using Axes = std::array<int, 3>;

// A rectangle of cells, with both corners included.
struct Area {
  Cell first;
  Cell last;

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= first.x && cell.y >= first.y && cell.x <= last.x && cell.y <= last.y;
  }

  [[nodiscard]] std::int64_t cell_count() const { return std::int64_t{last.x - first.x + 1} * (last.y - first.y + 1); }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
    }
  }
};

// A grid's geometry, without its contents.
//
// Hexagons and triangles are stored in rows and columns, like squares, and their neighbours are some of the eight cells
// around them. Which ones depends on a cell's parity. So one kind of grid, and one search, serve all three shapes.
//
//     square     hex, row pushed right     triangle pointing up
//     o o o            . o o                     . . .
//     o * o            o * o                     o * o
//     o o o            . o o                     . o .
class Lattice {
 public:
  Lattice(int width, int height, GridRules rules);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::uint32_t cell_count() const { return static_cast<std::uint32_t>(width_ * height_); }
  [[nodiscard]] const GridRules& rules() const { return rules_; }
  [[nodiscard]] bool has_diagonals() const {
    return rules_.shape == Shape::square && rules_.diagonals != Diagonals::never;
  }

  [[nodiscard]] bool cuts_corners() const {
    return has_diagonals() && rules_.diagonals != Diagonals::no_corner_cutting;
  }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
  }
  [[nodiscard]] NodeId node_at(Cell cell) const { return static_cast<NodeId>((cell.y * width_) + cell.x); }
  // The same, but throws for a cell outside the map. `role` begins the message.
  NodeId checked_node_at(Cell cell, const char* role = "The cell") const;

  // The cells of the map that are at most `reach` columns and rows from `cell`.
  [[nodiscard]] Area around(Cell cell, int reach) const { return widened({cell, cell}, reach, reach); }
  // With so many more columns and rows before it and after it, as far as the map goes.
  [[nodiscard]] Area widened(Area area, int before, int after) const {
    return {{std::max(area.first.x - before, 0), std::max(area.first.y - before, 0)},
            {std::min(area.last.x + after, width_ - 1), std::min(area.last.y + after, height_ - 1)}};
  }
  [[nodiscard]] Area whole() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }

  // Divides by multiplying, which is exact for every size of grid within the limits.
  class Divider {
   public:
    explicit Divider(int width) : reciprocal_(reciprocal_of(width)), width_(width) {}

    Cell operator()(NodeId node) const {
      const auto y = static_cast<int>((node * reciprocal_) >> kShift);
      return {static_cast<int>(node) - (y * width_), y};
    }

   private:
    static constexpr unsigned kShift = 40;
    static std::uint64_t reciprocal_of(int width) { return ((std::uint64_t{1} << kShift) / width) + 1; }

    std::uint64_t reciprocal_;
    int width_;
  };
  [[nodiscard]] const Divider& divider() const { return divider_; }
  [[nodiscard]] Cell cell_of(NodeId node) const { return divider_(node); }

  // What a step adds to a node id, modulo 2^32. `kNoDirection` adds nothing.
  [[nodiscard]] NodeId offset(Direction direction) const { return offsets_[direction]; }
  [[nodiscard]] double length(Direction direction) const {
    return direction >= kStraightCount && rules_.shape == Shape::square ? rules_.diagonal_cost : 1;
  }

  [[nodiscard]] unsigned parity(Cell cell) const {
    return static_cast<unsigned>((cell.x & parity_mask_.x) ^ (cell.y & parity_mask_.y));
  }
  // A cell of each parity, where the shape has two.
  [[nodiscard]] std::array<Cell, 2> sample_cells() const { return {{{0, 0}, {parity_mask_.x, 1 - parity_mask_.x}}}; }
  // The steps that the shape allows from a cell, on open ground without borders.
  [[nodiscard]] Directions neighbours(Cell cell) const { return neighbours_[parity(cell)]; }
  // Those of them that cross a side, and not a corner.
  [[nodiscard]] Directions sides(Cell cell) const {
    return rules_.shape == Shape::square ? kStraightDirections : neighbours(cell);
  }
  // Whether a step from a cell leads partly against a compass direction.
  [[nodiscard]] bool opposes(Cell cell, Direction move, Direction compass) const;

  [[nodiscard]] WAYFRONT_INLINE Axes axes(Cell cell) const {
    if (rules_.shape == Shape::square) return {cell.x, cell.y, 0};
    if (rules_.shape == Shape::triangle) return {-((cell.x + cell.y) >> 1), cell.y, (cell.x - cell.y + 1) >> 1};
    const bool rows = parity_mask_.y != 0;
    const int line = rows ? cell.y : cell.x;
    const int along = (rows ? cell.x : cell.y) - ((line + even_pushed_) >> 1);
    return {along, line, -along - line};
  }
  // The square of the straight-line distance between two centres, where a straight step is 1.
  [[nodiscard]] double squared_distance(Cell from, Cell to) const;

 private:
  int width_;
  int height_;
  GridRules rules_;
  Divider divider_;
  std::array<NodeId, kNoDirection + 1> offsets_{};
  Cell parity_mask_{0, 0};
  int even_pushed_ = 0;
  std::array<Directions, 2> neighbours_{};
};

inline std::vector<Cell> cells_of(const Lattice& lattice, std::span<const NodeId> nodes) {
  std::vector<Cell> cells;
  cells.reserve(nodes.size());
  for (const NodeId node : nodes) cells.push_back(lattice.cell_of(node));
  return cells;
}

}  // namespace wayfront
