// The two ways to start the loop, which give the same path and the same counts.
//
// A tuned loop is compiled for its own policies, with nothing listening. Each adds to every page's download, so they
// are kept for searches that run to their end unwatched. All others share the general loop, which calls the same
// policies through `any_policy.hpp`, and is slower for it.
#pragma once

#include <cstddef>
#include <utility>

#include "wayfront/loop/any_policy.hpp"
#include "wayfront/loop/best_first.hpp"
#include "wayfront/loop/workspace.hpp"

namespace wayfront {

template <class Record>
using GeneralLoop = BestFirst<Nodes<Record>, AnyExpander<Record>, AnyGoal, AnyFrontier, Recorder, LoopRules>;

// What every start needs, besides the policies.
struct Launch {
  Workspace& workspace;
  NodeId start;
  std::size_t node_count;
  // What one unit of the search's own costs is worth.
  double unit;
  LoopRules rules;
  // As in `Recorder`.
  double tied_step = 0;

  [[nodiscard]] Recorder recorder(Travel travel) const { return {&workspace.events, unit, travel, tied_step}; }
  [[nodiscard]] bool can_be_tuned() const { return !workspace.is_stepped() && !rules.tracks_nearest; }
};

// Compiled once, for each of the two records.
template <class Record>
GeneralLoop<Record> general_loop(const Launch& launch, Nodes<Record> nodes, AnyExpander<Record> expander, AnyGoal goal,
                                 AnyFrontier frontier);

template <class Record>
Segment<NodeId>& start_erased(const Launch& launch, Nodes<Record> nodes, AnyExpander<Record> expander, AnyGoal goal,
                              AnyFrontier frontier);

template <class Expander, class Goal, class Frontier>
Segment<NodeId>& start_general(const Launch& launch, Nodes<typename Expander::Record> nodes, const Expander& expander,
                               const Goal& goal, Frontier&& frontier) {
  Arena& arena = launch.workspace.arena;
  return start_erased(launch, nodes, erase_expander(arena, expander), erase_goal(arena, goal),
                      erase_frontier(arena, std::forward<Frontier>(frontier)));
}

// Only where `launch.can_be_tuned()`. `Rules` is `AlwaysRevisit` if that is known.
template <class Rules = UntrackedRules, class Expander, class Goal, class Frontier>
Segment<NodeId>& start_tuned(const Launch& launch, Nodes<typename Expander::Record> nodes, const Expander& expander,
                             const Goal& goal, Frontier&& frontier) {
  using Loop = BestFirst<decltype(as_dense(nodes)), Expander, Goal, Frontier, NullListener, Rules>;
  return launch.workspace.arena.make<Loop>(launch.start, as_dense(nodes), expander, goal,
                                           std::forward<Frontier>(frontier), NullListener{}, Rules(launch.rules));
}

// A tuned loop if it can be.
template <class Rules = UntrackedRules, class Expander, class Goal, class Frontier>
Segment<NodeId>& start_loop(const Launch& launch, Nodes<typename Expander::Record> nodes, const Expander& expander,
                            const Goal& goal, Frontier&& frontier) {
  return launch.can_be_tuned() ? start_tuned<Rules>(launch, nodes, expander, goal, std::forward<Frontier>(frontier))
                               : start_general(launch, nodes, expander, goal, std::forward<Frontier>(frontier));
}

}  // namespace wayfront
