#pragma once

#include <memory>
#include <vector>

#include "wayfront/indexes/index_builder.hpp"
#include "wayfront/loop/workspace.hpp"

namespace wayfront {

// Builds the table of policies/landmarks.hpp, with a job for each lane.
std::unique_ptr<IndexBuilder> measure_landmarks(NodeMap map, Workspace& workspace);

void outline_landmarks(NodeMap map, NodeId node, std::vector<double>& numbers);

}  // namespace wayfront
