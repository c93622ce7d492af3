#pragma once

#include <algorithm>
#include <cstdlib>

#include "wayfront/base/inline.hpp"
#include "wayfront/maps/grid/lattice.hpp"

namespace wayfront {

// The cost of crossing a grid that has no walls and only the cheapest terrain: the tightest estimate that its shape
// gives.
template <class Cost>
struct OpenDistance {
  Shape shape;
  Cost straight;
  // Of a step across a corner on a square grid. Two straight steps, where there are no diagonals.
  Cost diagonal;

  // From how far apart two cells are in each axis.
  [[nodiscard]] WAYFRONT_INLINE Cost across_squares(int a, int b) const {
    // Each diagonal step saves this much on two straight ones.
    return (straight * (a + b)) - (((2 * straight) - diagonal) * (a < b ? a : b));
  }

  [[nodiscard]] WAYFRONT_INLINE Cost across(int a, int b, int c) const {
    if (shape == Shape::square) return across_squares(a, b);
    const int larger = std::max(a, b);
    return straight * (shape == Shape::hex ? std::max(larger, c) : a + b + c);
  }

  [[nodiscard]] WAYFRONT_INLINE Cost between(const Axes& from, const Axes& to) const {
    return across(std::abs(from[0] - to[0]), std::abs(from[1] - to[1]), std::abs(from[2] - to[2]));
  }
};

}  // namespace wayfront
