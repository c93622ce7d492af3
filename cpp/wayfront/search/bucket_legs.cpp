// Bucket A*, and the floods that are bucket A* with no goal.
#include "wayfront/search/flood.hpp"
#include "wayfront/search/grid_view.hpp"
#include "wayfront/search/live_moves.hpp"
#include "wayfront/search/textbook.hpp"

namespace wayfront {
namespace {

template <class View>
Leg<NodeId>& start_buckets(const View& view, Nodes<typename View::Record> nodes) {
  using Cost = typename View::Cost;
  constexpr bool kWhole = std::is_integral_v<Cost>;
  Grid& grid = view.grid;
  const Plan& plan = view.plan;
  const bool floods = view.to == kNoNode;

  // Loose buckets need f to rise in small steps, and cannot honour options about order. Sorted ones take the rest.
  // Where diagonals tie, all the ways of one cost share a bucket, and unsorted they would be tried over and over.
  const auto width = LooseBuckets<Cost>::width_for(view.rise(), static_cast<double>(view.ground.straight));
  if (((plan.heuristic || grid.has_tied_diagonals()) && !floods) || !has_usual_order(plan) || !grid.links().empty() ||
      !width) {
    return start_ordered(view, nodes, view.moves());
  }

  const auto start = [&]<Shapes Known>(const auto& moves) -> Leg<NodeId>& {
    const CellGoal<Cost, Known> goal(grid.lattice(), floods ? OpenGround<Cost>{} : view.ground, view.to);
    return start_loop<AlwaysRevisit>(
        view.launch(), nodes, moves, goal,
        LooseBuckets<Cost>(view.workspace.template buckets<Cost>(), *width, goal.estimate(view.from)));
  };
  if constexpr (kWhole) {
    if (view.band == nullptr && grid.is_plain_squares() && grid.has_short_diagonals()) {
      const Rays* const rays = floods ? nullptr
                                      : &view.workspace.leg.template make<Rays>(
                                            grid.tables().jump_stops(grid.passages()), grid.lattice().cell_of(view.to));
      return start.template operator()<Shapes::squares>(
          LiveMoves({grid.tables().plain_squares(grid.passages()), view.prices.lengths}, rays));
    }
  }
  return start.template operator()<Shapes::any>(view.moves());
}

template <class View>
Nodes<typename View::Record> fresh_nodes(const View& view) {
  return view.workspace.template fresh_nodes<typename View::Record>(view.grid.lattice().cell_count());
}

template <class View>
void flood_view(const View& view, Travel travel, Tree& tree) {
  const auto nodes = fresh_nodes(view);
  const auto moves = view.all_moves(travel);
  tree.grow(travel == Travel::forwards ? start_buckets(view, nodes) : start_ordered(view, nodes, moves), view.launch(),
            nodes, moves);
}

}  // namespace

Leg<NodeId>& start_bucket_leg(const GridTask& task) {
  if (const std::optional<WholeView> whole = whole_view(task)) return start_buckets(*whole, fresh_nodes(*whole));
  const RealView real = real_view(task);
  return start_buckets(real, fresh_nodes(real));
}

void flood(Grid& grid, NodeId root, Travel travel, Workspace& workspace, Tree& tree) {
  Plan plan({.heuristic = Heuristic::zero}, Algorithm::bucket_astar);
  plan.judge(0, false);
  workspace.leg.clear();
  const GridTask task{grid, plan, workspace, root, kNoNode};
  const std::optional<WholeView> whole = whole_view(task);
  whole ? flood_view(*whole, travel, tree) : flood_view(real_view(task), travel, tree);
}

}  // namespace wayfront
