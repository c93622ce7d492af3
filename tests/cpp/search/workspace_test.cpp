#include <gtest/gtest.h>

#include "allocations.hpp"
#include "random_grid.hpp"
#include "wayfront/prepare/preparation.hpp"
#include "wayfront/search/grid_search.hpp"
#include "wayfront/search/registry.hpp"

namespace wayfront::testing {
namespace {

TEST(Workspace, AllocatesNothingOnceItHasGrown) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    Grid grid = random_grid(dice, 20, seed % 2 == 0);
    Workspace workspace;
    for (const Algorithm algorithm : {Algorithm::jps_gb, Algorithm::astar_gb, Algorithm::alt}) {
      if (fits(algorithm, grid.traits())) prepare(grid, algorithm, workspace);
    }
    Query<NodeId> query;
    const auto allocations_of_queries = [&] {
      const std::size_t before = allocation_count();
      Dice same(seed);
      for (std::size_t i = 0; i < 5 * kAlgorithms.size(); ++i) {
        query.stops = {same.node(grid), same.node(grid), same.node(grid)};
        query.options.algorithm = static_cast<Algorithm>(i % kAlgorithms.size());
        if (fits(query.options.algorithm, grid.traits())) find_path(grid, query, workspace);
      }
      return allocation_count() - before;
    };
    EXPECT_GT(allocations_of_queries(), 0U);
    EXPECT_EQ(allocations_of_queries(), 0U);
  }
}

template <class Record>
void expect_no_record_outlives_its_search(Layout layout) {
  NodeStore<Record> store;
  const auto first = store.begin(100, layout);
  first[7].open(first.mark, 5, 6, kEast);
  ASSERT_TRUE(first[7].is_seen(first.mark));
  for (int search = 0; search < 140'000; ++search) {
    const auto nodes = store.begin(100, layout);
    ASSERT_TRUE(!nodes[7].is_seen(nodes.mark) && nodes[7].is_improved_by(nodes.mark, 1'000'000'000'000)) << search;
  }
}

TEST(NodeStore, ForgetsEachSearchEvenWhenTheStampsWrapRound) {
  expect_no_record_outlives_its_search<SmallRecord>(Layout::dense);
  expect_no_record_outlives_its_search<WideRecord>(Layout::paged);
}

}  // namespace
}  // namespace wayfront::testing
