// Starts the loop on any kind of map. A `View` of one segment's task supplies:
//
//   Record                   what a search keeps for a node
//   plan, workspace, from, to
//   launch()
//   rise()                   about how far one move raises g + h at most
//   full_expander(travel)    an expansion policy
//   expander()               the same type, forwards, with any pruning or bounds that the plan has
//   goal(target, travel)     a goal policy
#pragma once

#include <cstddef>

#include "wayfront/loop/launch.hpp"
#include "wayfront/policies/plan.hpp"

namespace wayfront {

[[gnu::noinline]] inline OpenList& fresh_open_list(const Launch& launch, const Plan& plan, double rise,
                                                   std::size_t which = 0) {
  OpenList& list = launch.workspace.open_lists[which];
  list.reset(plan.order(rise), launch.node_count);
  return list;
}

inline Deque& fresh_deque(const Launch& launch, const Plan& plan) {
  launch.workspace.deque.reset(plan.traits.priority == Priority::oldest ? Deque::Serves::oldest
                                                                        : Deque::Serves::newest);
  return launch.workspace.deque;
}

template <class View>
Nodes<typename View::Record> fresh_nodes(const View& view, std::size_t which = 0) {
  return view.workspace.template fresh_nodes<typename View::Record>(view.launch().node_count, which);
}

// The loop with an ordered frontier: Dijkstra, greedy search or A*, as the plan says.
template <class View, class Expander>
Segment<NodeId>& start_ordered(const View& view, Nodes<typename View::Record> nodes, const Expander& expander) {
  const Launch launch = view.launch();
  const auto goal = view.goal(view.to, Travel::forwards);
  OpenList& list = fresh_open_list(launch, view.plan, view.rise());
  if constexpr (kBuild == Build::small && std::is_same_v<typename View::Record, SmallRecord>) {
    // `auto` seldom comes this way, so the small build does without this tuned loop.
    return start_general(launch, nodes, expander, goal, list);
  } else {
    return start_loop(launch, nodes, expander, goal, list);
  }
}

}  // namespace wayfront
