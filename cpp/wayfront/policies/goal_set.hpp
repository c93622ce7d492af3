#pragma once

#include <optional>
#include <span>

#include "wayfront/policies/query_filter.hpp"

namespace wayfront {

double squared_distance_to_nearest(const QueryFilter& filter, NodeId node, std::span<const NodeId> goals);

// The goal policy for several goals, each of which may be met from a distance.
class GoalSet {
 public:
  // `squared_range` is 0 if only the goals themselves will do. `factor` multiplies the estimate.
  GoalSet(const QueryFilter& filter, std::span<const NodeId> goals, double squared_range,
          std::optional<Heuristic> heuristic, double factor, Workspace& workspace);

  // Has a goal wait in the frontier for the nodes that tie with it.
  void delay_by(double delay) { delay_ = delay; }

  [[nodiscard]] bool is_met_by(NodeId node) const;
  [[nodiscard]] double estimate(NodeId node) const;
  [[nodiscard]] double remoteness(NodeId node) const { return squared_distance_to_nearest(*filter_, node, goals_); }

 private:
  const QueryFilter* filter_;
  std::span<const NodeId> goals_;
  // The goals that the estimate is taken to. Of very many, only the first, with a slack that covers the others.
  std::span<const NodeId> beacons_;
  // Null unless there are very many.
  const NodeBits* members_ = nullptr;
  double squared_range_;
  std::optional<Heuristic> heuristic_;
  double factor_;
  // The most that the estimate to a beacon can be from a node that meets the goal.
  double slack_ = 0;
  double delay_ = 0;
};

}  // namespace wayfront
