// A query filter is a map as one unit finds it: where it fits, and what its moves cost.
// The map itself is not touched, so any number of kinds of unit can share it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "wayfront/base/function_ref.hpp"
#include "wayfront/loop/workspace.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

class QueryFilter {
 public:
  using MoveVisitor = FunctionRef<void(NodeId next, double cost, Direction direction)>;

  // Whether the unit can stand there.
  [[nodiscard]] virtual bool fits(NodeId node) const = 0;
  // The moves out of a node where the unit fits or, backwards, into it.
  virtual void for_each_move(NodeId node, Travel travel, MoveVisitor visit) const = 0;
  // False only if there is certainly no path.
  [[nodiscard]] virtual bool may_connect(NodeId from, NodeId to) const = 0;

  // From the nearest part of a unit that stands at `from`.
  [[nodiscard]] virtual double squared_distance(NodeId from, NodeId to) const = 0;
  // Without a heuristic: at most the cost between two nodes, the same both ways, and never less by way of a third.
  [[nodiscard]] virtual double estimate(NodeId from, NodeId to, std::optional<Heuristic> heuristic) const = 0;
  // Visits all the nodes where the unit is within a distance, and maybe more. Returns whether that was the whole map.
  [[nodiscard]] virtual bool for_each_near(NodeId node, double distance, FunctionRef<void(NodeId)> visit) const;

  // The moves out of the places where the unit would stand on obstacles, if those were the unit itself.
  virtual void for_each_way_out(FunctionRef<void(NodeId from, NodeId to, double cost)> visit) const;

  // Queries may share a derived grid, so one that has paused must take a `Turn` before it reads its filter again.
  class Turn {
   public:
    explicit Turn(const QueryFilter& filter) : filter_(filter) { filter.begin_turn(); }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { filter_.end_turn(); }

   private:
    const QueryFilter& filter_;
  };

  // Throws for a node that the map lacks.
  void check(std::span<const NodeId> nodes) const;

  std::uint32_t node_count;
  // The most that the estimate can be for each unit of straight-line distance.
  double steepness = 0;
  // How far the unit's farthest part is from the node where it stands.
  double extent = 0;
  // About how far one move raises g + h at most.
  double rise = 1;
  // Whether moves are priced so that they add up without rounding, as in maps/grid/move_lengths.hpp.
  bool rounds = false;

 protected:
  QueryFilter(std::uint32_t count, const Unit& unit, Workspace& workspace);
  ~QueryFilter() = default;

  // Null if there are none.
  NodeBits* obstacles_ = nullptr;
  const Unit& unit_;

 private:
  virtual void begin_turn() const {}
  virtual void end_turn() const {}
};

// A filter as an expansion policy.
struct FilterExpander {
  using Record = WideRecord;

  const QueryFilter* filter;
  Travel travel = Travel::forwards;

  template <class Reach>
  void for_each(NodeId node, const Record& /*record*/, Reach reach) const {
    filter->for_each_move(node, travel,
                          [&](NodeId next, double cost, Direction direction) { reach(next, cost, direction); });
  }
  [[nodiscard]] static NodeId parent(NodeId /*node*/, const Record& record) { return record.parent(); }
};

// What a constrained query asks of one segment.
struct Constraints {
  const QueryFilter& filter;
  // Any node within the range of any of them will do.
  std::span<const NodeId> goals;
  double squared_range;
  // Whether a search that finds none is to end at its nearest node.
  bool settles_for_nearest;
  bool fewest_turns;
};

}  // namespace wayfront
