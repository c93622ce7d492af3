#include "wayfront/indexes/node_map.hpp"

#include <algorithm>

namespace wayfront {

bool NodeMap::is_symmetric() const {
  if (graph_ != nullptr) return !graph_->is_directed();
  const auto [least, most] = grid_->cost_range();
  return least == most && !grid_->passages().has_arrows() && std::ranges::none_of(grid_->links(), &Link::one_way);
}

double NodeMap::cheapest_move(NodeId node) const {
  double cheapest = kInfinity;
  if (graph_ != nullptr) {
    const Adjacency& arcs = graph_->adjacency(Travel::forwards);
    for (std::uint32_t arc = arcs.first[node]; arc < arcs.first[node + 1]; ++arc)
      cheapest = std::min(cheapest, arcs.cost[arc]);
    return cheapest;
  }
  for_each_direction(grid_->passages().exits()[node], [&](Direction direction) {
    cheapest = std::min(cheapest, grid_->terrain()[node + grid_->lattice().offset(direction)]);
  });
  for (const LinkArc& arc : grid_->link_arcs(Travel::forwards).from(node)) cheapest = std::min(cheapest, arc.cost);
  return cheapest;
}

}  // namespace wayfront
