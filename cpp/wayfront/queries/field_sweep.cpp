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

// Dial's algorithm. No move stays within a bucket, so the cells in one cannot improve each other, and need no order.
// With no goal to test and no path to trace, it writes straight into the field, and skips the search loop's records.
// A cell that is too far ahead for the ring of buckets waits in the heap, as the goals do.
bool DistanceField::sweep(Grid& grid, bool outward, double max_cost, Work& work) {
  const Lattice& lattice = grid.lattice();
  const auto [least, most] = grid.cost_range();
  const double diagonal = lattice.length(kSouthEast);
  const double scale = kBucketsPerStep / least;
  // On even squares most moves are pruned. Elsewhere `costs` is read, of the cell that the unit enters.
  const bool prunes = grid.is_even() && lattice.rules().shape == Shape::square && diagonal <= kLongestPrunedDiagonal;
  const Pruning* const pruning = prunes ? &pruning_of<Pruning::Rule::two_steps>(grid) : nullptr;
  const double* const costs = least == most ? nullptr : grid.costs().data();
  const Penalties penalties = grid.terrain().penalties;
  const bool charges_next = outward && (costs != nullptr || penalties.cells != nullptr);
  const std::uint8_t* const exits = grid.passages().exits();
  double* const distance = distances.data();
  NodeId* const towards = next.data();
  const auto cost_of = [&](NodeId node) WAYFRONT_INLINE { return costs == nullptr ? least : costs[node]; };

  while (in_buckets_ > 0 || !waiting_.empty()) {
    if (work.is_spent()) return false;
    if (in_buckets_ == 0) {
      lowest_ = waiting_.top().priority;
      current_ = 0;
    }
    Stack<NodeId>& bucket = buckets_[current_ % kBucketCount];
    const double lowest = lowest_;
    const double horizon = current_ + (kBucketCount - 1.0);
    std::size_t filed = 0;
    for (; !waiting_.empty() && (waiting_.top().priority - lowest) * scale < current_ + 1.0;
         waiting_.pop(), --work.left) {
      if (waiting_.top().priority != distance[waiting_.top().node()]) continue;
      bucket.push((waiting_.top().node() << kDirectionBits) | kNoDirection);
      ++filed;
    }
    std::size_t i = position_;
    const auto end = static_cast<std::size_t>(std::clamp<std::int64_t>(work.left, 1, kMaxGridSide)) + i;
    for (; i < bucket.size() && i < end; ++i) {
      const NodeId node = bucket[i] >> kDirectionBits;
      const Direction arrival = bucket[i] % (1U << kDirectionBits);
      const NodeId parent = node - lattice.offset(arrival);
      // It has been reached more cheaply since, and filed again.
      if (towards[node] != parent && arrival != kNoDirection) continue;
      const double so_far = distance[node] + (outward ? 0 : penalties[node]);
      const double here = cost_of(node);
      const Directions worth = pruning == nullptr ? kAllDirections : pruning->worth_making(0, arrival, exits[parent]);
      for_each_direction(exits[node] & worth, [&](Direction direction) WAYFRONT_INLINE {
        const NodeId neighbour = node + lattice.offset(direction);
        const double length = direction < kStraightCount ? 1 : diagonal;
        const double g = so_far + (charges_next ? (length * cost_of(neighbour)) + penalties[neighbour] : length * here);
        if (g >= distance[neighbour] || g > max_cost) return;
        distance[neighbour] = g;
        towards[neighbour] = node;
        const double slot = (g - lowest) * scale;
        if (slot >= horizon) [[unlikely]]
          return wait_at(neighbour);
        buckets_[static_cast<std::uint32_t>(static_cast<std::int64_t>(slot)) % kBucketCount].push(
            (neighbour << kDirectionBits) | direction);
        ++filed;
      });
    }
    in_buckets_ += filed;
    work.left -= static_cast<std::int64_t>(i - position_);
    position_ = static_cast<std::uint32_t>(i);
    if (i < bucket.size()) continue;
    in_buckets_ -= bucket.size();
    bucket.truncate(0);
    position_ = 0;
    ++current_;
  }
  return true;
}

}  // namespace wayfront
