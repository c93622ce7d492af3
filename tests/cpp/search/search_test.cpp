// The searches against Bellman-Ford, under the sanitizers. That a grid's exits follow its rules is tested in
// TypeScript.
#include <gtest/gtest.h>

#include <vector>

#include "random_grid.hpp"
#include "wayfront/prepare/preparation.hpp"
#include "wayfront/search/graph_search.hpp"
#include "wayfront/search/grid_search.hpp"
#include "wayfront/search/registry.hpp"

namespace wayfront::testing {
namespace {

double cheapest(const std::vector<LinkArc>& arcs, std::size_t node_count, NodeId from, NodeId to) {
  std::vector<double> costs(node_count, kInfinity);
  costs[from] = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for (const LinkArc& arc : arcs) {
      if (costs[arc.from] + arc.cost >= costs[arc.to]) continue;
      costs[arc.to] = costs[arc.from] + arc.cost;
      changed = true;
    }
  }
  return costs[to];
}

void add_arcs(std::vector<LinkArc>& arcs, const Link& link) {
  arcs.push_back({link.from, link.to, link.cost});
  if (!link.one_way) arcs.push_back({link.to, link.from, link.cost});
}

std::vector<LinkArc> arcs_of(const Grid& grid) {
  const Lattice& lattice = grid.lattice();
  std::vector<LinkArc> arcs;
  lattice.whole().for_each([&](Cell cell) {
    for_each_direction(grid.passages().exits()[lattice.node_at(cell)], [&](Direction direction) {
      const Cell next = step(cell, direction);
      arcs.push_back({lattice.node_at(cell), lattice.node_at(next), lattice.length(direction) * grid.cost(next)});
    });
  });
  for (const Link& link : grid.links()) {
    if (!grid.is_wall(lattice.cell_of(link.from)) && !grid.is_wall(lattice.cell_of(link.to))) add_arcs(arcs, link);
  }
  return arcs;
}

class Searches : public ::testing::Test {
 protected:
  template <class Map>
  void check_every_algorithm(Map& map, Dice& dice, NodeId from, NodeId to, double least) {
    for (std::size_t index = 0; index < kAlgorithms.size(); ++index) {
      const auto algorithm = static_cast<Algorithm>(index);
      if (!fits(algorithm, map.traits())) continue;
      SCOPED_TRACE(id_of(algorithm));
      // Preparing takes a flood from each node, so the larger maps go without.
      if (traits_of(algorithm).preparation == Preparing::required) {
        if (NodeMap(map).node_count() > 60) continue;
        prepare(map, algorithm, workspace_);
      }
      Query<NodeId> query{.stops = {from, to}, .options = {.algorithm = algorithm}};
      if (dice.one_in(3)) query.options.open_list = static_cast<OpenListKind>(dice.below(kOpenListNames.size()));
      if (dice.one_in(5)) query.options.heuristic = static_cast<Heuristic>(dice.below(kHeuristicNames.size()));
      Query<NodeId> stepped = query;
      find_path(map, query, workspace_);
      if (algorithm == Algorithm::automatic) stepped.options.algorithm = query.outcome.algorithm;
      for (const auto search = start_search(map, stepped, stepped_workspace_); !search->done();) {
        stepped_workspace_.events.clear();
        search->advance(dice.below(9));
      }

      ASSERT_EQ(query.outcome.status, least == kInfinity ? Status::no_path : Status::found);
      ASSERT_EQ(stepped.path, query.path);
      if (least == kInfinity) continue;
      ASSERT_EQ(stepped.outcome, query.outcome);
      ASSERT_LT(query.outcome.cost, kInfinity);
      ASSERT_TRUE(traits_of(algorithm).has_any(kAnyAngle) || query.outcome.cost >= least * (1 - 1e-9));
      ASSERT_TRUE(!query.outcome.optimal || query.outcome.cost <= least * (1 + 1e-9));
    }
  }

  Workspace workspace_;
  SteppedWorkspace stepped_workspace_;
};

TEST_F(Searches, AreRightOnRandomGridsThatAreEditedBetweenQueries) {
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const bool plain = seed % 2 == 0;
    Grid grid = random_grid(dice, seed % 40 == 0 ? 70 : 16, plain);
    for (int round = 0; round < 3; ++round) {
      const NodeId from = dice.node(grid);
      const NodeId to = dice.node(grid);
      const bool blocked = grid.is_wall(grid.lattice().cell_of(from));
      const double least = blocked ? kInfinity : cheapest(arcs_of(grid), grid.lattice().cell_count(), from, to);
      ASSERT_NO_FATAL_FAILURE(check_every_algorithm(grid, dice, from, to, least));
      edit_at_random(grid, dice, plain);
    }
  }
}

TEST_F(Searches, AreRightOnRandomGraphs) {
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const std::uint32_t count = 1 + dice.below(40);
    const auto node = [&] { return static_cast<NodeId>(dice.below(count)); };
    EdgeList edges;
    std::vector<LinkArc> arcs;
    for (int left = dice.below(4 * count); left > 0; --left) {
      // A third of the graphs have free edges, and some have no others.
      const bool is_free = seed % 3 == 0 && dice.one_in(1 + (seed % 4));
      const Link edge{node(), node(), is_free ? 0 : 0.1 * (1 + dice.below(200)), dice.one_in(3)};
      edges.from.push_back(edge.from);
      edges.to.push_back(edge.to);
      edges.cost.push_back(edge.cost);
      edges.one_way.push_back(edge.one_way ? 1 : 0);
      add_arcs(arcs, edge);
    }
    std::vector<Position> positions(dice.one_in(3) ? 0 : count);
    for (Position& position : positions) position = {0.5 * dice.below(20), 0.5 * dice.below(20)};
    Graph graph(count, edges, positions);
    const NodeId from = node();
    const NodeId to = node();
    ASSERT_NO_FATAL_FAILURE(check_every_algorithm(graph, dice, from, to, cheapest(arcs, count, from, to)));
  }
}

TEST_F(Searches, AreRightOnGridsWithManyFreeLinks) {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    Grid grid = random_grid(dice, 7, false);
    for (int left = dice.below(20); left > 0; --left) {
      const Link link{dice.node(grid), dice.node(grid), 0, dice.one_in(2)};
      if (link.from != link.to) grid.add_link(link);
    }
    const NodeId from = dice.node(grid);
    const NodeId to = dice.node(grid);
    if (grid.is_wall(grid.lattice().cell_of(from))) continue;
    const double least = cheapest(arcs_of(grid), grid.lattice().cell_count(), from, to);
    ASSERT_NO_FATAL_FAILURE(check_every_algorithm(grid, dice, from, to, least));
  }
}

TEST_F(Searches, RefuseStopsThatTheMapLacks) {
  Grid grid(3, 3);
  Query<NodeId> query{.stops = {0, 9}};
  EXPECT_THROW(find_path(grid, query, workspace_), Error);
  query.stops = {0};
  EXPECT_THROW(find_path(grid, query, workspace_), Error);
}

}  // namespace
}  // namespace wayfront::testing
