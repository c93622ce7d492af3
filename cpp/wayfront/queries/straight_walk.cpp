#include "wayfront/queries/straight_walk.hpp"

#include <algorithm>
#include <cmath>

#include "wayfront/queries/sight_line.hpp"

namespace wayfront {
namespace {

// Zero if the three are in line. Otherwise its sign tells on which side of the line from `origin` to `a` lies `b`.
double turn_of(const Lattice& lattice, Cell origin, Cell a, Cell b) {
  const Axes o = lattice.axes(origin);
  const auto axis = [&](Cell cell, std::size_t lane) {
    const Axes lanes = lattice.axes(cell);
    return static_cast<double>(lanes[lane] - o[lane] - lanes[2] + o[2]);
  };
  return (axis(a, 0) * axis(b, 1)) - (axis(a, 1) * axis(b, 0));
}

struct Walk {
  const Lattice& lattice;
  Cell from;
  Cell to;
  FunctionRef<Directions(NodeId)> exits;
  // Null if only the way matters.
  const Terrain* terrain;
};

// A cell is all that is nearest to its centre, so the line leaves it where a neighbour's centre first becomes as near.
// Squared distances are whole numbers, which makes ties exact. A tie is a corner, and is passed on the given `hand`.
double walk(const Walk& line, double hand) {
  const Lattice& lattice = line.lattice;
  double sum = 0;
  double penalties = 0;
  double now = 0;
  for (Cell cell = line.from;;) {
    double soonest = 1;
    Direction move = kNoDirection;
    const double behind = lattice.squared_distance(line.from, cell);
    const double ahead = lattice.squared_distance(cell, line.to);
    for_each_direction(lattice.sides(cell), [&](Direction side) {
      const Cell next = step(cell, side);
      const double further = lattice.squared_distance(line.from, next) - behind;
      const double gain = further + ahead - lattice.squared_distance(next, line.to);
      if (gain <= 0 || further / gain > soonest) return;
      if (further / gain < soonest || move == kNoDirection) {
        soonest = further / gain;
        move = side;
      } else if (hand * (turn_of(lattice, line.from, line.to, next) -
                         turn_of(lattice, line.from, line.to, step(cell, move))) >
                 0) {
        move = side;
      }
    });
    const NodeId node = lattice.node_at(cell);
    if (line.terrain != nullptr) {
      sum += (soonest - now) * (*line.terrain)[node];
      if (cell != line.from) penalties += line.terrain->penalties[node];
    }
    now = soonest;
    if (cell == line.to) return (sum * std::sqrt(behind)) + penalties;
    if (!has(line.exits(node), move)) return kInfinity;
    cell = step(cell, move);
  }
}

}  // namespace

double line_cost(const GridFilter& filter, NodeId from, NodeId to) {
  const Lattice& lattice = filter.lattice();
  const Grid& grid = filter.grid();
  if (!filter.fits(from)) return kInfinity;
  if (lattice.rules().shape == Shape::square) return line_cost(grid, lattice.cell_of(from), lattice.cell_of(to));
  const auto exits = [&](NodeId node) -> Directions { return grid.passages().exits()[node]; };
  const Walk line{lattice, lattice.cell_of(from), lattice.cell_of(to), exits, &grid.terrain()};
  return std::min(walk(line, 1), walk(line, -1));
}

bool passes_thin_walls(const Passages& passages, Cell from, Cell to) {
  const Lattice& lattice = passages.lattice();
  const auto exits = [&](NodeId node) {
    Directions open = ~passages.thin_walls(node);
    for (Direction side = 0; side < kDirectionCount; ++side) {
      if (!lattice.contains(step(lattice.cell_of(node), side))) open &= ~only(side);
    }
    return open & kAllDirections;
  };
  const Walk line{lattice, from, to, exits, nullptr};
  return walk(line, 1) < kInfinity || walk(line, -1) < kInfinity;
}

bool goes_straight_on(const Lattice& lattice, Cell first, Cell middle, Cell last) {
  return turn_of(lattice, first, middle, last) == 0 &&
         lattice.squared_distance(first, last) >
             lattice.squared_distance(first, middle) + lattice.squared_distance(middle, last);
}

}  // namespace wayfront
