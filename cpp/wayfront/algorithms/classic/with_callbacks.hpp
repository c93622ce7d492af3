#pragma once

#include "wayfront/policies/callback_task.hpp"

namespace wayfront {

// The general loop, with the frontier that the plan's priority calls for. A heuristic alone, on plain squares, gets a
// tuned one.
Segment<NodeId>& start_with_callbacks(const CallbackTask& task);

}  // namespace wayfront
