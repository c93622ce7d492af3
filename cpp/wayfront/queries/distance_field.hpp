// Dijkstra maps: the cost between every node and the nearest of some goals, and the way to go.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "wayfront/base/stack.hpp"
#include "wayfront/base/work.hpp"
#include "wayfront/open_lists/heap.hpp"
#include "wayfront/policies/grid/grid_filter.hpp"

namespace wayfront {

struct FieldRequest {
  // Those where the unit does not fit are passed over.
  std::span<const NodeId> goals{};
  // What each goal starts at. Empty for 0.
  std::span<const double> values{};
  // Nodes that cost more are left out of reach.
  double max_cost = kInfinity;
  // Measures the way from the goals, and not to them.
  bool outward = false;
  // Above 0, the field leads away: each node in reach becomes a goal worth this many times its cost, negated.
  double flee = 0;
};

// Throws for one that is too large.
void check_values(std::span<const double> values);

// Reuse one, and it never allocates again. The filter's own places should be the goals.
class DistanceField {
 public:
  void fill(const QueryFilter& filter, const FieldRequest& request) { fill(filter, nullptr, request); }
  void fill(const GridFilter& filter, const FieldRequest& request) { fill(filter, &filter.grid(), request); }

  // To fill it in slices. `advance` takes a unit of work for each node, and returns whether it has finished. `grid` is
  // that of the filter, if it has one.
  void begin();
  bool advance(const QueryFilter& filter, Grid* grid, const FieldRequest& request, Work& work);

  // In place of `begin`, for a finished field of a grid that has no links: the moves in this area have changed. Only
  // what depended on them is worked out again. Not for a field that flees.
  void forget(const Lattice& lattice, Area area);

  // Infinity where no goal is in reach. A unit that stands on obstacles has the way that it would if they were itself.
  std::vector<double> distances;
  // The neighbour that is one move nearer to the goal. `kNoNode` at the goal, and where none is in reach.
  std::vector<NodeId> next;

 private:
  static constexpr std::uint32_t kBucketCount = 128;

  enum class Stage : std::uint8_t { clear, forget, spread, turn_away, spread_away };

  struct Move {
    NodeId from;
    NodeId to;
    double cost;
  };

  void fill(const QueryFilter& filter, Grid* grid, const FieldRequest& request);
  void forget(NodeId node);
  bool forget_dependants(const Lattice& lattice, Work& work);
  void seed(const QueryFilter& filter, const FieldRequest& request);
  void wait_at(NodeId node);
  bool spread(const QueryFilter& filter, Travel travel, double max_cost, Work& work);
  bool sweep(Grid& grid, bool outward, double max_cost, Work& work);
  void lead_off_obstacles(const QueryFilter& filter, double max_cost);

  Stage stage_ = Stage::clear;
  // The nodes to spread from, but for those that a sweep has in its buckets.
  BinaryHeap<Untracked> waiting_;
  std::uint32_t pushes_ = 0;
  std::vector<NodeId> forgotten_;
  std::vector<Move> ways_out_;

  std::array<Stack<NodeId>, kBucketCount> buckets_;
  std::size_t in_buckets_ = 0;
  // The current bucket, counted from the one that began at the cost `lowest_`, and how much of it has been done.
  double lowest_ = 0;
  std::uint32_t current_ = 0;
  std::uint32_t position_ = 0;
};

}  // namespace wayfront
