#include "wayfront/queries/path_forms.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "wayfront/error.hpp"
#include "wayfront/queries/straight_walk.hpp"

namespace wayfront {
namespace {

// Two costs that differ by no more than this factor differ by rounding.
constexpr double kSameCost = 1 + 1e-13;

double link_cost(Grid& grid, NodeId from, NodeId to) {
  double cheapest = kInfinity;
  for (const LinkArc& arc : grid.link_arcs(Travel::forwards).from(from)) {
    if (arc.to == to) cheapest = std::min(cheapest, arc.cost + grid.terrain().penalties[to]);
  }
  return cheapest;
}

// For a point that is not an end of the path.
bool must_stay(Grid& grid, const NodeId* point, std::span<const NodeId> stops) {
  for (const NodeId stop : stops) {
    if (stop == *point) return true;
  }
  return link_cost(grid, point[-1], point[0]) < kInfinity || link_cost(grid, point[0], point[1]) < kInfinity;
}

// The neighbour that lies straight on from a step, or `kNoNode`.
NodeId straight_on(const Lattice& lattice, NodeId from, NodeId to) {
  const Cell cell = lattice.cell_of(to);
  NodeId onward = kNoNode;
  for_each_direction(lattice.neighbours(cell), [&](Direction direction) {
    const Cell next = step(cell, direction);
    if (lattice.contains(next) && goes_straight_on(lattice, lattice.cell_of(from), cell, next)) {
      onward = lattice.node_at(next);
    }
  });
  return onward;
}

}  // namespace

void keep_turns(Grid& grid, std::vector<NodeId>& path, std::span<const NodeId> stops) {
  const Lattice& lattice = grid.lattice();
  std::size_t kept = 0;
  NodeId pending = path[0];
  // Each point is written one turn late, so that the next can still see what came before it.
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (i + 1 < path.size() && !must_stay(grid, &path[i], stops) &&
        straight_on(lattice, path[i - 1], path[i]) == path[i + 1]) {
      continue;
    }
    path[kept++] = std::exchange(pending, path[i]);
  }
  path[kept] = pending;
  path.resize(kept + 1);
}

double smooth(const GridFilter& filter, std::vector<NodeId>& path, std::span<const NodeId> stops,
              Workspace& workspace) {
  filter.check(path);
  // Of the way into each point, negated if the point must stay.
  std::vector<double>& costs = workspace.numbers;
  costs.resize(path.size());
  for (std::size_t i = 1; i < path.size(); ++i) {
    const NodeId from = path[i - 1];
    const double cost = std::min(line_cost(filter, from, path[i]), link_cost(filter.grid(), from, path[i]));
    if (cost == kInfinity || !filter.fits(from) || !filter.fits(path[i])) {
      refuse(ErrorCode::invalid_argument, {"The path cannot be walked from ", filter.lattice().cell_of(from), " to ",
                                           filter.lattice().cell_of(path[i]), "."});
    }
    costs[i] = i + 1 == path.size() || must_stay(filter.grid(), &path[i], stops) ? -cost : cost;
  }

  // A point that was dropped may free the one before it, so the passes go on until one drops none.
  double total = 0;
  for (std::size_t size = 0; path.size() > 1 && size != path.size();) {
    size = path.size();
    total = 0;
    std::size_t kept = 0;
    for (std::size_t anchor = 0, limit = 0; anchor + 1 < size;) {
      while (limit <= anchor || !std::signbit(costs[limit])) ++limit;
      std::size_t reached = anchor + 1;
      double cost = std::abs(costs[reached]);
      const auto reaches = [&](std::size_t point) {
        const double line = line_cost(filter, path[kept], path[point]);
        double old = cost;
        for (std::size_t i = reached + 1; i <= point && line < kInfinity; ++i) old += std::abs(costs[i]);
        if (line > old * kSameCost) return false;
        reached = point;
        cost = line;
        return true;
      };
      // Trying each point in turn would take quadratic time on a long line. The stride doubles, and halves on failure.
      for (std::size_t stride = reaches(limit) ? 0 : 1; stride > 0;) {
        stride = reached + stride < limit && reaches(reached + stride) ? 2 * stride : stride / 2;
      }
      path[++kept] = path[reached];
      costs[kept] = std::copysign(cost, costs[reached]);
      total += cost;
      anchor = reached;
    }
    path.resize(kept + 1);
  }
  return total;
}

void give_form(const GridFilter& filter, const Escape& escape, Query<NodeId>& query, bool is_any_angle,
               Workspace& workspace) {
  const std::span<const NodeId> waypoints = std::span(query.stops).subspan(1, query.stops.size() - 2);
  if (query.options.path_form == PathForm::smooth) {
    query.outcome.cost = smooth(filter, query.path, waypoints, workspace);
    query.outcome.optimal = false;
  }
  escape.prepend_to(query);
  if (query.options.path_form == PathForm::corners && !is_any_angle) keep_turns(filter.grid(), query.path, waypoints);
}

// A breadth-first search back from the end, in which one move is a whole straight stretch of some cheapest path.
void append_straightest(const GridFilter& filter, Nodes<WideRecord> searched, NodeId start, NodeId last,
                        Workspace& workspace, std::vector<NodeId>& path) {
  const Lattice& lattice = filter.lattice();
  // A record's g is the number of stretches to the end, and its parent is where the first of them ends.
  const Nodes<WideRecord> found = workspace.fresh_nodes<WideRecord>(filter.node_count, 1);
  const auto for_each_cheapest_way_in = [&](NodeId node, FunctionRef<void(NodeId, Direction)> visit) {
    filter.for_each_move(node, Travel::backwards, [&](NodeId before, double cost, Direction direction) {
      const WideRecord& record = searched[before];
      if (record.is_seen(searched.mark) && record.g() + cost <= searched[node].g() * kSameCost)
        visit(before, direction);
    });
  };
  std::vector<NodeId>& queue = workspace.queue;
  queue.clear();
  queue.push_back(last);
  found[last].open(found.mark, 0, kNoNode, kNoDirection);
  for (std::size_t i = 0; !found[start].is_seen(found.mark); ++i) {
    const NodeId corner = queue[i];
    const double stretches = found[corner].g() + 1;
    for_each_cheapest_way_in(corner, [&](NodeId node, Direction direction) {
      // A node with fewer stretches has its own turn to look this way.
      for (NodeId after = corner; !found[node].is_seen(found.mark) || found[node].g() == stretches;) {
        if (!found[node].is_seen(found.mark)) {
          found[node].open(found.mark, stretches, corner, direction);
          queue.push_back(node);
        }
        const NodeId wanted = direction == kNoDirection ? kNoNode : straight_on(lattice, after, node);
        after = node;
        for_each_cheapest_way_in(after, [&](NodeId before, Direction way) {
          if (before != wanted || way == kNoDirection) return;
          node = before;
          direction = way;
        });
        if (node == after) break;
      }
    });
  }

  path.push_back(start);
  for (NodeId node = start; node != last;) {
    const WideRecord& stretch = found[node];
    NodeId next =
        stretch.direction() == kNoDirection ? stretch.parent() : node + lattice.offset(opposite(stretch.direction()));
    for (; node != stretch.parent(); next = straight_on(lattice, std::exchange(node, next), path.back())) {
      path.push_back(next);
    }
  }
}

}  // namespace wayfront
