#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <vector>

#include "random_grid.hpp"
#include "wayfront/search/grid_search.hpp"

namespace wayfront::testing {
namespace {

// Few walls leave many paths that tie.
Grid grid_with_ties(Dice& dice) {
  const Grid model = random_grid(dice, 40, true);
  Grid grid(model.lattice().width(), model.lattice().height(), model.lattice().rules());
  for (int walls = dice.below(grid.lattice().cell_count()) / (2 + dice.below(12)); walls > 0; --walls) {
    grid.set_wall(dice.cell(grid), true);
  }
  return grid;
}

TEST(JumpSearches, GiveTheSamePathWhateverHasBeenBuilt) {
  std::set<Algorithm> chosen;
  Workspace workspace;
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    Dice dice(seed);
    Grid grid = grid_with_ties(dice);
    Grid named(grid.lattice().width(), grid.lattice().height(), grid.lattice().rules());
    named.set_walls(grid.walls());
    for (int round = 0; round < 60; ++round) {
      Query<NodeId> query{.stops = {dice.node(grid), dice.node(grid)}};
      find_path(grid, query, workspace);
      chosen.insert(query.outcome.algorithm);
      const std::vector<NodeId> path = query.path;
      for (const Algorithm algorithm : {Algorithm::jps, Algorithm::jps_plus, Algorithm::jps_alt}) {
        query.options.algorithm = algorithm;
        find_path(named, query, workspace);
        ASSERT_EQ(query.path, path) << "seed " << seed << ", algorithm " << static_cast<int>(algorithm);
      }
    }
  }
  EXPECT_EQ(chosen, (std::set{Algorithm::jps, Algorithm::jps_plus, Algorithm::jps_alt}));
}

TEST(JumpSearches, GiveTheSamePathWhetherOrNotTheyFirstTryWithoutTheObstacles) {
  Workspace workspace;
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    Dice dice(seed);
    Grid grid = grid_with_ties(dice);
    for (int round = 0; round < 30; ++round) {
      Query<NodeId> query{.stops = {dice.node(grid), dice.node(grid)}, .unit = {.size = 1 + dice.below(2)}};
      for (int left = dice.below(8); left >= 0; --left) query.unit.obstacles.push_back(dice.node(grid));
      find_path(grid, query, workspace);
      const std::vector<NodeId> path = query.path;
      query.options.algorithm = Algorithm::jps;
      find_path(grid, query, workspace);
      ASSERT_EQ(query.path, path) << "seed " << seed;
      const double cost = query.outcome.cost;
      query.options.algorithm = Algorithm::dijkstra;
      find_path(grid, query, workspace);
      ASSERT_TRUE(cost == query.outcome.cost || std::abs(cost - query.outcome.cost) < 1e-9 * cost) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace wayfront::testing
