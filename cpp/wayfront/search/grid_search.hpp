#pragma once

#include <memory>

#include "wayfront/error.hpp"
#include "wayfront/indexes/grid.hpp"
#include "wayfront/loop/workspace.hpp"
#include "wayfront/query.hpp"
#include "wayfront/search/search.hpp"

namespace wayfront {

// A path between two cells.
Route<Cell> find_path(Grid& grid, Cell from, Cell to, const Options& options = {}, const Unit& unit = {});

// Answers any query, and allocates nothing once it and the workspace have grown. Its stops are node ids, as
// `grid.lattice().checked_node_at(cell)` gives them.
void find_path(Grid& grid, Query<NodeId>& query, Workspace& workspace);

// The same search, to be advanced step by step. A `SteppedWorkspace` records its events.
std::unique_ptr<Search<NodeId>> start_search(Grid& grid, Query<NodeId>& query, Workspace& workspace);

}  // namespace wayfront
