#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "wayfront/base/direction.hpp"
#include "wayfront/base/inline.hpp"

namespace wayfront {

// The natural way between two cells on open ground: a sweep and then a ray, either of which may have no length.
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
    if (!diagonals) return {along == 0 ? sideways : lengthways, along, sideways, across};
    return {both == 0 ? straight : diagonal_between(sideways, lengthways), both, straight, rest};
  }

  [[nodiscard]] Direction last() const { return rest == 0 ? first : second; }

  // Of two jumps that arrive in the same direction at the same cost, the one with the lower rank is kept. It has the
  // longer ray, or else no sweep, or else the earlier direction for its sweep, or else the shorter sweep.
  [[nodiscard]] std::uint64_t rank() const {
    return (std::uint64_t{~rest} << 32U) + (length == 0 ? 0 : (first << 16U) + length);
  }
};

}  // namespace wayfront
