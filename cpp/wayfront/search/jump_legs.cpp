#include "wayfront/search/grid_view.hpp"
#include "wayfront/search/jump_moves.hpp"
#include "wayfront/search/table_jump_moves.hpp"
#include "wayfront/search/textbook.hpp"
#include "wayfront/search/turns.hpp"

namespace wayfront {
namespace {

// Few jump points wait at a time, far apart in f, so their buckets are wide: a ring spans this many steps.
constexpr double kRiseInSteps = 512;

template <class Moves, class Goal>
Leg<NodeId>& start_ordered_jumps(const WholeView& view, const Moves& moves, const Goal& goal) {
  const Launch launch = view.launch();
  return start_general(launch, view.workspace.fresh_nodes<typename Moves::Record>(launch.node_count), moves, goal,
                       fresh_open_list(launch, view.plan, kRiseInSteps * static_cast<double>(view.ground.straight)));
}

template <class Moves>
Leg<NodeId>& start_ordered_jumps(const WholeView& view, const Moves& moves) {
  return start_ordered_jumps(view, moves, view.goal(view.to, Travel::forwards));
}

// There is none where the options ask for an open list, or where a cost and a node do not fit in one word.
std::optional<Packing> packing_for(const WholeView& view, std::int64_t most_from_landmarks = 0) {
  if (view.plan.heuristic || !has_usual_order(view.plan)) return std::nullopt;
  const Lattice& lattice = view.grid.lattice();
  // No cheapest path is longer than one through every cell, and no jump or estimate than one across the map.
  const std::uint64_t most_h =
      std::max(view.ground.across_squares(lattice.width(), lattice.height()), most_from_landmarks);
  // With room for the ids of a graph of turns.
  return Packing::plan((view.prices.lengths.diagonal * lattice.cell_count()) + (2 * most_h), most_h,
                       (2 * lattice.cell_count()) + 3);
}

Leg<NodeId>& start_scanning(const WholeView& view) {
  Grid& grid = view.grid;
  const Lattice& lattice = grid.lattice();
  const PlainSquares ground = grid.tables().plain_squares(grid.passages());
  const Rays& rays = view.workspace.leg.make<Rays>(grid.tables().jump_stops(grid.passages()), lattice.cell_of(view.to));
  const auto jumps = view.workspace.jump_lengths(lattice.cell_count());
  const WholeLengths lengths = view.prices.lengths;
  if (lengths.straight == kLongStraight) {
    return start_ordered_jumps(view, JumpMoves<WideRecord>(ground, rays, lengths, jumps, view.to));
  }
  const JumpMoves<SmallRecord> moves(ground, rays, lengths, jumps, view.to);
  const std::optional<Packing> packing = packing_for(view);
  if (!packing) return start_ordered_jumps(view, moves);
  return start_loop<AlwaysRevisit>(view.launch(), view.workspace.fresh_nodes<SmallRecord>(lattice.cell_count()), moves,
                                   CellGoal<std::int64_t, Shapes::squares>(lattice, view.ground, view.to),
                                   PackedLane(view.workspace.packed, *packing));
}

Leg<NodeId>& start_looking_up(const WholeView& view) {
  GridTables& tables = view.grid.tables();
  const Passages& passages = view.grid.passages();
  Workspace& workspace = view.workspace;
  const Jumps& jumps =
      workspace.leg.make<Jumps>(tables.plain_squares(passages), tables.jump_table(passages), workspace.jump_ends);
  auto& table = workspace.leg.make<TurnsInTable>(
      jumps, CellBounds(tables.shelf.find(view.plan.algorithm), passages.lattice().cell_of(view.to)), view.to);
  const TurnLandmarks* const landmarks =
      view.plan.algorithm == Algorithm::jps_alt ? &tables.turn_landmarks(view.grid) : nullptr;
  if (landmarks != nullptr && landmarks->exist()) {
    const TurnGraph& graph = *tables.turn_graph(passages);
    table.take_landmarks(graph, {*landmarks, graph, jumps, view.ground, view.to});
  }
  const TableJumpMoves moves(table, view.ground);
  const std::optional<Packing> packing = packing_for(view, landmarks == nullptr ? 0 : landmarks->most());
  // The moves are also the goal that knows the landmarks.
  if (!packing)
    return landmarks != nullptr ? start_ordered_jumps(view, moves, moves) : start_ordered_jumps(view, moves);

  Launch launch = view.launch();
  const bool takes_graph = launch.can_be_tuned() && tables.can_afford_turn_graph(passages.lattice());
  const TurnGraph* const graph = takes_graph ? tables.turn_graph(passages) : nullptr;
  if (graph == nullptr) {
    return start_loop<AlwaysRevisit>(launch, workspace.fresh_nodes<WideRecord>(launch.node_count), moves, moves,
                                     PackedLane(workspace.packed, *packing));
  }
  const TurnsInGraph turns(table, *graph, view.from);
  const TableJumpMoves quick(turns, view.ground);
  launch.start = turns.start();
  return start_tuned<AlwaysRevisit>(launch, workspace.fresh_nodes<WideRecord>(turns.node_count()), quick, quick,
                                    PackedLane(workspace.packed, *packing));
}

}  // namespace

Leg<NodeId>& start_jump_leg(const GridTask& task) {
  const WholeView view = uniform_view(task, task.grid.jump_lengths());
  return task.plan.algorithm == Algorithm::jps ? start_scanning(view) : start_looking_up(view);
}

}  // namespace wayfront
