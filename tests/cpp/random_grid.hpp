#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <random>

#include "wayfront/indexes/grid.hpp"

namespace wayfront::testing {

// The standard fixes this engine's output, but not that of its distributions.
struct Dice {
  std::mt19937 engine;

  explicit Dice(std::uint32_t seed) : engine(seed) {}

  int below(std::size_t count) { return static_cast<int>(engine() % count); }
  bool one_in(std::size_t count) { return below(count) == 0; }
  Cell cell(const Grid& grid) { return {below(grid.lattice().width()), below(grid.lattice().height())}; }
  NodeId node(const Grid& grid) { return grid.lattice().node_at(cell(grid)); }
};

// Changes one cell, or adds a link.
inline void edit_at_random(Grid& grid, Dice& dice, bool plain) {
  const Cell cell = dice.cell(grid);
  const auto direction = static_cast<Direction>(dice.below(kDirectionCount));
  const int kind = plain ? 0 : dice.below(20);
  if (kind < 10) {
    grid.set_wall(cell, !dice.one_in(4));
  } else if (kind < 15) {
    // Whole costs are searched in another way, so half of the maps have only those.
    grid.set_cost(cell, (grid.lattice().width() % 2 == 0 ? 1 : 0.3) * (1 + dice.below(9)));
  } else if (kind < 18) {
    if (has(grid.lattice().sides(cell), direction) && grid.lattice().contains(step(cell, direction))) {
      grid.set_thin_wall({cell, step(cell, direction)}, true);
    }
  } else if (kind == 18) {
    grid.set_one_way({cell, direction});
  } else if (const NodeId from = dice.node(grid), to = dice.node(grid); from != to && dice.one_in(4)) {
    grid.add_link({from, to, dice.one_in(2) ? 0 : 1.5, dice.one_in(2)});
  }
}

inline Grid random_grid(Dice& dice, int longest_side, bool plain) {
  constexpr std::array kDiagonalCosts{std::numbers::sqrt2, std::numbers::sqrt2, 1.0, 2.0, 1.0000001};
  const int width = 1 + dice.below(longest_side);
  const int height = 1 + dice.below(longest_side);
  Grid grid(width, height,
            {.shape = plain ? Shape::square : static_cast<Shape>(dice.below(3)),
             .layout = static_cast<HexLayout>(dice.below(4)),
             .diagonals = static_cast<Diagonals>(dice.below(4)),
             .diagonal_cost = kDiagonalCosts[dice.below(kDiagonalCosts.size())]});
  for (int edits = dice.below(grid.lattice().cell_count()) * 2 / 3; edits > 0; --edits)
    edit_at_random(grid, dice, plain);
  return grid;
}

}  // namespace wayfront::testing
