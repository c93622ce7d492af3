// A grid as the searches see it, with one of the two kinds of prices.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "wayfront/search/grid_goal.hpp"
#include "wayfront/search/grid_moves.hpp"
#include "wayfront/search/launch.hpp"
#include "wayfront/search/plan.hpp"
#include "wayfront/space/grid.hpp"

namespace wayfront {

// One leg's search on a grid, as it is asked for.
struct GridTask {
  Grid& grid;
  const Plan& plan;
  Workspace& workspace;
  NodeId from;
  // `kNoNode` for a search that goes everywhere.
  NodeId to;
  // The exits of a part of the grid that the search must keep to, or null.
  const std::uint8_t* band = nullptr;
};

template <class Prices>
struct GridView : GridTask {
  using Record = typename Prices::Record;
  using Cost = typename Record::Cost;

  Prices prices;
  OpenGround<Cost> ground;
  double unit;
  double dearest_move;
  // As in `Recorder`.
  double tied_step = 0;

  [[nodiscard]] Launch launch() const {
    return {workspace, from, grid.lattice().cell_count(), unit, plan.rules, tied_step};
  }
  [[nodiscard]] double rise() const {
    return dearest_move + static_cast<double>(grid.lattice().has_diagonals() ? ground.diagonal : ground.straight);
  }
  [[nodiscard]] GridMoves<Prices> all_moves(Travel travel) const;
  // Forwards, without those that the plan's algorithm can do without.
  [[nodiscard]] GridMoves<Prices> moves() const;
  [[nodiscard]] ConfiguredGoal<Cost> goal(NodeId target, Travel travel) const;
};

using WholeView = GridView<WholePrices>;
using RealView = GridView<RealPrices>;

// There is none where a small record could not hold the costs exactly.
std::optional<WholeView> whole_view(const GridTask& task);
// For a grid whose cells all cost the same.
WholeView uniform_view(const GridTask& task, WholeLengths lengths);
RealView real_view(const GridTask& task);

}  // namespace wayfront
