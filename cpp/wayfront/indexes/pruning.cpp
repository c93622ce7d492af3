#include "wayfront/indexes/pruning.hpp"

#include <utility>

namespace wayfront {
namespace {

// The moves from the cell at `arrival` that are needless if `parent` has the exit `detour`.
Directions made_needless(const Lattice& lattice, Pruning::Rule rule, Cell parent, Direction arrival, Direction detour) {
  // Every diagonal cost from 1 up to 2, but not 2 itself, ranks the ways as these lengths do.
  const auto length = [&](Direction direction) {
    return has(lattice.sides(parent), direction) || !lattice.has_diagonals() ? 2 : 3;
  };
  const Cell cell = step(parent, arrival);
  const Cell beside = step(parent, detour);
  Directions needless = 0;
  for_each_direction(detour == arrival ? 0 : lattice.neighbours(cell), [&](Direction move) {
    const Cell target = step(cell, move);
    if (target == beside) {
      if (rule != Pruning::Rule::shorter_step || length(detour) <= length(move)) needless |= only(move);
      return;
    }
    // Between two open cells, a step across a side is always allowed.
    const Direction last = direction_between(beside, target);
    if (rule == Pruning::Rule::two_steps && has(lattice.sides(beside), last) &&
        std::pair(length(detour) + length(last), last) < std::pair(length(arrival) + length(move), move)) {
      needless |= only(move);
    }
  });
  return needless;
}

}  // namespace

Pruning::Pruning(const Lattice& lattice, Rule rule) {
  for (const Cell parent : lattice.sample_cells()) {
    table_[lattice.parity(parent)][kNoDirection].fill(kAllDirections);
    for_each_direction(lattice.neighbours(parent), [&](Direction arrival) {
      auto& row = table_[lattice.parity(parent)][arrival];
      row[0] = static_cast<std::uint8_t>(~only(opposite(arrival)));
      // Each set of exits is a smaller set, whose entry is known, and one exit more.
      for (Direction detour = 0; detour < kDirectionCount; ++detour) {
        const Directions needless = made_needless(lattice, rule, parent, arrival, detour);
        for (Directions rest = 0; rest < only(detour); ++rest) {
          row[only(detour) | rest] = static_cast<std::uint8_t>(row[rest] & ~needless);
        }
      }
    });
  }
  const Directions all = lattice.neighbours({0, 0});
  for_each_direction(all, [&](Direction arrival) { natural_[arrival] = all & worth_making(0, arrival, all); });
}

}  // namespace wayfront
