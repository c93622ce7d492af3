// Without options, `jps`, `jps+` and `jps+alt` give the same path, so `auto` can go from one to the next as its indexes
// are built. Two rules make the path independent of the order of expansion. The goal waits for the nodes that tie with
// it, so every jump of every cheapest path that pruning is sure to keep is made. And of jumps that reach a node at the
// same cost, the node keeps the one with the earliest direction of arrival, and then the lowest `Bend::rank`. For any
// jump that pruning might drop, one that it cannot drop ranks lower. No node is reopened for a tie.
//
// Their paths have only the ends of their straight runs.
#pragma once

#include "wayfront/policies/grid/grid_view.hpp"

namespace wayfront {

// Jump point search that looks its jumps up, with the plan's goal bounds if it has any.
Segment<NodeId>& start_with_jump_table(const GridTask& task);

}  // namespace wayfront
