#include "wayfront/policies/goal_set.hpp"

#include <algorithm>
#include <cmath>

namespace wayfront {
namespace {

constexpr std::size_t kMostBeacons = 16;

}  // namespace

GoalSet::GoalSet(const QueryFilter& filter, std::span<const NodeId> goals, double squared_range,
                 std::optional<Heuristic> heuristic, double factor, Workspace& workspace)
    : filter_(&filter),
      goals_(goals),
      beacons_(goals),
      squared_range_(squared_range),
      heuristic_(heuristic),
      factor_(factor) {
  if (goals.size() > kMostBeacons) {
    workspace.goals.assign(goals, filter.node_count);
    members_ = &workspace.goals;
  }
  if (goals.size() > kMostBeacons && (!heuristic || heuristic == Heuristic::zero)) {
    beacons_ = goals.first(1);
    for (const NodeId goal : goals) slack_ = std::max(slack_, filter.estimate(goal, goals[0], heuristic));
  }
  // No named heuristic that can be admissible is more than this many times the straight line.
  constexpr double kSteepestNamed = 2;
  if (squared_range > 0) {
    slack_ += (heuristic ? kSteepestNamed : filter.steepness) * (std::sqrt(squared_range) + filter.extent);
  }
}

bool GoalSet::is_met_by(NodeId node) const {
  if (squared_range_ > 0) return remoteness(node) <= squared_range_;
  if (members_ != nullptr) return members_->has(node);
  return std::ranges::any_of(goals_, [node](NodeId goal) { return goal == node; });
}

double GoalSet::estimate(NodeId node) const {
  double least = kInfinity;
  for (const NodeId beacon : beacons_) least = std::min(least, filter_->estimate(node, beacon, heuristic_));
  if (delay_ > 0 && is_met_by(node)) return delay_;
  return least > slack_ ? factor_ * (least - slack_) : 0;
}

double squared_distance_to_nearest(const QueryFilter& filter, NodeId node, std::span<const NodeId> goals) {
  double least = kInfinity;
  for (const NodeId goal : goals) least = std::min(least, filter.squared_distance(node, goal));
  return least;
}

}  // namespace wayfront
