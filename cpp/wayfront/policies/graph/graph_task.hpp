#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "wayfront/base/inline.hpp"
#include "wayfront/indexes/graph.hpp"
#include "wayfront/maps/named_distance.hpp"
#include "wayfront/policies/landmarks.hpp"
#include "wayfront/policies/move_bounds.hpp"
#include "wayfront/policies/plan.hpp"
#include "wayfront/policies/query_filter.hpp"
#include "wayfront/policies/shortest_path_tree.hpp"

namespace wayfront {

struct GraphExpander {
  using Record = WideRecord;

  const std::uint32_t* first;
  const NodeId* target;
  const double* cost;
  ArcBounds bounds{};

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const WideRecord& /*record*/, Reach reach) const {
    for (std::uint32_t arc = first[node], end = first[node + 1]; arc < end; ++arc) {
      if (!bounds.rule_out(arc)) reach(target[arc], cost[arc], kNoDirection);
    }
  }

  [[nodiscard]] static NodeId parent(NodeId /*node*/, const WideRecord& record) { return record.parent(); }
};

struct GraphGoal {
  NodeId goal;
  // Null for a graph that has none.
  const Position* positions;
  Heuristic heuristic;
  double factor;
  LandmarkEstimate landmarks{};
  double weight = 1;

  [[nodiscard]] bool is_met_by(NodeId node) const { return node == goal; }

  [[nodiscard]] WAYFRONT_INLINE double estimate(NodeId node) const {
    const double straight = factor == 0 ? 0 : factor * distance_from(node);
    return landmarks.exists() ? std::max(straight, weight * landmarks.from(node)) : straight;
  }

  [[nodiscard]] WAYFRONT_INLINE double distance_from(NodeId node) const {
    if (heuristic == Heuristic::euclidean) return std::sqrt(remoteness(node));
    return named_distance(heuristic, positions[node], positions[goal]);
  }

  [[nodiscard]] double remoteness(NodeId node) const {
    return positions == nullptr ? 0 : squared_distance(positions[node], positions[goal]);
  }
};

// One segment's search on a graph, as it is asked for. It is its own view.
struct GraphTask {
  using Record = WideRecord;
  // Few edges raise the priority by more than this many mean edges, and those few are only filed more slowly.
  static constexpr double kRiseInEdges = 12;

  Graph& graph;
  const Plan& plan;
  Workspace& workspace;
  NodeId from;
  NodeId to;
  // Null for the way to one node with no obstacles.
  const Constraints* constraints = nullptr;

  [[nodiscard]] Launch launch() const { return {workspace, from, graph.node_count(), 1, plan.rules}; }
  [[nodiscard]] double rise() const { return kRiseInEdges * graph.mean_cost(); }

  [[nodiscard]] GraphExpander full_expander(Travel travel) const {
    const Adjacency& arcs = graph.adjacency(travel);
    return {arcs.first.data(), arcs.target.data(), arcs.cost.data()};
  }

  [[nodiscard]] GraphExpander expander() const {
    GraphExpander bounded = full_expander(Travel::forwards);
    if (plan.bounds() != nullptr) {
      bounded.bounds = {*plan.bounds(), bounded.first[graph.node_count()], to};
    }
    return bounded;
  }

  // The default is the straight line, priced as on the edge that covers the most distance for its cost.
  [[nodiscard]] GraphGoal goal(NodeId target, Travel /*travel*/) const {
    const Heuristic heuristic = plan.heuristic.value_or(Heuristic::euclidean);
    const double most = overestimate(graph, heuristic);
    // A free edge prices the line at nothing. Greedy search promises no cheapest path, and keeps its sense of
    // direction.
    const bool is_unscaled = plan.heuristic || (plan.traits.priority == Priority::h && most == kInfinity);
    const double factor = is_unscaled ? plan.weight : plan.weight / most;
    GraphGoal aim{target, graph.positions().empty() ? nullptr : graph.positions().data(), heuristic,
                  most == 0 ? 0 : factor};
    if (plan.landmarks() != nullptr) {
      aim.landmarks = {*plan.landmarks(), graph.node_count(), 1, target};
      aim.weight = plan.weight;
    }
    return aim;
  }
};

// The loop, expanding in exact order of the plan's priority.
Segment<NodeId>& start_in_order(const GraphTask& task);

void grow_tree(Graph& graph, NodeId root, Travel travel, Workspace& workspace, ShortestPathTree& tree);

}  // namespace wayfront
