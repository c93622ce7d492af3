#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "wayfront/inline.hpp"
#include "wayfront/prepare/jumps.hpp"
#include "wayfront/search/records.hpp"
#include "wayfront/space/open_ground.hpp"

namespace wayfront {

// The moves of JPS+ (Harabor and Grastien, 2014), with or without goal bounds (Rabin and Sturtevant, 2016) or
// landmarks.
//
// `Turns` names the nodes and looks their jumps up, in the jump table or in the graph of turns. Both give the same.
template <class Turns>
class TableJumpMoves {
 public:
  using Record = WideRecord;

  TableJumpMoves(const Turns& turns, OpenGround<std::int64_t> ground) : turns_(turns), ground_(ground) {}

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    const Cell cell = turns_.cell_of(node);
    const bool is_start = record.direction() == kNoDirection;
    const Directions moves = is_start ? turns_.first_moves(node) : turns_.moves_from({node, record.direction()});
    const Bend to_goal = turns_.jumps().bend(cell, turns_.goal_cell());
    // No path is shorter than a clear one.
    const bool arrives = has(moves, to_goal.first) && turns_.is_clear(node, is_start, to_goal);
    const JumpEnd at_goal{turns_.goal(), to_goal.last()};

    for (Directions waiting = moves; waiting != 0;) {
      std::span<const JumpEnd> ends(&at_goal, 1);
      if (arrives) {
        waiting = 0;
      } else {
        ends = turns_.take_ends(node, is_start, waiting);
      }
      for (const JumpEnd end : ends) {
        if (turns_.has_bounds() && end.node() != turns_.goal() && turns_.moves_from(end) == 0) continue;
        reach(end.node(), static_cast<double>(length(cell, turns_.cell_of(end.node()))), end.arrival());
      }
    }
  }

  [[nodiscard]] static NodeId parent(NodeId /*node*/, const Record& record) { return record.parent(); }

  // Makes the node at the end of `path` a cell, and appends those that the move to it passed over, last first.
  void append_skipped(NodeId node, const Record& record, std::vector<NodeId>& path) const {
    const Cell cell = turns_.cell_of(node);
    path.back() = turns_.jumps().ground().lattice().node_at(cell);
    if (record.parent() != kNoNode) turns_.jumps().append_between(turns_.cell_of(record.parent()), cell, path);
  }

  // It is also the goal policy of a search that has no options.
  [[nodiscard]] bool is_met_by(NodeId node) const { return node == turns_.goal(); }
  [[nodiscard]] WAYFRONT_INLINE std::int64_t estimate(NodeId node) const {
    const std::int64_t open = length(turns_.cell_of(node), turns_.goal_cell());
    if (!turns_.landmarks().exists()) return open;
    const NodeId id = turns_.id_of(node);
    return id % 2 == 1 ? std::max(open, turns_.landmarks().from(id)) : open;
  }
  [[nodiscard]] double remoteness(NodeId node) const {
    return turns_.jumps().ground().lattice().squared_distance(turns_.cell_of(node), turns_.goal_cell());
  }

 private:
  [[nodiscard]] WAYFRONT_INLINE std::int64_t length(Cell from, Cell to) const {
    return ground_.across_squares(std::abs(from.x - to.x), std::abs(from.y - to.y));
  }

  Turns turns_;
  OpenGround<std::int64_t> ground_;
};

}  // namespace wayfront
