#include "wayfront/policies/grid/grid_view.hpp"
#include "wayfront/policies/grid/plain_expander.hpp"
#include "wayfront/policies/start.hpp"

namespace wayfront {
namespace {

// A* and Dijkstra with their defaults, on plain squares. Returns null for any other search.
Segment<NodeId>* start_packed(const WholeView& view) {
  Grid& grid = view.grid;
  const Plan& plan = view.plan;
  const bool blind = plan.traits.priority == Priority::g;
  if (plan.traits.priority == Priority::h || plan.landmarks() != nullptr || !plan.has_usual_order() ||
      (plan.heuristic && !blind) || !grid.is_plain_squares()) {
    return nullptr;
  }
  const Lattice& lattice = grid.lattice();
  const Launch launch = view.launch();
  const std::optional<Packing> packing =
      Packing::plan(PackedBuckets::width_for(view.rise()),
                    view.open_distance.across_squares(lattice.width(), lattice.height()), lattice.cell_count());
  if (!packing || !packing->keeps_all_of_h()) return nullptr;

  const CellBounds bounds(plan.bounds(), lattice.cell_of(view.to));
  const PlainExpander expander({grid.passages(), pruning_of<Pruning::Rule::one_step>(grid)}, view.costs.lengths,
                               bounds);
  const CellGoal<std::int64_t, Shapes::squares> goal(lattice, blind ? OpenDistance<std::int64_t>{} : view.open_distance,
                                                     view.to, view.goals);
  // With whole costs and this estimate, a closed node is never improved, so the rule for that need not be asked.
  return &start_loop<AlwaysRevisit>(launch, view.workspace.fresh_nodes<SmallRecord>(launch.node_count), expander, goal,
                                    PackedBuckets(view.workspace.packed, *packing, goal.estimate(view.from)));
}

}  // namespace

Segment<NodeId>& start_in_order(const GridTask& task) {
  return with_view(task, []<class View>(const View& view) -> Segment<NodeId>& {
    if constexpr (std::is_same_v<View, WholeView>) {
      if (Segment<NodeId>* const packed = start_packed(view)) return *packed;
    }
    return start_ordered(view, fresh_nodes(view), view.expander());
  });
}

}  // namespace wayfront
