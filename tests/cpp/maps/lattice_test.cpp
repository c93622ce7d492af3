#include "wayfront/maps/grid/lattice.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "wayfront/base/limits.hpp"
#include "wayfront/error.hpp"
#include "wayfront/loop/records.hpp"
#include "wayfront/maps/grid/move_lengths.hpp"

namespace wayfront {
namespace {

TEST(Lattice, FindsTheCellOfTheLastNodesAtEveryWidth) {
  for (int width = 1; width <= kMaxGridSide; ++width) {
    const int height = std::min(kMaxGridSide, static_cast<int>(kMaxGridCells) / width);
    const Lattice lattice(width, height, {});
    for (const Cell cell : {Cell{0, height - 1}, Cell{width - 1, height - 1}}) {
      ASSERT_EQ(lattice.cell_of(lattice.node_at(cell)), cell);
    }
  }
}

TEST(Lattice, RefusesSizesPastTheLimits) {
  EXPECT_THROW(Lattice(4097, 4096, {}), Error);
  EXPECT_THROW(Lattice(1 << 30, 1 << 30, {}), Error);
  EXPECT_THROW(Lattice(0, 1, {}), Error);
}

TEST(WholeLengths, AreCloseToTheTrueRatioAndCannotOverflowARecord) {
  int found = 0;
  for (int i = 0; i <= 10'007; ++i) {
    const double ratio = std::sqrt(1 + (3.0 * i / 10'007));
    const auto lengths = find_whole_lengths(ratio);
    if (!lengths) continue;
    ++found;
    EXPECT_NEAR(static_cast<double>(lengths->diagonal) / static_cast<double>(lengths->straight), ratio, 2e-10);
    EXPECT_LT(lengths->diagonal * kMaxGridCells, std::int64_t{1} << SmallRecord::kCostBits);
  }
  EXPECT_GT(found, 5000);
  EXPECT_EQ(find_whole_lengths(std::numbers::sqrt2)->diagonal, 114'243);
}

}  // namespace
}  // namespace wayfront
