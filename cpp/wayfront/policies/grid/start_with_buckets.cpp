#include "wayfront/policies/grid/grid_view.hpp"
#include "wayfront/policies/grid/pruned_expander.hpp"
#include "wayfront/policies/start.hpp"

namespace wayfront {
namespace {

template <class View>
Segment<NodeId>& start_buckets(const View& view, Nodes<typename View::Record> nodes) {
  using Cost = typename View::Cost;
  constexpr bool kWhole = std::is_integral_v<Cost>;
  Grid& grid = view.grid;
  const Plan& plan = view.plan;
  const bool has_no_goal = view.to == kNoNode;

  // Loose buckets need f to rise in small steps, and cannot honour options about order. Sorted ones take the rest.
  // Where diagonals tie, all the ways of one cost share a bucket, and unsorted they would be tried over and over.
  const auto width = LooseBuckets<Cost>::width_for(view.rise(), static_cast<double>(view.open_distance.straight));
  if (((plan.heuristic || grid.has_tied_diagonals()) && !has_no_goal) || !plan.has_usual_order() ||
      !grid.links().empty() || !width) {
    return start_ordered(view, nodes, view.expander());
  }

  const auto start = [&]<Shapes Known>(const auto& expander) -> Segment<NodeId>& {
    const CellGoal<Cost, Known> goal(grid.lattice(), has_no_goal ? OpenDistance<Cost>{} : view.open_distance, view.to,
                                     view.goals);
    return start_loop<AlwaysRevisit>(
        view.launch(), nodes, expander, goal,
        LooseBuckets<Cost>(view.workspace.template buckets<Cost>(), *width, goal.estimate(view.from)));
  };
  if constexpr (kWhole) {
    if (view.corridor == nullptr && grid.is_plain_squares() && grid.has_short_diagonals()) {
      const Rays* const rays = has_no_goal || (view.goals != nullptr && !view.goals->are_listed())
                                   ? nullptr
                                   : &view.workspace.arena.template make<Rays>(grid.template index<JumpStops>(),
                                                                               grid.lattice().cell_of(view.to));
      return start.template operator()<Shapes::squares>(PrunedExpander({PlainSquares(grid), view.costs.lengths}, rays));
    }
  }
  return start.template operator()<Shapes::any>(view.expander());
}

}  // namespace

Segment<NodeId>& start_with_buckets(const GridTask& task) {
  return with_view(task, [](const auto& view) -> Segment<NodeId>& { return start_buckets(view, fresh_nodes(view)); });
}

void grow_tree(Grid& grid, NodeId root, Travel travel, Workspace& workspace, ShortestPathTree& tree) {
  Plan plan({}, {.priority = Priority::g, .features = kPruning});
  plan.judge(0, false);
  workspace.arena.clear();
  with_view({grid, plan, workspace, root, kNoNode}, [&](const auto& view) {
    const auto nodes = fresh_nodes(view);
    const auto expander = view.full_expander(travel);
    tree.grow(travel == Travel::forwards ? start_buckets(view, nodes) : start_ordered(view, nodes, expander),
              view.launch(), nodes, expander);
  });
}

}  // namespace wayfront
