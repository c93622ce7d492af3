// Starts the algorithms that know nothing of the space they search. A `View` of one leg in a space supplies:
//
//   Record                  what a search keeps for a node
//   plan, from, to
//   launch()
//   rise()                  about how far one move raises g + h at most
//   all_moves(travel)       a move policy
//   moves()                 the same type, forwards, with any pruning that the plan allows
//   goal(target, travel)    a goal policy
#pragma once

#include <cstddef>

#include "wayfront/search/bidirectional.hpp"
#include "wayfront/search/deepening.hpp"
#include "wayfront/search/launch.hpp"
#include "wayfront/search/plan.hpp"

namespace wayfront {

// Whether the options leave a search free to use a quicker frontier than an `OpenList`.
inline bool has_usual_order(const Plan& plan) {
  return plan.weight == 1 && !plan.tie_break && plan.open_list.value_or(OpenListKind::buckets) == OpenListKind::buckets;
}

[[gnu::noinline]] inline OpenList& fresh_open_list(const Launch& launch, const Plan& plan, double rise,
                                                   std::size_t which = 0) {
  OpenList& list = launch.workspace.open_lists[which];
  list.reset(plan.order(rise), launch.node_count);
  return list;
}

inline Line& fresh_line(const Launch& launch, const Plan& plan) {
  launch.workspace.line.reset(plan.algorithm == Algorithm::bfs ? Line::Serves::oldest : Line::Serves::newest);
  return launch.workspace.line;
}

// The loop with an ordered frontier: Dijkstra, greedy search or A*, as the plan says.
template <class View, class Moves>
Leg<NodeId>& start_ordered(const View& view, Nodes<typename View::Record> nodes, const Moves& moves) {
  const Launch launch = view.launch();
  return start_loop(launch, nodes, moves, view.goal(view.to, Travel::forwards),
                    fresh_open_list(launch, view.plan, view.rise()));
}

template <class View>
Leg<NodeId>& start_bidirectional(const View& view) {
  const Launch launch = view.launch();
  LegArena& arena = launch.workspace.leg;
  const auto start = [&](auto dress) -> Leg<NodeId>& {
    const auto half = [&](NodeId from, NodeId to, Travel travel) {
      const auto side = static_cast<std::size_t>(travel);
      return dress(from, launch.workspace.fresh_nodes<typename View::Record>(launch.node_count, side),
                   view.all_moves(travel), view.goal(to, travel),
                   &fresh_open_list(launch, view.plan, view.rise(), side), travel);
    };
    const auto forwards = half(view.from, view.to, Travel::forwards);
    return arena.make<Bidirectional<std::remove_const_t<decltype(forwards)>>>(
        forwards, half(view.to, view.from, Travel::backwards), launch.rules);
  };
  if (launch.can_be_tuned()) {
    return start([](NodeId from, auto nodes, const auto& moves, const auto& goal, OpenList* list, Travel /*travel*/) {
      return make_half(from, as_dense(nodes), moves, goal, list, Silence{});
    });
  }
  return start([&](NodeId from, auto nodes, const auto& moves, const auto& goal, OpenList* list, Travel travel) {
    return make_half(from, nodes, erase_moves(arena, moves), erase_goal(arena, goal), list, launch.recorder(travel));
  });
}

template <class View>
Leg<NodeId>& start_textbook(const View& view) {
  using Record = typename View::Record;
  const Launch launch = view.launch();
  LegArena& arena = launch.workspace.leg;
  switch (view.plan.algorithm) {
    case Algorithm::bfs:
    case Algorithm::dfs:
      return start_loop(launch, launch.workspace.fresh_nodes<Record>(launch.node_count), view.moves(),
                        view.goal(view.to, Travel::forwards), fresh_line(launch, view.plan));
    case Algorithm::bidirectional:
      return start_bidirectional(view);
    case Algorithm::idastar:
      return arena.make<Deepening<Record>>(launch, erase_moves(arena, view.all_moves(Travel::forwards)),
                                           erase_goal(arena, view.goal(view.to, Travel::forwards)));
    default:
      return start_ordered(view, launch.workspace.fresh_nodes<Record>(launch.node_count), view.moves());
  }
}

}  // namespace wayfront
