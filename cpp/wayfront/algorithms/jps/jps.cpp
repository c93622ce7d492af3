#include "wayfront/algorithms/jps/jps.hpp"

#include "wayfront/algorithms/descriptor.hpp"
#include "wayfront/algorithms/jps/jump_expander.hpp"
#include "wayfront/algorithms/jps/jump_indexes.hpp"
#include "wayfront/algorithms/jps/jump_sources.hpp"
#include "wayfront/algorithms/jps/table_jump_expander.hpp"
#include "wayfront/policies/start.hpp"

namespace wayfront {
namespace {

// Few jump points wait at a time, far apart in f, so their buckets are wide: a ring spans this many steps.
constexpr double kRiseInSteps = 512;

template <class Expander, class Goal>
Segment<NodeId>& start_ordered_jumps(const WholeView& view, const Expander& expander, const Goal& goal) {
  const Launch launch = view.launch();
  return start_general(
      launch, view.workspace.fresh_nodes<typename Expander::Record>(launch.node_count), expander, goal,
      fresh_open_list(launch, view.plan, kRiseInSteps * static_cast<double>(view.open_distance.straight)));
}

template <class Expander>
Segment<NodeId>& start_ordered_jumps(const WholeView& view, const Expander& expander) {
  return start_ordered_jumps(view, expander, view.goal(view.to, Travel::forwards));
}

// There is none where the options ask for an open list, or where a cost and a node do not fit in one word.
std::optional<Packing> packing_for(const WholeView& view, std::int64_t most_from_landmarks = 0) {
  if (view.plan.heuristic || !view.plan.has_usual_order()) return std::nullopt;
  const Lattice& lattice = view.grid.lattice();
  // No cheapest path is longer than one through every cell, and no jump or estimate than one across the map.
  const std::uint64_t most_h =
      std::max(view.open_distance.across_squares(lattice.width(), lattice.height()), most_from_landmarks);
  // With room for the ids of a jump point graph.
  return Packing::plan((view.costs.lengths.diagonal * lattice.cell_count()) + (2 * most_h), most_h,
                       (2 * lattice.cell_count()) + 3);
}

Segment<NodeId>& start_scanning(const GridTask& task) {
  const WholeView view = uniform_view(task, task.grid.jump_lengths());
  Grid& grid = view.grid;
  const Lattice& lattice = grid.lattice();
  const PlainSquares squares(grid);
  const Rays& rays = view.workspace.arena.make<Rays>(grid.index<JumpStops>(), lattice.cell_of(view.to));
  const auto jumps = view.workspace.node_numbers(lattice.cell_count());
  const WholeLengths lengths = view.costs.lengths;
  if (lengths.straight == kLongStraight) {
    return start_ordered_jumps(view, JumpExpander<WideRecord>(squares, rays, lengths, jumps, view.to));
  }
  const JumpExpander<SmallRecord> expander(squares, rays, lengths, jumps, view.to);
  const std::optional<Packing> packing = packing_for(view);
  if (!packing) return start_ordered_jumps(view, expander);
  return start_loop<AlwaysRevisit>(view.launch(), view.workspace.fresh_nodes<SmallRecord>(lattice.cell_count()),
                                   expander,
                                   CellGoal<std::int64_t, Shapes::squares>(lattice, view.open_distance, view.to),
                                   PackedList(view.workspace.packed, *packing));
}

// A search builds the jump table, the graph and its landmarks when they are due. This only has that done sooner.
template <Algorithm For>
class JumpIndexBuilder final : public IndexBuilder {
 public:
  JumpIndexBuilder(NodeMap map, Workspace& /*workspace*/) : IndexBuilder(map, For) {
    constexpr std::size_t kUsualJumpsPerPoint = 8;
    const PlainSquares squares(*map.grid());
    std::size_t points = 0;
    for (NodeId cell = 0; cell < map.node_count(); ++cell) points += squares.is_jump_point(cell) ? 1 : 0;
    if (points > JumpPointGraph::kMostJumpPoints) points = 0;
    const std::size_t per_point = sizeof(JumpPointGraph::JumpPoint) + (kUsualJumpsPerPoint * sizeof(JumpEnd)) +
                                  (kHasLandmarks ? sizeof(JumpPointLandmarks::Distances) : 0);
    plan(kHasLandmarks ? JumpPointLandmarks::kCount : 1, 0,
         static_cast<double>((sizeof(JumpTable::Jumps) * map.node_count()) + (points * per_point)));
  }

