// What a game does in each frame, under the sanitizers. The answers are held to oracles in TypeScript.
#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "allocations.hpp"
#include "random_grid.hpp"
#include "wayfront/queries/distance_field.hpp"
#include "wayfront/queries/field_of_view.hpp"
#include "wayfront/queries/straight_walk.hpp"
#include "wayfront/search/grid_search.hpp"

namespace wayfront::testing {
namespace {

class Game {
 public:
  explicit Game(std::uint32_t seed) : dice_(seed), grid_(random_grid(dice_, 20, seed % 2 == 0)) {
    repaired_.stops = {0, dice_.node(grid_)};
    repaired_.options.algorithm = Algorithm::dstar_lite;
    stepped_.events.recording = false;
    replanner_ = start_search(grid_, repaired_, stepped_);
  }

  // Returns how often it allocated.
  std::size_t play(std::uint32_t seed) {
    const std::size_t before = allocation_count();
    Dice dice(seed);
    for (int frame = 0; frame < 30; ++frame) {
      // A door opens and shuts.
      const Cell door = grid_.lattice().cell_of(dice.node(grid_));
      grid_.set_wall(door, !grid_.is_wall(door));
      ask(dice);
      grid_.set_wall(door, !grid_.is_wall(door));
    }
    return allocation_count() - before;
  }

 private:
  void ask(Dice& dice) {
    const std::array ends{dice.node(grid_), dice.node(grid_)};
    const Shape shape = grid_.lattice().rules().shape;
    query_.stops = {ends[0], ends[1]};
    query_.goals.assign(dice.below(3), dice.node(grid_));
    query_.unit.obstacles.assign(dice.below(2), dice.node(grid_));
    query_.unit.size = shape == Shape::square && dice.one_in(3) ? 2 : 1;
    query_.options = {.algorithm = Algorithm::astar,
                      .closest = dice.one_in(2),
                      .fewest_turns = dice.one_in(2),
                      .path_form = static_cast<PathForm>(dice.below(3))};
    find_path(grid_, query_, workspace_);

    const GridFilter filter(grid_, query_.unit, ends, workspace_);
    field_.fill(filter, {.goals = ends, .flee = dice.one_in(3) ? 1.2 : 0});
    EXPECT_GE(line_cost(filter, ends[0], ends[1]), 0);
    if (shape != Shape::triangle) field_of_view(grid_, grid_.lattice().cell_of(ends[0]), 9, {}, workspace_, seen_);
    replanner_->resume_from(ends[0]);
    replanner_->advance();
  }

  Dice dice_;
  Grid grid_;
  Workspace workspace_;
  SteppedWorkspace stepped_;
  Query<NodeId> query_;
  Query<NodeId> repaired_;
  std::unique_ptr<Search<NodeId>> replanner_;
  DistanceField field_;
  std::vector<NodeId> seen_;
};

TEST(SteadyPlay, AllocatesNothing) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    Game game(seed);
    EXPECT_GT(game.play(seed), 0U);
    // The replanner's frontier keeps outdated entries for a while, and so is the last to reach its full size.
    for (int round = 0; round < 9; ++round) game.play(seed);
    EXPECT_EQ(game.play(seed), 0U);
  }
}

TEST(Resuming, FindsAGoalThatWasOutOfReach) {
  Grid grid(3, 1);
  grid.set_wall({1, 0}, true);
  Query<NodeId> query{.stops = {0, 2}, .options = {.closest = true}};
  SteppedWorkspace workspace;
  const auto search = start_search(grid, query, workspace);
  search->advance();
  EXPECT_EQ(query.outcome.status, Status::partial);
  grid.set_wall({1, 0}, false);
  search->resume_from(0);
  search->advance();
  EXPECT_EQ(query.outcome.status, Status::found);
}

}  // namespace
}  // namespace wayfront::testing
