// Costs that add up without rounding.
//
// Summed as doubles, two paths of the same moves in another order differ in the last bits. Ties would then be broken by
// noise, and A* would flood the open ground that it should cross in a line. So a search works with costs that are
// a few parts in 10^10 from the true ones, and whose sums are exact. The path that it finds is then within 1e-9 of the
// cheapest, and its cost is worked out afterwards from the true ones.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>

#include "wayfront/base/direction.hpp"

namespace wayfront {

struct WholeLengths {
  std::int64_t straight;
  std::int64_t diagonal;

  [[nodiscard]] std::int64_t of(Direction direction) const { return direction < kStraightCount ? straight : diagonal; }
};

inline constexpr std::int64_t kLongestStraight = 1 << 17;

// Whole numbers in the ratio of `diagonal_cost`, small enough that a path through every cell of the largest grid fits
// in a small record. For √2 they are 80,782 and 114,243. Some ratios have none.
inline std::optional<WholeLengths> find_whole_lengths(double diagonal_cost) {
  constexpr double kTolerance = 2e-10;
  // The convergents of the continued fraction are the best approximations of their size.
  WholeLengths before{0, 1};
  WholeLengths ratio{1, 1};
  double rest = diagonal_cost - 1;
  while (std::abs((static_cast<double>(ratio.diagonal) / static_cast<double>(ratio.straight)) - diagonal_cost) >
         kTolerance) {
    const double term = std::floor(1 / rest);
    rest = (1 / rest) - term;
    if (term > kLongestStraight) return std::nullopt;
    const auto times = static_cast<std::int64_t>(term);
    const WholeLengths next{(times * ratio.straight) + before.straight, (times * ratio.diagonal) + before.diagonal};
    if (next.straight > kLongestStraight) return std::nullopt;
    before = ratio;
    ratio = next;
  }
  // Buckets are whole numbers wide, so a move must be long enough to span many.
  const std::int64_t scale = kLongestStraight / ratio.straight;
  return WholeLengths{ratio.straight * scale, ratio.diagonal * scale};
}

// Where a diagonal costs 1, a path that bows is as cheap as a straight one. A search takes the diagonal to be a little
// longer, and so finds the cheapest path that has the fewest diagonals.
inline constexpr double kShortestDiagonal = 1 + 0x1p-31;

// The same in whole numbers. The diagonals of a path that costs up to `dearest_path` add less than one step to it.
// There are none where such a path would not fit in a small record.
inline std::optional<WholeLengths> tie_breaking_lengths(double dearest_path) {
  constexpr double kDearest = 1 << 21;
  if (dearest_path > kDearest) return std::nullopt;
  const auto straight =
      std::max<std::int64_t>(kLongestStraight, std::bit_ceil(static_cast<std::uint32_t>(dearest_path)));
  return WholeLengths{straight, straight + 1};
}

// Pruning takes a diagonal to be shorter than two straight steps. This is, and is still well within 1e-9 of 2.
inline constexpr double kLongestPrunedDiagonal = 2 - 0x1p-30;

inline constexpr std::int64_t kLongStraight = std::int64_t{1} << 32;

// For any ratio, but too long for small records.
inline WholeLengths long_lengths(double diagonal_cost) {
  const double diagonal = static_cast<double>(kLongStraight) * std::min(diagonal_cost, kLongestPrunedDiagonal);
  return {kLongStraight, static_cast<std::int64_t>(std::nearbyint(diagonal))};
}

// Rounds costs to multiples of a power of two that is 2^-32 of the least cost or less.
class CostRounding {
 public:
  explicit CostRounding(double least_cost)
      : lever_(std::bit_cast<double>(((std::bit_cast<std::uint64_t>(least_cost) >> 52U) + kSpareBits) << 52U)) {}

  // Adding a large number pushes the low bits out of a double.
  double operator()(double cost) const { return (cost + lever_) - lever_; }

 private:
  static constexpr int kSpareBits = 52 - 32;
  double lever_;
};

}  // namespace wayfront
