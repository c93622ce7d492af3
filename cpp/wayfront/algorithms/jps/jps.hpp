#pragma once

#include "wayfront/policies/grid/grid_view.hpp"

namespace wayfront {

// Jump point search that looks its jumps up, with the plan's goal bounds if it has any.
Segment<NodeId>& start_with_jump_table(const GridTask& task);

}  // namespace wayfront
