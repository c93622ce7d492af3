// The part of a distance field that runs for every cell, and so is built for speed.
#include <algorithm>
#include <cmath>

#include "wayfront/base/limits.hpp"
#include "wayfront/error.hpp"
#include "wayfront/indexes/pruning.hpp"
#include "wayfront/queries/distance_field.hpp"

namespace wayfront {
namespace {

// An entry of a bucket is a cell, and below it the direction by which it was reached.
constexpr unsigned kDirectionBits = 4;
// Buckets are a little narrower than the cheapest move, to allow for rounding.
constexpr double kBucketsPerStep = 1.001;

}  // namespace

void DistanceField::seed(const QueryFilter& filter, const FieldRequest& request) {
  distances.resize(filter.node_count);
  next.resize(filter.node_count);
  std::ranges::fill(distances, kInfinity);
  std::ranges::fill(next, kNoNode);
  for (std::size_t i = 0; i < request.goals.size(); ++i) {
    const NodeId goal = request.goals[i];
    const double value = i < request.values.size() ? request.values[i] : 0;
    if (!(std::abs(value) <= kMaxEdgeCost)) {
      refuse(ErrorCode::invalid_option, {"values[", i, "] must be from -1e15 to 1e15, not ", value, "."});
    }
    if (value <= request.max_cost && filter.fits(goal)) distances[goal] = std::min(distances[goal], value);
  }
}

// Dial's algorithm. No move stays within a bucket, so the cells in one cannot improve each other, and need no order.
// With no goal to test and no path to trace, it writes straight into the field, and skips the search loop's records.
bool DistanceField::sweep(Grid& grid, const FieldRequest& request) {
  const Lattice& lattice = grid.lattice();
  const Passages& passages = grid.passages();
  double lowest = kInfinity;
  double highest = -kInfinity;
  for (const NodeId goal : request.goals) {
    if (distances[goal] == kInfinity) continue;
    lowest = std::min(lowest, distances[goal]);
    highest = std::max(highest, distances[goal]);
  }
  const auto [least, most] = grid.cost_range();
  const double diagonal = lattice.length(kSouthEast);
  const double scale = kBucketsPerStep / least;
  if (!grid.links().empty() || passages.has_arrows() ||
      std::max(most * diagonal, highest - lowest) * scale > kBucketCount - 2) {
    return false;
  }

  // On even squares most moves are pruned. Elsewhere `costs` is read, of the cell that the unit enters.
  const bool prunes = grid.is_even() && lattice.rules().shape == Shape::square && diagonal <= kLongestPrunedDiagonal;
  const Pruning* const pruning = prunes ? &pruning_of<Pruning::Rule::two_steps>(grid) : nullptr;
  const double* const costs = least == most ? nullptr : grid.costs().data();
  const bool charges_next = costs != nullptr && request.outward;
  const std::uint8_t* const exits = passages.exits();
  const double max_cost = request.max_cost;
  double* const distance = distances.data();
  NodeId* const towards = next.data();
  std::size_t waiting = 0;
  const auto file = [&](NodeId node, Direction arrival, double g) WAYFRONT_INLINE {
    const auto bucket = static_cast<std::uint32_t>(static_cast<std::int64_t>((g - lowest) * scale));
    buckets_[bucket % kBucketCount].push((node << kDirectionBits) | arrival);
    ++waiting;
  };
  for (Stack<NodeId>& bucket : buckets_) bucket.truncate(0);
  for (const NodeId goal : request.goals) {
    if (distance[goal] != kInfinity) file(goal, kNoDirection, distance[goal]);
  }

  for (std::uint32_t current = 0; waiting > 0; ++current) {
    Stack<NodeId>& bucket = buckets_[current % kBucketCount];
    for (std::size_t i = 0; i < bucket.size(); ++i) {
      const NodeId node = bucket[i] >> kDirectionBits;
      const Direction arrival = bucket[i] % (1U << kDirectionBits);
      const NodeId parent = node - lattice.offset(arrival);
      // It has been reached more cheaply since, and filed again.
      if (towards[node] != (arrival == kNoDirection ? kNoNode : parent)) continue;
      const double so_far = distance[node];
      const double here = costs == nullptr ? least : costs[node];
      const Directions worth = pruning == nullptr ? kAllDirections : pruning->worth_making(0, arrival, exits[parent]);
      for_each_direction(exits[node] & worth, [&](Direction direction) WAYFRONT_INLINE {
        const NodeId neighbour = node + lattice.offset(direction);
        const double g =
            so_far + ((direction < kStraightCount ? 1 : diagonal) * (charges_next ? costs[neighbour] : here));
        if (g >= distance[neighbour] || g > max_cost) return;
        distance[neighbour] = g;
        towards[neighbour] = node;
        file(neighbour, direction, g);
      });
    }
    waiting -= bucket.size();
    bucket.truncate(0);
  }
  return true;
}

}  // namespace wayfront
