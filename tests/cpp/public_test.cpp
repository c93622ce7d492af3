// The part of the C++ interface that docs/installing.md calls public, used as a game would. What compiles here must go
// on compiling, so add to this file and change nothing in it.
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "wayfront/prepare/preparation.hpp"
#include "wayfront/queries/grid_field.hpp"
#include "wayfront/queries/sight.hpp"
#include "wayfront/search/graph_search.hpp"
#include "wayfront/search/grid_search.hpp"
#include "wayfront/search/mesh_search.hpp"
#include "wayfront/search/replanner.hpp"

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

TEST(PublicInterface, FindsAPathBetweenTwoCells) {
  Grid grid = wall_and_swamp();
  const Route<Cell> route = find_path(grid, {0, 0}, {2, 0});
  EXPECT_EQ(route.status, Status::found);
  EXPECT_EQ(route.cost, 6);
  EXPECT_EQ(route.path.at(3), (Cell{1, 2}));
  EXPECT_EQ(find_path(grid, {0, 0}, {2, 0}, {.algorithm = Algorithm::bfs}).cost, 8);
  EXPECT_EQ(find_path(grid, {0, 0}, {2, 0}, {}, {.terrain_costs = {5, 1}}).cost, 4);
}

TEST(PublicInterface, MakesAFieldAndLooksAround) {
  Grid grid = wall_and_swamp();
  const GridField field(grid, {{2, 0}});
  EXPECT_EQ(field.distance({0, 0}), 6);
  EXPECT_EQ(field.next({0, 0}), (Cell{0, 1}));
  EXPECT_FALSE(field.next({2, 0}));
  EXPECT_FALSE(line_of_sight(grid, {0, 0}, {2, 0}));
  EXPECT_TRUE(line_of_sight(grid, {0, 1}, {2, 1}));
  const std::vector<Cell> seen = field_of_view(grid, {0, 0});
  EXPECT_EQ(std::ranges::count(seen, Cell{1, 0}), 1);
  EXPECT_EQ(std::ranges::count(seen, Cell{2, 0}), 0);
}

TEST(PublicInterface, ReplansAsTheGridIsEdited) {
  Grid grid = wall_and_swamp();
  Replanner replanner(grid, {2, 0});
  EXPECT_EQ(replanner.find_path({0, 0}).cost, 6);
  EXPECT_EQ(replanner.find_path({0, 0}).stats.expanded, 0U);
  grid.set_wall({1, 2}, true);
  EXPECT_EQ(replanner.find_path({0, 1}).cost, 7);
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
