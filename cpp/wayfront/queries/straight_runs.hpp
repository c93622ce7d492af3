#pragma once

#include <vector>

#include "wayfront/maps/grid/grid_map.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// Prices a path on plain squares that has only the ends of its straight runs. It fills the cells between them in,
// unless the query accepts runs and `may_stay` says that nothing else will need them.
void finish_runs(GridMap& grid, Query<NodeId>& query, bool may_stay);

}  // namespace wayfront
