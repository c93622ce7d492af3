// Symmetric shadowcasting, after Albert Ford. The view is cut into four or six sectors, and each is scanned in rows of
// growing depth. A beam is a range of slopes, which a wall narrows or splits:
//
//     depth 3   . . . - - . .      An open cell is seen if its centre is in a beam, and a wall if any of it is. The
//     depth 2     . . # . .        line between two centres crosses the rows between them at the same places from
//     depth 1       . . .          either end, so each sees the other or neither does.
//                     @
#include "wayfront/queries/field_of_view.hpp"

#include <array>
#include <cmath>

#include "wayfront/error.hpp"
#include "wayfront/queries/straight_walk.hpp"

namespace wayfront {
namespace {

// The corners of the first ring, in order, in the first two lanes.
constexpr std::array<Cell, 5> kSquareCorners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}}};
constexpr std::array<Cell, 7> kHexCorners{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}, {1, 0}}};

// Slopes are fractions with small terms. Two that differ do so by far more than this, and rounding by far less.
constexpr double kHair = 1e-7;

Cell cell_in_lanes(const Lattice& lattice, int along, int line) {
  const GridRules& rules = lattice.rules();
  const bool rows =
      rules.shape == Shape::square || rules.layout == HexLayout::odd_r || rules.layout == HexLayout::even_r;
  along -= lattice.axes(rows ? Cell{0, line} : Cell{line, 0})[0];
  return rows ? Cell{along, line} : Cell{line, along};
}

}  // namespace

void field_of_view(const Grid& grid, Cell eye, double radius, const Opacity& opacity, Workspace& workspace,
                   std::vector<NodeId>& seen) {
  const Lattice& lattice = grid.lattice();
  const Passages& passages = grid.passages();
  if (lattice.rules().shape == Shape::triangle) {
    refuse(ErrorCode::unsupported, {"A field of view needs a square or hex grid."});
  }
  const bool squares = lattice.rules().shape == Shape::square;
  const std::span<const Cell> corners = squares ? std::span<const Cell>(kSquareCorners) : kHexCorners;
  // A row at depth 1 is this many steps long.
  const int breadth = squares ? 2 : 1;
  const Axes origin = lattice.axes(eye);
  const Nodes<SmallRecord> listed = workspace.fresh_nodes<SmallRecord>(lattice.cell_count());
  seen.clear();
  seen.push_back(lattice.checked_node_at(eye));
  const auto is_opaque = [&](Cell cell) {
    if (!lattice.contains(cell)) return true;
    if (opacity.cells.empty()) return passages.is_wall(cell);
    const NodeId index = lattice.node_at(cell) - opacity.first;
    return index >= opacity.cells.size() || opacity.cells[index] != 0;
  };
  const auto reveal = [&](Cell cell) {
    if (!lattice.contains(cell) || std::sqrt(lattice.squared_distance(eye, cell)) > radius) return;
    const NodeId node = lattice.node_at(cell);
    if (listed[node].is_seen(listed.mark)) return;
    listed[node].open(listed.mark, 0, kNoNode, kNoDirection);
    if (!passages.has_thin_walls() || passes_thin_walls(passages, eye, cell)) seen.push_back(node);
  };

  // Three numbers for each beam: the depth that it has reached, and its two slopes in columns for each row.
  std::vector<double>& beams = workspace.numbers;
  const auto cast = [&](double depth, double low, double high) {
    for (const double number : {depth, low, high}) beams.push_back(number);
  };
  beams.clear();
  for (std::size_t sector = 1; sector < corners.size() && !is_opaque(eye); ++sector) {
    const Cell corner = corners[sector - 1];
    const Cell onward{(corners[sector].x - corner.x) / breadth, (corners[sector].y - corner.y) / breadth};
    for (cast(1, 0, breadth); !beams.empty();) {
      const double high = beams.back();
      const double low = beams[beams.size() - 2];
      const auto depth = static_cast<int>(beams[beams.size() - 3]);
      beams.resize(beams.size() - 3);
      if (depth > radius) continue;
      double open_from = low;
      bool in_shadow = true;
      const auto first = static_cast<int>((low * depth) + 0.5 + kHair);
      for (int column = first; column < (high * depth) + 0.5 - kHair; ++column) {
        const Cell cell = cell_in_lanes(lattice, origin[0] + (depth * corner.x) + (column * onward.x),
                                        origin[1] + (depth * corner.y) + (column * onward.y));
        const bool wall = is_opaque(cell);
        if (wall || (column > (low * depth) - kHair && column < (high * depth) + kHair)) reveal(cell);
        if (wall && !in_shadow) cast(depth + 1, open_from, (column - 0.5) / depth);
        if (wall) open_from = (column + 0.5) / depth;
        in_shadow = wall;
      }
      if (!in_shadow) cast(depth + 1, open_from, high);
    }
  }
}

}  // namespace wayfront
