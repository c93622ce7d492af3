// Dijkstra maps: the cost between every node and the nearest of some goals, and the way to go.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "wayfront/open_lists/stack.hpp"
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

// Reuse one, and it never allocates again.
class DistanceField {
 public:
  // The filter's own places should be the goals.
  void fill(const QueryFilter& filter, const FieldRequest& request, Workspace& workspace);
  void fill(const GridFilter& filter, const FieldRequest& request, Workspace& workspace);

  // Infinity where no goal is in reach.
  std::vector<double> distances;
  // The neighbour that is one move nearer to the goal. `kNoNode` at the goal, and where none is in reach.
  std::vector<NodeId> next;

 private:
  static constexpr std::uint32_t kBucketCount = 128;

  void seed(const QueryFilter& filter, const FieldRequest& request);
  void spread(const QueryFilter& filter, Travel travel, double max_cost, Workspace& workspace);
  void turn_away(const QueryFilter& filter, double factor, Workspace& workspace);
  // Returns false, having done nothing, if the grid or the goals' values do not suit it.
  bool sweep(Grid& grid, const FieldRequest& request);

  std::array<Stack<NodeId>, kBucketCount> buckets_;
};

}  // namespace wayfront
