#pragma once

#include "wayfront/policies/graph/graph_task.hpp"
#include "wayfront/policies/grid/grid_view.hpp"

namespace wayfront {

// The loop with the query filter as its expansion policy, and a set of goals. It has no pruning and no tables, which
// assume the plain map and one goal.
Segment<NodeId>& start_constrained(const GridTask& task);
Segment<NodeId>& start_constrained(const GraphTask& task);

}  // namespace wayfront
