#pragma once

#include <memory>

#include "wayfront/error.hpp"
#include "wayfront/indexes/graph.hpp"
#include "wayfront/loop/workspace.hpp"
#include "wayfront/query.hpp"
#include "wayfront/search/search.hpp"

namespace wayfront {

void find_path(Graph& graph, Query<NodeId>& query, Workspace& workspace);

// The same search, to be advanced step by step.
std::unique_ptr<Search<NodeId>> start_search(Graph& graph, Query<NodeId>& query, Workspace& workspace);

}  // namespace wayfront
