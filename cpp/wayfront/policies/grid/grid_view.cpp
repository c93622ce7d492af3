#include "wayfront/policies/grid/grid_view.hpp"

#include <algorithm>
#include <array>

namespace wayfront {
namespace {

// Past this range of costs, the ring of whole buckets would be too coarse.
constexpr double kWidestRangeOfCosts = 20;

const LinkArcs* link_arcs_of(Grid& grid, Travel travel) {
  return grid.links().empty() ? nullptr : &grid.link_arcs(travel);
}

MoveMask mask_for(const GridTask& task) {
  Grid& grid = task.grid;
  MoveMask mask{.exits = task.corridor != nullptr ? task.corridor : grid.passages().exits()};
  if (task.plan.bounds() != nullptr) {
    // The bounds keep one cheapest path, and pruning might keep another.
    mask.bounds = {task.plan.bounds(), grid.lattice().cell_of(task.to)};
    return mask;
  }
  const bool prunes = task.plan.traits.has_any(kPruning);
  const bool two_steps = prunes && task.corridor == nullptr && grid.has_short_diagonals() &&
                         !grid.passages().has_thin_walls() && !grid.passages().has_arrows();
  mask.rough = &pruning_of<Pruning::Rule::shorter_step>(grid);
  mask.flat = two_steps ? &pruning_of<Pruning::Rule::two_steps>(grid) : &pruning_of<Pruning::Rule::one_step>(grid);
  return mask;
}

WholeView whole_view_of(const GridTask& task, WholeCosts costs, std::int64_t least, std::int64_t most, double unit) {
  const Lattice& lattice = task.grid.lattice();
  const auto [straight, diagonal] = costs.lengths;
  return {task,
          costs,
          {lattice.rules().shape, least * straight, least * (lattice.has_diagonals() ? diagonal : 2 * straight)},
          unit / static_cast<double>(straight),
          static_cast<double>(most * diagonal) + (task.grid.terrain().penalties.most * static_cast<double>(straight)),
          task.grid.has_tied_diagonals() && diagonal > straight ? static_cast<double>(straight) : 0};
}

}  // namespace

template <class Costs>
GridExpander<Costs> GridView<Costs>::full_expander(Travel travel) const {
  return {grid.passages(), link_arcs_of(grid, travel), costs, travel, {.exits = grid.passages().exits()}};
}

template <class Costs>
GridExpander<Costs> GridView<Costs>::expander() const {
  return {grid.passages(), link_arcs_of(grid, Travel::forwards), costs, Travel::forwards, mask_for(*this)};
}

template <class Costs>
auto GridView<Costs>::goal(NodeId target, Travel travel) const -> ConfiguredGoal<Cost> {
  const Lattice& lattice = grid.lattice();
  typename ConfiguredGoal<Cost>::Guidance guidance{plan.heuristic, plan.heuristic ? plan.weight / unit : plan.weight,
                                                   nullptr, plan.own_heuristic};
  if (goals != nullptr && (plan.heuristic || !grid.links().empty())) {
    guidance.goal_set = &workspace.arena.template make<GoalSet>(*filter, goals->goals(), goals->squared_range(),
                                                                plan.heuristic, 1, workspace);
  }
  if constexpr (std::is_same_v<Cost, double>) {
    if (goals == nullptr && !plan.heuristic && !grid.links().empty()) {
      LinkHeuristic& link_heuristic =
          workspace.template scratch<std::array<LinkHeuristic, 2>>()[static_cast<std::size_t>(travel)];
      link_heuristic.aim(lattice, open_distance, grid.link_arcs(travel).all(), lattice.axes(lattice.cell_of(target)));
      guidance.link_heuristic = &link_heuristic;
    }
  }
  if (plan.landmarks() != nullptr) {
    guidance.landmarks = {*plan.landmarks(), lattice.cell_count(), unit, target};
  }
  return {{lattice, open_distance, target, goals}, guidance};
}

template struct GridView<WholeCosts>;
template struct GridView<RealCosts>;

WholeView uniform_view(const GridTask& task, WholeLengths lengths) {
  return whole_view_of(task, {lengths, nullptr, nullptr}, 1, 1, task.grid.cost_range().least);
}

std::optional<WholeView> whole_view(const GridTask& task) {
  Grid& grid = task.grid;
  const auto [least, most] = grid.cost_range();
  const Penalties& penalties = grid.terrain().penalties;
  const bool is_uniform = least == most && penalties.cells == nullptr;
  const double dearest = most + penalties.most;
  const std::optional<WholeLengths> lengths =
      task.plan.keeps_ties() ? grid.true_lengths() : grid.whole_lengths(is_uniform ? 1 : dearest);
  if (!lengths || !grid.links().empty()) return std::nullopt;
  if (is_uniform) return uniform_view(task, *lengths);
  const double dearest_path = dearest * static_cast<double>(lengths->diagonal) * grid.lattice().cell_count();
  if (most > ByteCosts::kMost || dearest > kWidestRangeOfCosts * least || least != std::floor(least) ||
      !penalties.are_whole || dearest_path >= static_cast<double>(std::uint64_t{1} << SmallRecord::kCostBits)) {
    return std::nullopt;
  }
  const std::uint8_t* bytes = grid.index<ByteCosts>().bytes();
  if (bytes == nullptr) return std::nullopt;
  return whole_view_of(task, {*lengths, bytes, &grid.terrain()}, static_cast<std::int64_t>(least),
                       static_cast<std::int64_t>(most), 1.0);
}

RealView real_view(const GridTask& task) {
  Grid& grid = task.grid;
  const Lattice& lattice = grid.lattice();
  const auto [least, most] = grid.cost_range();
  const CostRounding round(least);
  const Penalties& penalties = grid.terrain().penalties;
  const double length = task.plan.keeps_ties() ? lattice.length(kSouthEast) : grid.search_length(kSouthEast);
  const double straight = round(least);
  return {task,
          {grid.costs().empty() ? nullptr : grid.costs().data(), length, round,
           least == most && penalties.cells == nullptr, penalties.cells},
          {lattice.rules().shape, straight,
           lattice.has_diagonals() ? std::min(round(least * length), 2 * straight) : 2 * straight},
          1,
          (most * length) + penalties.most};
}

}  // namespace wayfront
