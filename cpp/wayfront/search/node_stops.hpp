#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "wayfront/policies/query_filter.hpp"
#include "wayfront/policies/traits.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// It leaves out `closest`, which is a constraint only on some maps.
Features constraints_of(const Query<NodeId>& query);

// The stops of a query on a grid or a graph, as its filter finds them. The last may be several goals, or a range.
class NodeStops {
 public:
  // `closest` is the option, where it could matter.
  NodeStops(QueryFilter& filter, const Query<NodeId>& query, bool closest)
      : NodeStops(filter, query, closest, query.stops[0]) {}
  // `start` takes the place of the first stop.
  NodeStops(QueryFilter& filter, const Query<NodeId>& query, bool closest, NodeId start);

  NodeId operator[](std::size_t stop) const { return stop == 0 ? start_ : query_.stops[stop]; }

  [[nodiscard]] Features constraints() const { return constraints_; }
  [[nodiscard]] bool is_blocked(std::size_t stop) const;
  // From the stop before. False only if there is certainly no path.
  [[nodiscard]] bool may_connect(std::size_t stop) const;
  // A reason, if a segment that cannot reach this stop is to end at its nearest node.
  [[nodiscard]] std::optional<Reason> settles_for_nearest(std::size_t stop) const;
  // A reason, if the goal has been replaced by the best within reach.
  [[nodiscard]] std::optional<Reason> shortfall() const { return shortfall_; }

  // For the segment that ends at this stop, or null if the query has none. Good until the next call.
  const Constraints* constraints_for(std::size_t stop);

 private:
  [[nodiscard]] bool is_last(std::size_t stop) const { return stop + 1 == query_.stops.size(); }
  [[nodiscard]] double least_remoteness(NodeId from) const;
  [[nodiscard]] Reason why_short() const;

  const QueryFilter& filter_;
  const Query<NodeId>& query_;
  NodeId start_;
  bool closest_;
  std::span<const NodeId> goals_;
  double squared_range_;
  Features constraints_;
  std::optional<Reason> shortfall_;
  std::optional<Constraints> segment_;
};

}  // namespace wayfront
