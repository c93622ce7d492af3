// Straight lines on grids of every shape, for any unit. `sight_line.hpp` is the quick case of plain units on squares.
#pragma once

#include "wayfront/policies/grid/grid_filter.hpp"

namespace wayfront {

// The cost of walking straight from one centre to another: the line's length in each cell, times that cell's cost.
// Infinity if it cannot be walked. Where it grazes hexagons or triangles, it may keep a hair to one side all the way.
double line_cost(const GridFilter& filter, NodeId from, NodeId to);

// Whether thin walls leave a line open, whatever else is in its way.
bool passes_thin_walls(const Passages& passages, Cell from, Cell to);

// Whether the second of two moves, each of any length, goes straight on from the first.
bool goes_straight_on(const Lattice& lattice, Cell first, Cell middle, Cell last);

}  // namespace wayfront
