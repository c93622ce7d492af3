#pragma once

#include <array>
#include <cstdint>

#include "wayfront/base/inline.hpp"
#include "wayfront/indexes/jump_stops.hpp"

namespace wayfront {

// A look along a row or a column, for the goal or a jump point.
struct Ray {
  const JumpStops::Word* words;
  std::uint32_t position;
  std::uint32_t goal_position;

  // The distance to the first of them, or 0 if the ray ends at a wall first.
  [[nodiscard]] WAYFRONT_INLINE std::uint32_t length() const {
    const JumpStops::Stop stop = JumpStops::scan(words, position);
    if (goal_position - position <= stop.distance) return goal_position - position;
    return stop.forced ? stop.distance : 0;
  }
};

// The rays of a search for one goal.
class Rays {
 public:
  Rays(const JumpStops& stops, Cell goal) {
    for (Direction direction = 0; direction < kStraightCount; ++direction) {
      lines_[direction] = {stops.words(direction), stops.position(direction, {0, 0}), stops.stride(direction, {1, 0}),
                           stops.stride(direction, {0, 1}), stops.position(direction, goal)};
    }
  }

  // The cell must have an exit that way.
  [[nodiscard]] WAYFRONT_INLINE Ray from(Cell cell, Direction direction) const {
    const Lines& lines = lines_[direction];
    return {lines.words, lines.origin + stride(direction, cell), lines.goal};
  }

  // What moving by so many columns and rows adds to the position of a ray.
  [[nodiscard]] WAYFRONT_INLINE std::uint32_t stride(Direction direction, Cell by) const {
    return (by.x * lines_[direction].per_column) + (by.y * lines_[direction].per_row);
  }

 private:
  struct Lines {
    const JumpStops::Word* words;
    std::uint32_t origin;
    std::uint32_t per_column;
    std::uint32_t per_row;
    std::uint32_t goal;
  };

  std::array<Lines, kStraightCount> lines_{};
};

}  // namespace wayfront
