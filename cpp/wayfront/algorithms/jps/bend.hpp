#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "wayfront/base/direction.hpp"
#include "wayfront/base/inline.hpp"

namespace wayfront {

// The natural way between two cells on open ground: a sweep and then a ray, or one of them alone.
struct Bend {
  Direction first;
  std::uint32_t length;
  Direction second;
  std::uint32_t rest;

  WAYFRONT_INLINE static Bend between(Cell from, Cell to, bool diagonals) {
    const auto across = static_cast<std::uint32_t>(std::abs(to.x - from.x));
    const auto along = static_cast<std::uint32_t>(std::abs(to.y - from.y));
    const Direction sideways = kEast + static_cast<Direction>(to.x < from.x);
    const Direction lengthways = kSouth + static_cast<Direction>(to.y < from.y);
    const Direction straight = across > along ? sideways : lengthways;
    const std::uint32_t both = std::min(across, along);
    const std::uint32_t rest = across + along - (2 * both);
    if (both == 0) return {straight, rest, straight, 0};
    if (!diagonals) return {lengthways, along, sideways, across};
    return {diagonal_between(sideways, lengthways), both, straight, rest};
  }

  [[nodiscard]] Direction last() const { return rest == 0 ? first : second; }
};

}  // namespace wayfront
