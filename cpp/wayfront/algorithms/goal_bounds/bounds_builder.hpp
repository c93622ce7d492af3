#pragma once

#include <memory>

#include "wayfront/indexes/index_builder.hpp"
#include "wayfront/loop/workspace.hpp"

namespace wayfront {

// Builds the table of policies/move_bounds.hpp, with a job for each node that gets boxes: every one for `astar+gb`, and
// the jump points for `jps+gb`. Each job searches the whole map.
std::unique_ptr<IndexBuilder> bound_goals(NodeMap map, Algorithm algorithm, Workspace& workspace);

}  // namespace wayfront
