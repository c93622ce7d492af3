#include "wayfront/search/launch.hpp"

namespace wayfront {

template <class Record>
GeneralLoop<Record> general_loop(const Launch& launch, Nodes<Record> nodes, AnyMoves<Record> moves, AnyGoal goal,
                                 AnyFrontier frontier) {
  return {launch.start, nodes, moves, goal, frontier, launch.recorder(Travel::forwards), launch.rules};
}

template <class Record>
Leg<NodeId>& start_erased(const Launch& launch, Nodes<Record> nodes, AnyMoves<Record> moves, AnyGoal goal,
                          AnyFrontier frontier) {
  return launch.workspace.leg.make<GeneralLoop<Record>>(general_loop(launch, nodes, moves, goal, frontier));
}

template GeneralLoop<SmallRecord> general_loop(const Launch&, Nodes<SmallRecord>, AnyMoves<SmallRecord>, AnyGoal,
                                               AnyFrontier);
template GeneralLoop<WideRecord> general_loop(const Launch&, Nodes<WideRecord>, AnyMoves<WideRecord>, AnyGoal,
                                              AnyFrontier);
template Leg<NodeId>& start_erased(const Launch&, Nodes<SmallRecord>, AnyMoves<SmallRecord>, AnyGoal, AnyFrontier);
template Leg<NodeId>& start_erased(const Launch&, Nodes<WideRecord>, AnyMoves<WideRecord>, AnyGoal, AnyFrontier);

}  // namespace wayfront
