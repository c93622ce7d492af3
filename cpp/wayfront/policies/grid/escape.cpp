#include "wayfront/policies/grid/escape.hpp"

#include <algorithm>

#include "wayfront/base/limits.hpp"

namespace wayfront {

Escape::Escape(const GridFilter& filter, const Query<NodeId>& query, Workspace& workspace) : end_(query.stops[0]) {
  if (!query.options.escape || filter.fits(end_)) return;
  filter.check(query.stops);
  find(filter, query.stops[1], workspace.escape);
}

void Escape::find(const GridFilter& filter, NodeId goal, std::vector<NodeId>& cells) {
  const Lattice& lattice = filter.lattice();
  const OpenDistance<double> open{lattice.rules().shape, 1,
                                  lattice.has_diagonals() ? filter.grid().search_length(kSouthEast) : 2};
  const auto distance = [&](Cell a, Cell b) { return open.between(lattice.axes(a), lattice.axes(b)); };
  const Cell start = lattice.cell_of(end_);
  Cell exit = start;
  double least = kInfinity;
  double least_onward = kInfinity;
  for (int reach = 1; least > reach / 2.0 && reach < 4 * std::max(lattice.width(), lattice.height()); reach *= 2) {
    lattice.around(start, reach).for_each([&](Cell cell) {
      if (filter.grid().passages().is_wall(cell) || distance(start, cell) > least) return;
      const bool is_cut_off = filter.fits(goal) && !filter.may_connect(lattice.node_at(cell), goal);
      const double onward = distance(cell, lattice.cell_of(goal)) + (is_cut_off ? 4.0 * kMaxGridSide : 0);
      if (distance(start, cell) == least && onward >= least_onward) return;
      least = distance(start, cell);
      least_onward = onward;
      exit = cell;
    });
  }
  cells.clear();
  double cost = 0;
  for (Cell cell = start; cell != exit;) {
    Direction best = kNoDirection;
    double shortest = kInfinity;
    for_each_direction(lattice.neighbours(cell), [&](Direction direction) {
      const double left = distance(step(cell, direction), exit);
      const double length = filter.grid().search_length(direction) + left;
      if (!lattice.contains(step(cell, direction)) || left >= distance(cell, exit) || length >= shortest) return;
      shortest = length;
      best = direction;
    });
    // Only on a strip of triangles that do not all touch.
    if (best == kNoDirection) return;
    cells.push_back(lattice.node_at(cell));
    cell = step(cell, best);
    cost += (lattice.length(best) * filter.ground_cost(lattice.node_at(cell))) +
            filter.grid().terrain().penalties[lattice.node_at(cell)];
  }
  end_ = lattice.node_at(exit);
  cells_ = cells;
  cost_ = cost;
}

void Escape::prepend_to(Query<NodeId>& query) const {
  if (cells_.empty()) return;
  query.path.resize(query.path.size() + cells_.size());
  std::ranges::copy_backward(std::span(query.path).first(query.path.size() - cells_.size()), query.path.end());
  std::ranges::copy(cells_, query.path.begin());
  query.outcome.cost += cost_;
  // Another way out might have led on more cheaply.
  query.outcome.optimal = false;
}

}  // namespace wayfront
