#include "wayfront/policies/grid/goal_cells.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "wayfront/policies/goal_set.hpp"

namespace wayfront {

bool GoalCells::are_too_many(const Query<NodeId>& query) {
  constexpr double kMostListed = 2048;
  const double side = query.options.range == 0 ? 1 : (2 * query.options.range) + query.unit.size;
  return static_cast<double>(std::max<std::size_t>(query.goals.size(), 1)) * side * side > kMostListed;
}

void GoalCells::aim(const GridFilter& filter, const Constraints& constraints, NodeId from, bool lists,
                    bool keeps_unreachable) {
  filter_ = &filter;
  goals_ = constraints.goals;
  squared_range_ = constraints.squared_range;
  const double range = std::sqrt(squared_range_);
  reach_ = filter.reach_of(range);
  are_listed_ = lists;
  list_.clear();
  box_count_ = 0;
  members_.assign(lists ? std::span<const NodeId>() : goals_, filter.node_count);
  if (!lists) {
    for (const NodeId goal : goals_)
      bound(goal, range == 0 ? 0 : reach_ + filter.unit().size - 1, range == 0 ? 0 : reach_);
    return;
  }
  const auto list = [&](NodeId node) {
    if (members_.has(node) || !filter.fits(node) || !(keeps_unreachable || filter.may_connect(from, node))) return;
    members_.add(node);
    list_.push_back(node);
    bound(node, 0, 0);
  };
  if (range > 0 && remoteness(from) <= squared_range_) return list(from);
  // Without links, no step comes further than this into the range.
  const double inner = range > 2 && filter.grid().links().empty() ? (range - 2) * (range - 2) : 0;
  for (const NodeId goal : goals_) {
    if (range == 0) {
      list(goal);
      continue;
    }
    static_cast<void>(filter.for_each_near(goal, range, [&](NodeId node) {
      const double squared = filter.squared_distance(node, goal);
      if (squared >= inner && squared <= squared_range_) list(node);
    }));
  }
}

// The box that it would leave the smallest takes it, unless that would be too long and there is room for another.
void GoalCells::bound(NodeId node, int before, int after) {
  constexpr int kLongestSide = 16;
  const Axes axes = filter_->lattice().axes(filter_->lattice().cell_of(node));
  Bounds own{};
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    own.low[axis] = axes[axis] - before;
    own.high[axis] = axes[axis] + after;
  }
  int least = box_count_ < boxes_.size() ? kLongestSide + before + after : std::numeric_limits<int>::max();
  std::size_t chosen = box_count_;
  Bounds best = own;
  for (std::size_t i = 0; i < box_count_; ++i) {
    Bounds joined{};
    int longest = 0;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      joined.low[axis] = std::min(own.low[axis], boxes_[i].low[axis]);
      joined.high[axis] = std::max(own.high[axis], boxes_[i].high[axis]);
      longest = std::max(longest, joined.high[axis] - joined.low[axis]);
    }
    if (longest >= least) continue;
    least = longest;
    chosen = i;
    best = joined;
  }
  boxes_[chosen] = best;
  box_count_ = std::max(box_count_, chosen + 1);
}

bool GoalCells::is_met_by(NodeId node) const {
  if (are_listed_ || squared_range_ == 0) return members_.has(node);
  if (estimate(node, 1, 1) > 0) return false;
  const Lattice& lattice = filter_->lattice();
  const Cell cell = lattice.cell_of(node);
  const auto [first, last] = lattice.widened({cell, cell}, reach_, reach_ + filter_->unit().size - 1);
  for (int y = first.y; y <= last.y; ++y) {
    const NodeId end = lattice.node_at({last.x, y});
    for (NodeId goal = lattice.node_at({first.x, y}); (goal = members_.first_from(goal, end)) <= end; ++goal) {
      if (filter_->squared_distance(node, goal) <= squared_range_) return true;
    }
  }
  return false;
}

double GoalCells::estimate(NodeId node, double straight, double diagonal) const {
  const Lattice& lattice = filter_->lattice();
  const OpenDistance<double> open{lattice.rules().shape, straight, diagonal};
  const Axes axes = lattice.axes(lattice.cell_of(node));
  double least = box_count_ == 0 ? 0 : kInfinity;
  for (std::size_t i = 0; i < box_count_; ++i) {
    const auto gap = [&](std::size_t axis) WAYFRONT_INLINE {
      return std::max(boxes_[i].low[axis] - axes[axis], 0) + std::max(axes[axis] - boxes_[i].high[axis], 0);
    };
    const double distance = open.across(gap(0), gap(1), gap(2));
    if (distance < least) least = distance;
  }
  return least;
}

double GoalCells::remoteness(NodeId node) const { return squared_distance_to_nearest(*filter_, node, goals_); }

}  // namespace wayfront
