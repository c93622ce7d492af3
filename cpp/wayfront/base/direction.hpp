#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "wayfront/base/inline.hpp"

namespace wayfront {

struct Cell {
  int x;
  int y;

  bool operator==(const Cell&) const = default;
};

// One of the eight steps to the cells around a cell. Straight steps come first, and opposite steps side by side.
using Direction = unsigned;

inline constexpr Direction kEast = 0;
inline constexpr Direction kWest = 1;
inline constexpr Direction kSouth = 2;
inline constexpr Direction kNorth = 3;
inline constexpr Direction kSouthEast = 4;
inline constexpr Direction kNorthWest = 5;
inline constexpr Direction kSouthWest = 6;
inline constexpr Direction kNorthEast = 7;
inline constexpr unsigned kDirectionCount = 8;
inline constexpr unsigned kStraightCount = 4;
// How a search arrives at its start, or by a link or a graph's edge.
inline constexpr Direction kNoDirection = 8;

inline constexpr std::array kDirectionNames{"east",       "west",       "south",      "north",
                                            "south-east", "north-west", "south-west", "north-east"};
inline constexpr std::array<Cell, kDirectionCount> kSteps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

constexpr Direction opposite(Direction direction) { return direction ^ 1U; }
// The diagonal that goes east or west, and south or north.
constexpr Direction diagonal_between(Direction sideways, Direction lengthways) {
  return (sideways == lengthways - kSouth ? kSouthEast : kSouthWest) + (lengthways - kSouth);
}
constexpr Cell step(Cell cell, Direction direction) {
  return {cell.x + kSteps[direction].x, cell.y + kSteps[direction].y};
}

// The step from one cell to another, or `kNoDirection` if that is not one step.
constexpr Direction direction_between(Cell from, Cell to) {
  Direction direction = 0;
  while (direction < kDirectionCount && step(from, direction) != to) ++direction;
  return direction;
}

// A set of directions, with a bit for each.
using Directions = unsigned;

inline constexpr Directions kStraightDirections = 0x0F;
inline constexpr Directions kAllDirections = 0xFF;

constexpr Directions only(Direction direction) { return 1U << direction; }
constexpr bool has(Directions set, Direction direction) { return (set & only(direction)) != 0; }
constexpr Direction first_of(Directions set) { return static_cast<Direction>(std::countr_zero(set)); }

template <class Visit>
WAYFRONT_INLINE constexpr void for_each_direction(Directions set, Visit visit) {
  for (; set != 0; set &= set - 1) visit(first_of(set));
}

}  // namespace wayfront
