#include "wayfront/policies/query_filter.hpp"

#include <algorithm>
#include <utility>

#include "wayfront/error.hpp"

namespace wayfront {

QueryFilter::QueryFilter(std::uint32_t count, const Unit& unit, Workspace& workspace) : node_count(count) {
  if (unit.obstacles.empty()) return;
  check(unit.obstacles);
  obstacles_ = &workspace.obstacles;
  obstacles_->assign(unit.obstacles, count);
}

void QueryFilter::check(std::span<const NodeId> nodes) const { check_nodes(nodes, node_count); }

double QueryFilter::path_cost(std::span<const NodeId> path) {
  const bool rounded = std::exchange(rounds, false);
  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    double cheapest = kInfinity;
    for_each_move(path[i - 1], Travel::forwards, [&](NodeId next, double cost, Direction /*direction*/) {
      if (next == path[i]) cheapest = std::min(cheapest, cost);
    });
    total += cheapest;
  }
  rounds = rounded;
  return total;
}

bool QueryFilter::for_each_near(NodeId node, double distance, FunctionRef<void(NodeId)> visit) const {
  if (distance == 0) visit(node);
  for (NodeId other = 0; other < node_count && distance > 0; ++other) visit(other);
  return distance > 0;
}

}  // namespace wayfront
