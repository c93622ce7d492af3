#pragma once

#include <span>

#include "wayfront/indexes/grid.hpp"

namespace wayfront {

// The cost of walking straight from the centre of one square to the centre of another: the line's length in each cell,
// times that cell's cost. Infinity if it cannot be walked.
//
// It crosses a side only where a step could, and passes exactly through a corner only where a diagonal could. Without
// diagonals, both ways round the corner must be open.
double line_cost(const Grid& grid, Cell from, Cell to);

// The cost of a path whose points are joined by such lines, or by links.
double corner_path_cost(Grid& grid, std::span<const NodeId> path);

}  // namespace wayfront
