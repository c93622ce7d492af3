#include "wayfront/algorithms/bidirectional/bidirectional.hpp"

#include <cstddef>
#include <type_traits>

#include "wayfront/algorithms/descriptor.hpp"
#include "wayfront/policies/start.hpp"

namespace wayfront {
namespace {

template <class View>
Segment<NodeId>& start_bidirectional(const View& view) {
  const Launch launch = view.launch();
  Arena& arena = launch.workspace.arena;
  const auto start = [&](auto make) -> Segment<NodeId>& {
    const auto half = [&](NodeId from, NodeId to, Travel travel) {
      const auto side = static_cast<std::size_t>(travel);
      return make(from, fresh_nodes(view, side), view.full_expander(travel), view.goal(to, travel),
                  &fresh_open_list(launch, view.plan, view.rise(), side), travel);
    };
    const auto forwards = half(view.from, view.to, Travel::forwards);
    return arena.make<Bidirectional<std::remove_const_t<decltype(forwards)>>>(
        forwards, half(view.to, view.from, Travel::backwards), launch.rules);
  };
  if (launch.can_be_tuned()) {
    return start(
        [](NodeId from, auto nodes, const auto& expander, const auto& goal, OpenList* list, Travel /*travel*/) {
          return make_half(from, as_dense(nodes), expander, goal, list, NullListener{});
        });
  }
  return start([&](NodeId from, auto nodes, const auto& expander, const auto& goal, OpenList* list, Travel travel) {
    return make_half(from, nodes, erase_expander(arena, expander), erase_goal(arena, goal), list,
                     launch.recorder(travel));
  });
}

Segment<NodeId>& start_bidirectional_on_grid(const GridTask& task) {
  return with_view(task, [](const auto& view) -> Segment<NodeId>& { return start_bidirectional(view); });
}

}  // namespace

const Descriptor kBidirectional{
    .id = "bidirectional",
    .name = "Bidirectional A*",
    .summary = "Searches from both ends until no cheaper meeting is possible.",
    .traits = {.spaces = kGrids | kGraphs, .features = kBothEnds},
    .on_grids = start_bidirectional_on_grid,
    .on_graphs = start_bidirectional<GraphTask>,
};

}  // namespace wayfront
