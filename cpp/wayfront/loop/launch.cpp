#include "wayfront/loop/launch.hpp"

namespace wayfront {

template <class Record>
GeneralLoop<Record> general_loop(const Launch& launch, Nodes<Record> nodes, AnyExpander<Record> expander, AnyGoal goal,
                                 AnyFrontier frontier) {
  return {launch.start, nodes, expander, goal, frontier, launch.recorder(Travel::forwards), launch.rules};
}

template <class Record>
Segment<NodeId>& start_erased(const Launch& launch, Nodes<Record> nodes, AnyExpander<Record> expander, AnyGoal goal,
                              AnyFrontier frontier) {
  return launch.workspace.arena.make<GeneralLoop<Record>>(general_loop(launch, nodes, expander, goal, frontier));
}

template GeneralLoop<SmallRecord> general_loop(const Launch&, Nodes<SmallRecord>, AnyExpander<SmallRecord>, AnyGoal,
                                               AnyFrontier);
template GeneralLoop<WideRecord> general_loop(const Launch&, Nodes<WideRecord>, AnyExpander<WideRecord>, AnyGoal,
                                              AnyFrontier);
template Segment<NodeId>& start_erased(const Launch&, Nodes<SmallRecord>, AnyExpander<SmallRecord>, AnyGoal,
                                       AnyFrontier);
template Segment<NodeId>& start_erased(const Launch&, Nodes<WideRecord>, AnyExpander<WideRecord>, AnyGoal, AnyFrontier);

}  // namespace wayfront
