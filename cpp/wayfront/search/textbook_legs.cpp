#include "wayfront/search/grid_view.hpp"
#include "wayfront/search/plain_moves.hpp"
#include "wayfront/search/textbook.hpp"

namespace wayfront {
namespace {

// A* and Dijkstra with their defaults, on plain squares. Returns null for any other search.
Leg<NodeId>* start_packed(const WholeView& view) {
  Grid& grid = view.grid;
  const Algorithm algorithm = view.plan.algorithm;
  const bool blind = algorithm == Algorithm::dijkstra;
  if ((!blind && algorithm != Algorithm::astar && algorithm != Algorithm::astar_gb) || !has_usual_order(view.plan) ||
      (view.plan.heuristic && !blind) || !grid.is_plain_squares()) {
    return nullptr;
  }
  const Lattice& lattice = grid.lattice();
  const Launch launch = view.launch();
  const std::optional<Packing> packing =
      Packing::plan(PackedBuckets::width_for(view.rise()),
                    view.ground.across_squares(lattice.width(), lattice.height()), lattice.cell_count());
  if (!packing || !packing->keeps_all_of_h()) return nullptr;

  const CellBounds bounds(algorithm == Algorithm::astar_gb ? grid.tables().shelf.find(algorithm) : nullptr,
                          lattice.cell_of(view.to));
  const PlainMoves moves({grid.passages(), grid.tables().pruning(lattice, Pruning::Rule::one_step)},
                         view.prices.lengths, bounds);
  const CellGoal<std::int64_t, Shapes::squares> goal(lattice, blind ? OpenGround<std::int64_t>{} : view.ground,
                                                     view.to);
  // With whole costs and this estimate, a closed node is never improved, so the rule for that need not be asked.
  return &start_loop<AlwaysRevisit>(launch, view.workspace.fresh_nodes<SmallRecord>(launch.node_count), moves, goal,
                                    PackedBuckets(view.workspace.packed, *packing, goal.estimate(view.from)));
}

}  // namespace

Leg<NodeId>& start_textbook_leg(const GridTask& task) {
  const std::optional<WholeView> whole = whole_view(task);
  if (!whole) return start_textbook(real_view(task));
  Leg<NodeId>* const packed = start_packed(*whole);
  return packed != nullptr ? *packed : start_textbook(*whole);
}

}  // namespace wayfront
