#include <gtest/gtest.h>

#include "wayfront/indexes/regions.hpp"

namespace wayfront {
namespace {

TEST(Regions, RelabelOneTileWhenADoorSplitsTheMapInHalf) {
  Grid grid(320, 320);
  for (int y = 0; y < 320; ++y) grid.set_wall({168, y}, true);
  const NodeId last = grid.lattice().cell_count() - 1;
  EXPECT_FALSE(may_connect(grid, 0, last));
  EXPECT_EQ(grid.index<Regions>().tiles_labelled(), 400U);

  grid.set_wall({168, 40}, false);
  EXPECT_TRUE(may_connect(grid, 0, last));
  grid.set_wall({168, 40}, true);
  EXPECT_FALSE(may_connect(grid, 0, last));
  EXPECT_EQ(grid.index<Regions>().tiles_labelled(), 402U);
}

TEST(Regions, MeetAtEachCornerOfATileWhereDiagonalsMaySqueeze) {
  for (const auto& [a, b] : {std::pair<Cell, Cell>{{15, 15}, {16, 16}}, std::pair<Cell, Cell>{{16, 15}, {15, 16}}}) {
    Grid grid(32, 32, {.diagonals = Diagonals::always});
    grid.lattice().whole().for_each([&](Cell cell) { grid.set_wall(cell, true); });
    grid.set_wall(a, false);
    grid.set_wall(b, false);
    EXPECT_TRUE(may_connect(grid, grid.lattice().node_at(a), grid.lattice().node_at(b)));
  }
}

}  // namespace
}  // namespace wayfront
