#pragma once

#include <memory>
#include <vector>

#include "wayfront/indexes/index_builder.hpp"
#include "wayfront/loop/workspace.hpp"

namespace wayfront {

// Builds an algorithm's table, on this thread. For an algorithm without one it does nothing.
void prepare(NodeMap map, Algorithm algorithm, Workspace& workspace);

// The same in jobs. Throws if the algorithm does not fit the map.
std::unique_ptr<IndexBuilder> start_preparation(NodeMap map, Algorithm algorithm, Workspace& workspace);

// Whether the algorithm would search at its full speed now.
bool is_prepared(NodeMap map, Algorithm algorithm);

// What there is to draw of its table, as `Descriptor::outline` says. Empty if there is none.
std::vector<double> outline_table(NodeMap map, Algorithm algorithm, NodeId node);

}  // namespace wayfront
