#include "wayfront/maps/grid/lattice.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "wayfront/base/limits.hpp"
#include "wayfront/error.hpp"

namespace wayfront {
namespace {

int checked_width(int width, int height) {
  if (width < 1 || height < 1) {
    refuse(ErrorCode::invalid_argument, {"A grid of ", width, "×", height, " has no cells."});
  }
  if (std::max(width, height) > kMaxGridSide || std::cmp_greater(width * height, kMaxGridCells)) {
    refuse(ErrorCode::too_large, {"A grid of ", width, "×", height, " is past the limit of ", kMaxGridCells,
                                  " cells, and ", kMaxGridSide, " on a side."});
  }
  return width;
}

}  // namespace

Lattice::Lattice(int width, int height, GridRules rules)
    : width_(checked_width(width, height)), height_(height), rules_(rules), divider_(width) {
  if (!(rules.diagonal_cost >= 1) || rules.diagonal_cost > 2) {
    refuse(ErrorCode::invalid_option, {"diagonalCost must be from 1 to 2, not ", rules.diagonal_cost, "."});
  }
  for (Direction direction = 0; direction < kDirectionCount; ++direction) {
    offsets_[direction] = node_at(kSteps[direction]);
  }
  if (rules.shape == Shape::square) {
    neighbours_.fill(has_diagonals() ? kAllDirections : kStraightDirections);
  } else if (rules.shape == Shape::triangle) {
    parity_mask_ = {1, 1};
    neighbours_ = {kStraightDirections & ~only(kNorth), kStraightDirections & ~only(kSouth)};
  } else {
    const bool rows = rules.layout == HexLayout::odd_r || rules.layout == HexLayout::even_r;
    parity_mask_ = rows ? Cell{0, 1} : Cell{1, 0};
    even_pushed_ = rules.layout == HexLayout::even_r || rules.layout == HexLayout::even_q ? 1 : 0;
    neighbours_[1 - even_pushed_] = kStraightDirections | only(kSouthEast) | only(rows ? kNorthEast : kSouthWest);
    neighbours_[even_pushed_] = kStraightDirections | only(kNorthWest) | only(rows ? kSouthWest : kNorthEast);
  }
}

NodeId Lattice::checked_node_at(Cell cell, const char* role) const {
  if (contains(cell)) return node_at(cell);
  const char* hint = contains({cell.y, cell.x}) ? " Are x and y swapped? x is the column and y the row." : "";
  refuse(ErrorCode::outside_map, {role, " ", cell, " is outside the ", width_, "×", height_, " map.", hint});
}

bool Lattice::opposes(Cell cell, Direction move, Direction compass) const {
  double x = kSteps[move].x;
  double y = kSteps[move].y;
  if (rules_.shape == Shape::hex) {
    const bool rows = parity_mask_.y != 0;
    double& along = rows ? x : y;
    double& across = rows ? y : x;
    if (across != 0) along += std::cmp_equal(parity(cell), even_pushed_) ? 0.5 : -0.5;
    across *= std::numbers::sqrt3 / 2;
  }
  return (x * kSteps[compass].x) + (y * kSteps[compass].y) < 0;
}

double Lattice::squared_distance(Cell from, Cell to) const {
  const Axes start = axes(from);
  const Axes end = axes(to);
  const double a = end[0] - start[0];
  const double b = end[1] - start[1];
  const double c = end[2] - start[2];
  if (rules_.shape == Shape::square) return (a * a) + (b * b);
  // The three axes are 120 degrees apart. A step moves along one of them between triangles, and two between hexagons.
  const double squared = (a * a) + (b * b) + (c * c) - (a * b) - (b * c) - (c * a);
  return rules_.shape == Shape::hex ? squared / 3 : squared;
}

}  // namespace wayfront
