#pragma once

#include <array>
#include <cstdint>

#include "wayfront/indexes/grid.hpp"

namespace wayfront {

// The moves that a search need not make from a cell, because the cell's parent gets there as well without it.
//
//     . v w      The search went from p to u. It need not go on to v, since p steps to v for less. Nor to w, since
//     p u .      p, v, w costs the same as p, u, w, and of two ways that tie, the one whose last step comes earlier in
//                the order of `Direction` is kept: straight before diagonal.
//
// This loses no cheapest path. Of all the last steps by which a cell is reached most cheaply, take the earliest. To
// prune it there would have to be a cheaper way, or an equal one with an earlier last step, and there is neither. That
// holds whichever of several equally good parents the search happened to record.
class Pruning {
 public:
  // The first two only save work: what they prune, a search that has expanded the parent would turn down anyway.
  enum class Rule : std::uint8_t {
    // On any ground: what the parent reaches in one step that is no longer.
    shorter_step,
    // Where the cells around cost the same: all that it reaches in one step.
    one_step,
    // Where they also have no thin walls or arrows, and diagonals are shorter than 2: what it reaches in two as well.
    two_steps,
  };

  Pruning(const Lattice& lattice, Rule rule);

  [[nodiscard]] Directions worth_making(unsigned parent_parity, Direction arrival, Directions parent_exits) const {
    return table_[parent_parity][arrival][parent_exits];
  }

  // On squares: the moves that are worth making on open ground.
  [[nodiscard]] Directions natural(Direction arrival) const { return natural_[arrival]; }

 private:
  std::array<std::uint8_t, kNoDirection + 1> natural_{};
  std::array<std::array<std::array<std::uint8_t, kAllDirections + 1>, kNoDirection + 1>, 2> table_{};
};

// It depends only on the grid's shape and rules.
template <Pruning::Rule Which>
struct PruningIndex : Pruning {
  explicit PruningIndex(const GridMap& grid) : Pruning(grid.lattice(), Which) {}
  static bool update(const GridMap& /*grid*/, Edits /*edits*/) { return true; }
};

template <Pruning::Rule Which>
const Pruning& pruning_of(Grid& grid) {
  return grid.index<PruningIndex<Which>>();
}

}  // namespace wayfront
