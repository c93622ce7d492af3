#include <gtest/gtest.h>

#include <algorithm>

#include "random_grid.hpp"
#include "wayfront/algorithms/jps/jump_indexes.hpp"
#include "wayfront/search/registry.hpp"

namespace wayfront::testing {
namespace {

TEST(JumpTable, IsTheSameRepairedAsBuiltAnew) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    Grid grid = random_grid(dice, 24, true);
    if (!fits(Algorithm::jps_plus, grid.traits())) continue;
    for (int round = 0; round < 8; ++round) {
      const JumpTable::Jumps* const repaired = jump_table(grid).jumps();
      const JumpTable fresh(grid);
      ASSERT_TRUE(std::equal(repaired, repaired + grid.lattice().cell_count(), fresh.jumps())) << seed;
      for (int left = dice.below(4); left >= 0; --left)
        grid.set_wall(grid.lattice().cell_of(dice.node(grid)), dice.one_in(2));
    }
  }
}

}  // namespace
}  // namespace wayfront::testing
