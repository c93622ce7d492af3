#include <gtest/gtest.h>

#include <algorithm>

#include "random_grid.hpp"
#include "wayfront/algorithms/jps/jump_indexes.hpp"

namespace wayfront::testing {
namespace {

TEST(JumpTable, IsTheSameBuiltInSlicesAmongEditsAsBuiltAnew) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    Grid grid = random_grid(dice, 24, true);
    const PlainSquares squares(grid);
    JumpTable table;
    for (int round = 0; round < 12; ++round) {
      Work slice{dice.one_in(3) ? Work{}.left : dice.below(1500)};
      if (table.build(squares, slice)) {
        JumpTable fresh;
        Work all;
        fresh.build(squares, all);
        ASSERT_TRUE(std::equal(fresh.jumps(), fresh.jumps() + grid.lattice().cell_count(), table.jumps())) << seed;
      }
      const Cell cell = dice.cell(grid);
      grid.set_wall(cell, dice.one_in(2));
      if (!table.note_edit(grid.lattice(), {cell, cell})) table = {};
    }
  }
}

}  // namespace
}  // namespace wayfront::testing
