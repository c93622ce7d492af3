#include "wayfront/policies/query_filter.hpp"

#include "wayfront/error.hpp"

namespace wayfront {

QueryFilter::QueryFilter(std::uint32_t count, const Unit& unit, Workspace& workspace) : node_count(count), unit_(unit) {
  if (unit.obstacles.empty()) return;
  check(unit.obstacles);
  obstacles_ = &workspace.obstacles;
  obstacles_->assign(unit.obstacles, count);
}

void QueryFilter::check(std::span<const NodeId> nodes) const { check_nodes(nodes, node_count); }

void QueryFilter::for_each_way_out(FunctionRef<void(NodeId, NodeId, double)> visit) const {
  for (const NodeId node : unit_.obstacles) {
    for_each_move(node, Travel::forwards,
                  [&](NodeId next, double cost, Direction /*direction*/) { visit(node, next, cost); });
  }
}

bool QueryFilter::for_each_near(NodeId node, double distance, FunctionRef<void(NodeId)> visit) const {
  if (distance == 0) visit(node);
  for (NodeId other = 0; other < node_count && distance > 0; ++other) visit(other);
  return distance > 0;
}

}  // namespace wayfront
