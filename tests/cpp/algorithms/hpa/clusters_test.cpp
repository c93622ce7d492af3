#include "wayfront/algorithms/hpa/clusters.hpp"

#include <gtest/gtest.h>

#include "wayfront/prepare/preparation.hpp"

namespace wayfront::testing {
namespace {

TEST(Clusters, AreRebuiltOnlyInAndBesideAnEdit) {
  Grid grid(4 * kClusterSide, 4 * kClusterSide);
  Workspace workspace;
  const auto builds_after = [&](auto edit) {
    const std::uint64_t before = grid.index<Clusters>().builds();
    edit();
    prepare(grid, Algorithm::hpa, workspace);
    return grid.index<Clusters>().builds() - before;
  };
  constexpr int kInside = kClusterSide + (kClusterSide / 2);
  EXPECT_EQ(builds_after([] {}), 16U);
  EXPECT_EQ(builds_after([&] { grid.set_wall({kInside, kInside}, true); }), 1U);
  EXPECT_EQ(builds_after([&] { grid.set_cost({kClusterSide, kInside}, 3); }), 2U);
  EXPECT_EQ(builds_after([&] { grid.set_wall({kClusterSide, kClusterSide}, true); }), 4U);
}

}  // namespace
}  // namespace wayfront::testing
