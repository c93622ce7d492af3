// A search that asks a program's own functions as it goes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "wayfront/indexes/grid.hpp"
#include "wayfront/loop/launch.hpp"
#include "wayfront/policies/plan.hpp"
#include "wayfront/policies/query_filter.hpp"

namespace wayfront {

// Any of the functions may be null. They return nothing negative and no NaN, and may throw or search.
struct Callbacks {
  // In place of the heuristic. It need not be consistent.
  double (*estimate)(NodeId node, NodeId goal) = nullptr;
  // What a move costs in place of `cost`. Infinity forbids it.
  double (*price)(NodeId from, NodeId to, double cost) = nullptr;
  // A node's place in the order of names, below 2^24. It breaks ties, and puts each node's moves in order.
  std::uint32_t (*rank)(NodeId node) = nullptr;
  // In place of the last stop.
  bool (*is_goal)(NodeId node) = nullptr;
  // Only for a state space.
  void (*for_each_move)(NodeId node, QueryFilter::MoveVisitor visit) = nullptr;

  // A promise: `price` returns at least this many times its `cost`.
  double least_cost_factor = 0;
  // A promise: the heuristic, whether `estimate` or a named one, never overestimates.
  bool admissible = false;
  // Breadth-first search takes a goal as soon as it is generated.
  bool tests_goal_early = false;
};

// The program's estimate to the nearest of a segment's goals. It is asked once for each node.
class OwnEstimate {
 public:
  OwnEstimate(const Callbacks& callbacks, std::span<const NodeId> goals, std::uint32_t node_count,
              Workspace& workspace);

  [[nodiscard]] WAYFRONT_INLINE double from(NodeId node) const {
    WideRecord& record = known_[node];
    if (!record.is_seen(known_.mark)) record.open(known_.mark, ask(node), kNoNode, kNoDirection);
    return record.g();
  }
  // Nothing is reached from such a node. Beyond it, g would no longer order the frontier, and nodes could be reopened
  // exponentially often.
  [[nodiscard]] WAYFRONT_INLINE bool is_dead_end(NodeId node) const { return from(node) == kInfinity; }

 private:
  [[nodiscard]] double ask(NodeId node) const;

  double (*estimate_)(NodeId, NodeId);
  std::span<const NodeId> goals_;
  // A record's g is the estimate.
  Nodes<WideRecord> known_;
};

// The filter's moves, priced and in order.
struct CallbackExpander {
  using Record = WideRecord;

  const QueryFilter* filter;
  const Callbacks* callbacks;
  // What the goal estimates by, if it is the program's.
  const OwnEstimate* own_estimate;
  Workspace* workspace;
  // For a stack, which serves the last move first.
  bool reverses;
  // Where closed nodes stay closed: the search's records, so that moves to those need not be priced.
  std::optional<Nodes<WideRecord>> settled{};

  template <class Reach>
  void for_each(NodeId node, const Record& /*record*/, Reach reach) const {
    for_each_move(node, [&](NodeId next, double cost, Direction direction) { reach(next, cost, direction, kNoNode); });
  }
  [[nodiscard]] static NodeId parent(NodeId /*node*/, const Record& record) { return record.parent(); }

  void for_each_move(NodeId node, QueryFilter::MoveVisitor visit) const;
};

// One segment's search, on a grid, a graph or a state space.
struct CallbackTask {
  const Plan& plan;
  Launch launch;
  CallbackExpander expander;
  AnyGoal goal;
  // Null unless it is a plain unit's way to the cell `to`, at the usual costs.
  Grid* plain_grid;
  NodeId to;
};

}  // namespace wayfront
