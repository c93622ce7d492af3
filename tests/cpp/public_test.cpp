// The part of the C++ interface that docs/installing.md calls public, used as a game would. What compiles here must go
// on compiling, so add to this file and change nothing in it.
#include <gtest/gtest.h>

#include <vector>

#include "wayfront/prepare/preparation.hpp"
#include "wayfront/search/graph_search.hpp"
#include "wayfront/search/grid_search.hpp"
#include "wayfront/search/mesh_search.hpp"

namespace wayfront::testing {
namespace {

// S#G
// .5.
// ...
Grid wall_and_swamp() {
  Grid grid(3, 3, {.shape = Shape::square, .diagonals = Diagonals::never});
  grid.set_wall({1, 0}, true);
  grid.set_cost({1, 1}, 5);
  return grid;
}

Query<NodeId> across(const Grid& grid) {
  return {.stops = {grid.lattice().checked_node_at({0, 0}), grid.lattice().checked_node_at({2, 0})}};
}

TEST(PublicInterface, FindsAPathOnAGridAsItIsEdited) {
  Grid grid = wall_and_swamp();
  Workspace workspace;
  Query<NodeId> query = across(grid);
  find_path(grid, query, workspace);
  EXPECT_EQ(query.outcome.status, Status::found);
  EXPECT_EQ(query.outcome.cost, 6);
  EXPECT_EQ(grid.lattice().cell_of(query.path.at(3)), (Cell{1, 2}));
  EXPECT_TRUE(grid.is_wall({1, 0}));
  EXPECT_EQ(grid.cost({1, 1}), 5);

  grid.add_link({.from = query.stops[0], .to = query.stops[1], .cost = 3, .one_way = true});
  find_path(grid, query, workspace);
  EXPECT_EQ(query.outcome.cost, 3);

  EXPECT_TRUE(grid.remove_link({0, 0}, {2, 0}));
  grid.set_thin_wall({{0, 2}, {1, 2}}, true);
  find_path(grid, query, workspace);
  EXPECT_EQ(query.outcome.cost, 8);

  grid.set_one_way({{0, 1}, kNorth});
  find_path(grid, query, workspace);
  EXPECT_EQ(query.outcome.status, Status::no_path);
  EXPECT_EQ(query.outcome.reason, Reason::disconnected);
}

TEST(PublicInterface, PreparesATableAndStepsASearch) {
  Grid grid = wall_and_swamp();
  Workspace workspace;
  prepare(grid, Algorithm::alt, workspace);
  Query<NodeId> query = across(grid);
  query.options = {.algorithm = Algorithm::alt};
  SteppedWorkspace stepped;
  const auto search = start_search(grid, query, stepped);
  search->advance(2);
  EXPECT_EQ(search->expanded(), 2U);
  while (!search->done()) {
    search->advance(1);
    stepped.events.clear();
  }
  EXPECT_EQ(query.outcome.cost, 6);
  EXPECT_TRUE(query.outcome.optimal);
}

TEST(PublicInterface, FindsAPathOnAGraph) {
  Graph graph(3, {.from = {0, 1, 0}, .to = {1, 2, 2}, .cost = {1, 1, 5}, .one_way = {0, 0, 0}});
  Workspace workspace;
  Query<NodeId> query{.stops = {0, 2}};
  find_path(graph, query, workspace);
  EXPECT_EQ(query.path, (std::vector<NodeId>{0, 1, 2}));
}

TEST(PublicInterface, FindsAPathOnAMesh) {
  const NavMesh mesh({.vertices = {{0, 0}, {9, 0}, {9, 9}, {0, 9}}, .sizes = {3, 3}, .corners = {0, 1, 2, 0, 2, 3}});
  Workspace workspace;
  Query<MeshPoint> query{.stops = {{5, 1}, {2, 5}}};
  find_path(mesh, query, workspace);
  EXPECT_DOUBLE_EQ(query.outcome.cost, 5);
}

TEST(PublicInterface, ThrowsAnErrorWithACode) {
  try {
    wall_and_swamp().set_wall({3, 0}, true);
    FAIL() << "A cell outside the grid was accepted.";
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), ErrorCode::outside_map);
  }
}

}  // namespace
}  // namespace wayfront::testing