 private:
  static constexpr bool kHasLandmarks = For == Algorithm::jps_alt;

  // Landmarks come in their own order, whichever job is asked for.
  void work_out(std::uint32_t /*job*/, std::span<std::byte> /*result*/) override {
    Grid& grid = *map().grid();
    jump_point_graph(grid);
    if (kHasLandmarks) jump_point_landmarks(grid, grid.index<JumpPointLandmarks>().places().size() + 1);
  }
};

void outline_jump_point_landmarks(NodeMap map, NodeId /*node*/, std::vector<double>& numbers) {
  Grid& grid = *map.grid();
  for (const Cell place : grid.index<JumpPointLandmarks>().places()) numbers.push_back(grid.lattice().node_at(place));
}

}  // namespace

Segment<NodeId>& start_with_jump_table(const GridTask& task) {
  Grid& grid = task.grid;
  Workspace& workspace = task.workspace;
  const WholeView view = uniform_view(task, grid.jump_lengths());
  const Jumps& jumps =
      workspace.arena.make<Jumps>(PlainSquares(grid), jump_table(grid), workspace.scratch<std::vector<JumpEnd>>());
  auto& table = workspace.arena.make<JumpsInTable>(
      jumps, CellBounds(task.plan.bounds(), grid.lattice().cell_of(task.to)), task.to);
  const JumpPointLandmarks* const landmarks =
      task.plan.traits.has_any(kLandmarks) ? &jump_point_landmarks(grid) : nullptr;
  if (landmarks != nullptr && landmarks->exist()) {
    const JumpPointGraph& graph = *jump_point_graph(grid);
    table.take_landmarks(graph, {*landmarks, graph, jumps, view.open_distance, view.to});
  }
  const TableJumpExpander expander(table, view.open_distance);
  const std::optional<Packing> packing = packing_for(view, landmarks == nullptr ? 0 : landmarks->most());
  // The expansion policy is also the goal that knows the landmarks.
  if (!packing)
    return landmarks != nullptr ? start_ordered_jumps(view, expander, expander) : start_ordered_jumps(view, expander);

  Launch launch = view.launch();
  const bool takes_graph = launch.can_be_tuned() && is_jump_point_graph_due(grid);
  const JumpPointGraph* const graph = takes_graph ? jump_point_graph(grid) : nullptr;
  if (graph == nullptr) {
    return start_loop<AlwaysRevisit>(launch, workspace.fresh_nodes<WideRecord>(launch.node_count), expander, expander,
                                     PackedList(workspace.packed, *packing));
  }
  const JumpsInGraph points(table, *graph, view.from);
  const TableJumpExpander quick(points, view.open_distance);
  launch.start = points.start();
  return start_tuned<AlwaysRevisit>(launch, workspace.fresh_nodes<WideRecord>(points.node_count()), quick, quick,
                                    PackedList(workspace.packed, *packing));
}

const Descriptor kJps{
    .id = "jps",
    .name = "Jump point search",
    .summary = "A* that leaps over open ground, and stops only where a wall makes a turn worthwhile.",
    .traits = {.spaces = kSquares, .plain_only = true, .features = kJumps},
    .on_grids = start_scanning,
};

const Descriptor kJpsPlus{
    .id = "jps+",
    .name = "JPS+",
    .summary = "Jump point search that looks its jumps up in a table, and stops only at corners.",
    .traits = {.spaces = kSquares, .plain_only = true, .preparation = Preparing::optional, .features = kJumps},
    .on_grids = start_with_jump_table,
    .prepare = make_builder<JumpIndexBuilder<Algorithm::jps_plus>>,
    .is_prepared = [](NodeMap map) { return map.grid()->find_index<JumpPointGraph>() != nullptr; },
};

const Descriptor kJpsWithLandmarks{
    .id = "jps+alt",
    .name = "JPS+ with landmarks",
    .summary = "JPS+ that estimates from true distances to a few landmarks, and so knows about walls.",
    .traits = {.spaces = kSquares,
               .plain_only = true,
               .optimal = Optimality::always,
               .options = 0,
               .preparation = Preparing::optional,
               .features = kJumps | kLandmarks},
    .on_grids = start_with_jump_table,
    .prepare = make_builder<JumpIndexBuilder<Algorithm::jps_alt>>,
    .is_prepared = [](NodeMap map) { return map.grid()->index<JumpPointLandmarks>().is_complete(); },
    .outline = outline_jump_point_landmarks,
};

}  // namespace wayfront
