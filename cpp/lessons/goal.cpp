#include "lessons/goal.hpp"

#include <cmath>

#include "wayfront/policies/grid/grid_goal.hpp"

namespace wayfront::lessons {

Guide::Guide(const MapArrays& map, const Choices& choices, OpenDistance<double> open, double unit, double most)
    : map_(map), choices_(choices), open_(open), unit_(unit), most_(most) {}

bool Guide::is_plain() const {
  return map_.is_grid() && map_.arcs.empty() && !choices_.heuristic && choices_.weight == 1;
}

void Guide::aim(NodeId goal) {
  goal_ = goal;
  if (!map_.is_grid() || map_.arcs.empty()) return;
  const Lattice& lattice = map_.lattice;
  shortcuts_.aim(lattice, open_, map_.arcs, lattice.axes(lattice.cell_of(goal)));
}

double Guide::estimate(NodeId node) const {
  return std::min(choices_.weight * (map_.is_grid() ? on_grid(node) : on_graph(node)), most_);
}

double Guide::on_graph(NodeId node) const {
  const auto apart = [&](NodeId axis) {
    return std::abs(map_.positions[(2 * node) + axis] - map_.positions[(2 * goal_) + axis]);
  };
  const double squared = (apart(0) * apart(0)) + (apart(1) * apart(1));
  if (!choices_.heuristic) return map_.least_cost * std::sqrt(squared);
  return named_distance(*choices_.heuristic, apart(0), apart(1), squared, std::numbers::sqrt2);
}

double Guide::on_grid(NodeId node) const {
  const Lattice& lattice = map_.lattice;
  const Cell from = lattice.cell_of(node);
  const Cell to = lattice.cell_of(goal_);
  if (choices_.heuristic) return unit_ * named_distance(*choices_.heuristic, lattice, from, to);
  const double walk = open_.between(lattice.axes(from), lattice.axes(to));
  if (map_.arcs.empty()) return walk;
  const double routed = shortcuts_.shorten(lattice.axes(from), walk);
  // Zero never overestimates, but the drop to it is larger than a step: the estimate is admissible and not consistent.
  return routed < walk && choices_.teleports == Teleports::distrusted ? 0 : routed;
}

}  // namespace wayfront::lessons
