#include "wayfront/search/grid_view.hpp"

#include <algorithm>

namespace wayfront {
namespace {

// Past this range of costs, the ring of whole buckets would be too coarse.
constexpr double kWidestRangeOfLevels = 20;

const Hops* hops_of(Grid& grid, Travel travel) { return grid.links().empty() ? nullptr : &grid.hops(travel); }

MoveFilter filter_for(const GridTask& task) {
  Grid& grid = task.grid;
  MoveFilter filter{.exits = task.band != nullptr ? task.band : grid.passages().exits()};
  if (task.plan.algorithm == Algorithm::astar_gb) {
    // The bounds keep one cheapest path, and pruning might keep another.
    filter.bounds = {grid.tables().shelf.find(Algorithm::astar_gb), grid.lattice().cell_of(task.to)};
    return filter;
  }
  const bool prunes = task.plan.algorithm == Algorithm::bucket_astar || task.plan.algorithm == Algorithm::alt;
  const bool two_steps = prunes && task.band == nullptr && grid.has_short_diagonals() &&
                         !grid.passages().has_thin_walls() && !grid.passages().has_arrows();
  filter.rough = &grid.tables().pruning(grid.lattice(), Pruning::Rule::shorter_step);
  filter.flat = &grid.tables().pruning(grid.lattice(), two_steps ? Pruning::Rule::two_steps : Pruning::Rule::one_step);
  return filter;
}

WholeView view_of_levels(const GridTask& task, WholePrices prices, std::int64_t least, std::int64_t most, double unit) {
  const Lattice& lattice = task.grid.lattice();
  const auto [straight, diagonal] = prices.lengths;
  return {task,
          prices,
          {lattice.rules().shape, least * straight, least * (lattice.has_diagonals() ? diagonal : 2 * straight)},
          unit / static_cast<double>(straight),
          static_cast<double>(most * diagonal),
          task.grid.has_tied_diagonals() && diagonal > straight ? static_cast<double>(straight) : 0};
}

}  // namespace

template <class Prices>
GridMoves<Prices> GridView<Prices>::all_moves(Travel travel) const {
  return {grid.passages(), hops_of(grid, travel), prices, travel, {.exits = grid.passages().exits()}};
}

template <class Prices>
GridMoves<Prices> GridView<Prices>::moves() const {
  return {grid.passages(), hops_of(grid, Travel::forwards), prices, Travel::forwards, filter_for(*this)};
}

template <class Prices>
auto GridView<Prices>::goal(NodeId target, Travel travel) const -> ConfiguredGoal<Cost> {
  const Lattice& lattice = grid.lattice();
  typename ConfiguredGoal<Cost>::Guidance guidance{plan.heuristic, plan.heuristic ? plan.weight / unit : plan.weight,
                                                   nullptr, plan.own_heuristic};
  if constexpr (std::is_same_v<Cost, double>) {
    if (!plan.heuristic && !grid.links().empty()) {
      Shortcuts& shortcuts = workspace.shortcuts[static_cast<std::size_t>(travel)];
      shortcuts.aim(lattice, ground, grid.hops(travel).all(), lattice.lanes(lattice.cell_of(target)));
      guidance.shortcuts = &shortcuts;
    }
  }
  if (plan.algorithm == Algorithm::alt) {
    guidance.landmarks = {*grid.tables().shelf.find(Algorithm::alt), lattice.cell_count(), unit, target};
  }
  return {{lattice, ground, target}, guidance};
}

template struct GridView<WholePrices>;
template struct GridView<RealPrices>;

WholeView uniform_view(const GridTask& task, WholeLengths lengths) {
  return view_of_levels(task, {lengths, nullptr}, 1, 1, task.grid.cost_range().least);
}

std::optional<WholeView> whole_view(const GridTask& task) {
  Grid& grid = task.grid;
  const auto [least, most] = grid.cost_range();
  const std::optional<WholeLengths> lengths =
      task.plan.keeps_ties() ? grid.true_lengths() : grid.whole_lengths(least == most ? 1 : most);
  if (!lengths || !grid.links().empty()) return std::nullopt;
  if (least == most) return uniform_view(task, *lengths);

  const double dearest_path = most * static_cast<double>(lengths->diagonal) * grid.lattice().cell_count();
  if (most > Levels::kMost || most > kWidestRangeOfLevels * least || least != std::floor(least) ||
      dearest_path >= static_cast<double>(std::uint64_t{1} << SmallRecord::kCostBits)) {
    return std::nullopt;
  }
  const std::uint8_t* levels = grid.tables().levels(grid.passages(), grid.terrain()).bytes();
  if (levels == nullptr) return std::nullopt;
  return view_of_levels(task, {*lengths, levels}, static_cast<std::int64_t>(least), static_cast<std::int64_t>(most),
                        1.0);
}

RealView real_view(const GridTask& task) {
  Grid& grid = task.grid;
  const Lattice& lattice = grid.lattice();
  const auto [least, most] = grid.cost_range();
  const CostRounding round(least);
  const double length = task.plan.keeps_ties() ? lattice.length(kSouthEast) : grid.search_length(kSouthEast);
  const double straight = round(least);
  return {task,
          {grid.costs().empty() ? nullptr : grid.costs().data(), length, round, least == most},
          {lattice.rules().shape, straight,
           lattice.has_diagonals() ? std::min(round(least * length), 2 * straight) : 2 * straight},
          1,
          most * length};
}

}  // namespace wayfront
