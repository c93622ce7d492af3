#include "wayfront/queries/distance_field.hpp"

#include <algorithm>
#include <cmath>

#include "wayfront/base/limits.hpp"
#include "wayfront/error.hpp"

namespace wayfront {

void DistanceField::fill(const QueryFilter& filter, Grid* grid, const FieldRequest& request) {
  check_values(request.values);
  Work all;
  begin();
  advance(filter, grid, request, all);
}

void DistanceField::begin() {
  stage_ = Stage::clear;
  distances.clear();
  next.clear();
  waiting_.clear();
  forgotten_.clear();
  for (Stack<NodeId>& bucket : buckets_) bucket.truncate(0);
  in_buckets_ = position_ = pushes_ = 0;
}

bool DistanceField::advance(const QueryFilter& filter, Grid* grid, const FieldRequest& request, Work& work) {
  // A cost that is the limit but for rounding is within it.
  const double max_cost = request.max_cost * (1 + 1e-12);
  if (stage_ == Stage::clear) {
    constexpr int kClearedPerUnit = 8;
    Work clearing{work.left * kClearedPerUnit};
    if (!clearing.grow(distances, filter.node_count, kInfinity) || !clearing.grow(next, filter.node_count, kNoNode))
      return false;
    stage_ = Stage::forget;
  }
  if (stage_ == Stage::forget) {
    if (grid != nullptr && !forget_dependants(grid->lattice(), work)) return false;
    seed(filter, request);
    stage_ = Stage::spread;
  }
  if (stage_ == Stage::spread) {
    const bool sweeps = grid != nullptr && grid->links().empty() && !grid->passages().has_arrows();
    if (!(sweeps ? sweep(*grid, request.outward, max_cost, work)
                 : spread(filter, request.outward ? Travel::forwards : Travel::backwards, max_cost, work)))
      return false;
    stage_ = Stage::turn_away;
  }
  if (request.flee > 0) {
    // Walking uphill would end in the nearest corner. Spreading the negated costs again makes a far refuge worth the
    // dash.
    const auto negate = [&](NodeId node) {
      if (distances[node] == kInfinity) return;
      distances[node] *= -request.flee;
      next[node] = kNoNode;
      wait_at(node);
    };
    if (stage_ == Stage::turn_away && !work.count_up(position_, filter.node_count, 1, negate)) return false;
    stage_ = Stage::spread_away;
    if (!spread(filter, Travel::backwards, kInfinity, work)) return false;
  }
  // A movement range has no place for the cells that others stand on.
  if (!request.outward) lead_off_obstacles(filter, request.flee > 0 ? kInfinity : max_cost);
  return true;
}

void DistanceField::seed(const QueryFilter& filter, const FieldRequest& request) {
  for (std::size_t i = 0; i < request.goals.size(); ++i) {
    const NodeId goal = request.goals[i];
    const double value = i < request.values.size() ? request.values[i] : 0;
    if (value > request.max_cost || value >= distances[goal] || !filter.fits(goal)) continue;
    distances[goal] = value;
    next[goal] = kNoNode;
    wait_at(goal);
  }
}

void check_values(std::span<const double> values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::abs(values[i]) <= kMaxEdgeCost) continue;
    refuse(ErrorCode::invalid_option, {"values[", i, "] must be from -1e15 to 1e15, not ", values[i], "."});
  }
}

// Straight moves are made first, so taking ties in their order keeps the ways from bowing.
[[gnu::noinline]] void DistanceField::wait_at(NodeId node) {
  waiting_.push({distances[node], (std::uint64_t{pushes_++} << 32U) | node});
}

bool DistanceField::spread(const QueryFilter& filter, Travel travel, double max_cost, Work& work) {
  const bool adds_nodes = stage_ != Stage::spread_away;
  for (; !waiting_.empty(); --work.left) {
    if (work.is_spent()) return false;
    const double so_far = waiting_.top().priority;
    const NodeId node = waiting_.pop();
    if (so_far != distances[node]) continue;
    filter.for_each_move(node, travel, [&](NodeId neighbour, double cost, Direction /*direction*/) {
      const double g = so_far + cost;
      if (g >= distances[neighbour] || g > max_cost || (!adds_nodes && distances[neighbour] == kInfinity)) return;
      distances[neighbour] = g;
      next[neighbour] = node;
      wait_at(neighbour);
    });
  }
  return true;
}

// No way leads on to an obstacle, so these places depend on the others and on each other, and nothing depends on them.
void DistanceField::lead_off_obstacles(const QueryFilter& filter, double max_cost) {
  ways_out_.clear();
  filter.for_each_way_out([&](NodeId from, NodeId to, double cost) { ways_out_.push_back({from, to, cost}); });
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (const auto [from, to, cost] : ways_out_) {
      if (distances[to] + cost >= distances[from] || distances[to] + cost > max_cost) continue;
      distances[from] = distances[to] + cost;
      next[from] = to;
      has_changed = true;
    }
  }
}

void DistanceField::forget(const Lattice& lattice, Area area) {
  stage_ = Stage::forget;
  area.for_each([&](Cell cell) { forget(lattice.node_at(cell)); });
}

void DistanceField::forget(NodeId node) {
  forgotten_.push_back(node);
  distances[node] = kInfinity;
  next[node] = kNoNode;
}

// The field spreads again from the cells around those that it forgets.
bool DistanceField::forget_dependants(const Lattice& lattice, Work& work) {
  for (; position_ < forgotten_.size(); ++position_, --work.left) {
    if (work.is_spent()) return false;
    const NodeId node = forgotten_[position_];
    lattice.around(lattice.cell_of(node), 1).for_each([&](Cell cell) {
      if (next[lattice.node_at(cell)] == node) forget(lattice.node_at(cell));
    });
  }
  for (; !forgotten_.empty(); forgotten_.pop_back(), --work.left) {
    if (work.is_spent()) return false;
    lattice.around(lattice.cell_of(forgotten_.back()), 1).for_each([&](Cell cell) {
      if (distances[lattice.node_at(cell)] != kInfinity) wait_at(lattice.node_at(cell));
    });
  }
  position_ = 0;
  return true;
}

}  // namespace wayfront
