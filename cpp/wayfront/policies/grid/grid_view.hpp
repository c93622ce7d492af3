// A grid as the searches see it, with one of the two kinds of costs.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "wayfront/loop/launch.hpp"
#include "wayfront/policies/grid/grid_expander.hpp"
#include "wayfront/policies/grid/grid_filter.hpp"
#include "wayfront/policies/grid/grid_goal.hpp"
#include "wayfront/policies/plan.hpp"
#include "wayfront/policies/shortest_path_tree.hpp"

namespace wayfront {

// One segment's search on a grid, as it is asked for.
struct GridTask {
  // As the unit finds it.
  Grid& grid;
  const Plan& plan;
  Workspace& workspace;
  NodeId from;
  // `kNoNode` for a search that goes everywhere.
  NodeId to;
  // Null only for a search that the driver did not start.
  const GridFilter* filter = nullptr;
  // Null unless the query needs the general expansion policy: for the fewest turns, or to find the nearest node.
  const Constraints* constraints = nullptr;
  // Null unless several cells will do, in place of `to`. Only for an algorithm with `kGoalSets`.
  const GoalCells* goals = nullptr;
  // The exits of a part of the grid that the search must keep to, or null.
  const std::uint8_t* corridor = nullptr;
};

template <class Costs>
struct GridView : GridTask {
  using Record = typename Costs::Record;
  using Cost = typename Record::Cost;

  Costs costs;
  OpenDistance<Cost> open_distance;
  double unit;
  double dearest_move;
  // As in `Recorder`.
  double tied_step = 0;

  [[nodiscard]] Launch launch() const {
    return {workspace, from, grid.lattice().cell_count(), unit, plan.rules, tied_step};
  }
  [[nodiscard]] double rise() const {
    return dearest_move +
           static_cast<double>(grid.lattice().has_diagonals() ? open_distance.diagonal : open_distance.straight);
  }
  [[nodiscard]] GridExpander<Costs> full_expander(Travel travel) const;
  // Forwards, without those that the plan's algorithm can do without.
  [[nodiscard]] GridExpander<Costs> expander() const;
  [[nodiscard]] ConfiguredGoal<Cost> goal(NodeId target, Travel travel) const;
};

using WholeView = GridView<WholeCosts>;
using RealView = GridView<RealCosts>;

// There is none where a small record could not hold the costs exactly.
std::optional<WholeView> whole_view(const GridTask& task);
// For a grid whose cells all cost the same.
WholeView uniform_view(const GridTask& task, WholeLengths lengths);
RealView real_view(const GridTask& task);

// Calls `start` with the quicker view that fits the grid.
template <class Start>
decltype(auto) with_view(const GridTask& task, Start start) {
  const std::optional<WholeView> whole = whole_view(task);
  return whole ? start(*whole) : start(real_view(task));
}

// The loop, expanding in exact order of the plan's priority.
Segment<NodeId>& start_in_order(const GridTask& task);
// The loop with unsorted buckets, where the costs and the options allow them.
Segment<NodeId>& start_with_buckets(const GridTask& task);

void grow_tree(Grid& grid, NodeId root, Travel travel, Workspace& workspace, ShortestPathTree& tree);

}  // namespace wayfront
