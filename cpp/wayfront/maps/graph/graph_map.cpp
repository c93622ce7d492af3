#include "wayfront/maps/graph/graph_map.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "wayfront/base/limits.hpp"
#include "wayfront/error.hpp"

namespace wayfront {
namespace {

bool is_coordinate(double value) { return std::abs(value) <= kMaxCoordinate; }

}  // namespace

GraphMap::GraphMap(std::uint32_t node_count, EdgeList edges, std::vector<Position> positions)
    : node_count_(node_count), edges_(std::move(edges)), positions_(std::move(positions)) {
  check_nodes();
  check_edges();
  std::vector<double>& costs = edges_.cost;
  // Dividing by -0 would give an overestimate below zero.
  for (double& cost : costs) cost = std::abs(cost);
  directed_ = std::ranges::any_of(edges_.one_way, [](std::uint8_t flag) { return flag != 0; });
  equal_costs_ = std::ranges::adjacent_find(costs, std::not_equal_to{}) == costs.end();
  const double total = std::accumulate(costs.begin(), costs.end(), 0.0);
  if (total > 0) mean_cost_ = total / static_cast<double>(costs.size());
  if (!costs.empty() && std::ranges::all_of(costs, [](double cost) { return cost == std::floor(cost); })) {
    dearest_whole_cost_ = std::ranges::max(costs);
  }
  forwards_ = pack(Travel::forwards);
}

void GraphMap::check_nodes() const {
  if (node_count_ > kMaxGraphNodes || edges_.from.size() > kMaxGraphEdges) {
    refuse(ErrorCode::too_large, {"A graph has at most ", kMaxGraphNodes, " nodes and ", kMaxGraphEdges, " edges."});
  }
  if (node_count_ == 0 || (!positions_.empty() && positions_.size() != node_count_)) {
    refuse(ErrorCode::invalid_map, {"A graph needs at least one node, and positions for all of them or for none."});
  }
  for (NodeId node = 0; node < positions_.size(); ++node) {
    const auto [x, y] = positions_[node];
    if (is_coordinate(x) && is_coordinate(y)) continue;
    refuse(ErrorCode::invalid_map, {"Position ", node, ", ", {x, y}, ", must be within ±1e15."});
  }
}

void GraphMap::check_edges() const {
  const std::size_t count = edges_.from.size();
  if (edges_.to.size() != count || edges_.cost.size() != count || edges_.one_way.size() != count) {
    refuse(ErrorCode::invalid_map, {"The arrays of a graph's edges must have the same length."});
  }
  for (std::uint32_t i = 0; i < count; ++i) {
    const NodeId last = std::max(edges_.from[i], edges_.to[i]);
    if (last >= node_count_) {
      refuse(ErrorCode::outside_map,
             {"Edge ", i, " ends at node ", last, ", but the nodes are 0 to ", node_count_ - 1, "."});
    }
    const double cost = edges_.cost[i];
    if (!(cost >= 0) || cost > kMaxEdgeCost) {
      refuse(ErrorCode::invalid_cost, {"Edge ", i, " must cost from 0 to 1e15, not ", cost, "."});
    }
  }
}

Adjacency GraphMap::pack(Travel travel) const {
  const auto for_each_arc = [&](auto visit) {
    for (std::size_t i = edges_.from.size(); i-- > 0;) {
      const bool two_way = edges_.one_way[i] == 0;
      if (two_way || travel == Travel::forwards) visit(edges_.from[i], edges_.to[i], edges_.cost[i]);
      if (two_way || travel == Travel::backwards) visit(edges_.to[i], edges_.from[i], edges_.cost[i]);
    }
  };
  // A counting sort: `first` holds each node's end, and falls to its beginning as the arcs are placed, last to first.
  Adjacency packed;
  packed.first.resize(std::size_t{node_count_} + 1);
  for_each_arc([&](NodeId from, NodeId /*to*/, double /*cost*/) { ++packed.first[from]; });
  std::partial_sum(packed.first.begin(), packed.first.end(), packed.first.begin());
  packed.target.resize(packed.first.back());
  packed.cost.resize(packed.first.back());
  for_each_arc([&](NodeId from, NodeId to, double cost) {
    const std::uint32_t arc = --packed.first[from];
    packed.target[arc] = to;
    packed.cost[arc] = cost;
  });
  return packed;
}

const Adjacency& GraphMap::adjacency(Travel travel) {
  if (travel == Travel::forwards || !directed_) return forwards_;
  if (!backwards_) backwards_ = pack(Travel::backwards);
  return *backwards_;
}

double GraphMap::path_cost(std::span<const NodeId> path) const {
  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    double cheapest = kInfinity;
    for (std::uint32_t arc = forwards_.first[path[i - 1]]; arc < forwards_.first[path[i - 1] + 1]; ++arc) {
      if (forwards_.target[arc] == path[i]) cheapest = std::min(cheapest, forwards_.cost[arc]);
    }
    total += cheapest;
  }
  return total;
}

}  // namespace wayfront
