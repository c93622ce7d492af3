#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "wayfront/base/position.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// A named heuristic, given how far apart two places are along each axis and the square of the straight line between.
inline double named_distance(Heuristic heuristic, double dx, double dy, double squared, double diagonal_cost) {
  switch (heuristic) {
    case Heuristic::manhattan:
      return dx + dy;
    case Heuristic::octile:
      return std::max(dx, dy) + ((diagonal_cost - 1) * std::min(dx, dy));
    case Heuristic::chebyshev:
      return std::max(dx, dy);
    case Heuristic::euclidean:
      return std::sqrt(squared);
    case Heuristic::euclidean_squared:
      return squared;
    case Heuristic::zero:
      break;
  }
  return 0;
}

inline double named_distance(Heuristic heuristic, Position from, Position to) {
  return named_distance(heuristic, std::abs(from.x - to.x), std::abs(from.y - to.y), squared_distance(from, to),
                        std::numbers::sqrt2);
}

}  // namespace wayfront
