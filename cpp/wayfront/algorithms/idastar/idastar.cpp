#include "wayfront/algorithms/idastar/idastar.hpp"

#include "wayfront/algorithms/descriptor.hpp"

namespace wayfront {
namespace {

template <class View>
Segment<NodeId>& start_deepening(const View& view) {
  Arena& arena = view.workspace.arena;
  return arena.make<Deepening<typename View::Record>>(view.launch(),
                                                      erase_expander(arena, view.full_expander(Travel::forwards)),
                                                      erase_goal(arena, view.goal(view.to, Travel::forwards)));
}

Segment<NodeId>& start_deepening_on_grid(const GridTask& task) {
  return with_view(task, [](const auto& view) -> Segment<NodeId>& { return start_deepening(view); });
}

}  // namespace

const Descriptor kIdaStar{
    .id = "idastar",
    .name = "IDA*",
    .summary = "Searches depth-first up to a cost bound, then raises the bound and starts again.",
    .traits = {.spaces = kGrids | kGraphs, .options = kHeuristicOption | kWeightOption, .features = kDeepening},
    .on_grids = start_deepening_on_grid,
    .on_graphs = start_deepening<GraphTask>,
};

}  // namespace wayfront
