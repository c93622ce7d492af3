#include "wayfront/algorithms/idastar/idastar.hpp"

#include "wayfront/algorithms/descriptor.hpp"

namespace wayfront {
namespace {

template <class View>
Segment<NodeId>& start_deepening(const View& view) {
  Arena& arena = view.workspace.arena;
  return arena.make<Deepening<typename View::Record>>(
      view.launch(), erase_expander(arena, view.full_expander(Travel::forwards)),
      erase_goal(arena, view.goal(view.to, Travel::forwards)), view.plan.is_unordered());
}

Segment<NodeId>& start_deepening_on_grid(const GridTask& task) {
  return with_view(task, [](const auto& view) -> Segment<NodeId>& { return start_deepening(view); });
}

Segment<NodeId>& start_deepening_with_callbacks(const CallbackTask& task) {
  Arena& arena = task.launch.workspace.arena;
  return arena.make<Deepening<WideRecord>>(task.launch, erase_expander(arena, task.expander), task.goal,
                                           task.plan.is_unordered());
}

}  // namespace

const Descriptor kIterativeDeepening{
    .id = "iddfs",
    .name = "Iterative deepening",
    .summary = "Searches depth-first up to a number of moves, then allows one more and starts again.",
    .traits = {.spaces = kGrids | kGraphs,
               .optimal = Optimality::equal_costs,
               .options = 0,
               .priority = Priority::newest,
               .features = kDeepening | kCallbacks},
    .on_grids = start_deepening_on_grid,
    .on_graphs = start_deepening<GraphTask>,
    .with_callbacks = start_deepening_with_callbacks,
};

const Descriptor kIdaStar{
    .id = "idastar",
    .name = "IDA*",
    .summary = "Searches depth-first up to a cost bound, then raises the bound and starts again.",
    .traits = {.spaces = kGrids | kGraphs,
               .options = kHeuristicOption | kWeightOption,
               .features = kDeepening | kCallbacks},
    .on_grids = start_deepening_on_grid,
    .on_graphs = start_deepening<GraphTask>,
    .with_callbacks = start_deepening_with_callbacks,
};

}  // namespace wayfront
