#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "wayfront/algorithms/jps/jumps.hpp"
#include "wayfront/base/inline.hpp"
#include "wayfront/loop/node_table.hpp"
#include "wayfront/loop/records.hpp"
#include "wayfront/maps/grid/open_distance.hpp"

namespace wayfront {

// The moves of JPS+ (Harabor and Grastien, 2014), with or without goal bounds (Rabin and Sturtevant, 2016) or
// landmarks.
//
// `Source` names the nodes and looks their jumps up, in the jump table or in the jump point graph. Both give the same.
// Ties are settled as jps.hpp says.
template <class Source>
class TableJumpExpander {
 public:
  using Record = WideRecord;

  TableJumpExpander(const Source& source, OpenDistance<std::int64_t> open_distance, Nodes<Record> nodes)
      : source_(source),
        open_distance_(open_distance),
        nodes_(nodes),
        cuts_corners_(source.jumps().squares().lattice().cuts_corners()) {}

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    const Cell cell = source_.cell_of(node);
    const bool is_start = record.direction() == kNoDirection;
    const Directions moves = is_start ? source_.first_moves(node) : source_.moves_from({node, record.direction()});
    const Bend to_goal = source_.jumps().bend(cell, source_.goal_cell());
    bool arrives = has(moves, to_goal.first) && source_.is_clear(node, is_start, to_goal);
    const JumpEnd at_goal{source_.goal(), to_goal.last()};
    for (Directions waiting = moves; waiting != 0; arrives = false) {
      std::span<const JumpEnd> ends(&at_goal, 1);
      if (!arrives) {
        ends = source_.take_ends(node, is_start, waiting);
      } else if (!cuts_corners_) {
        // No path is shorter than a clear one. Where corners are cut, one through another jump point may win the tie.
        waiting = 0;
      }
      for (const JumpEnd end : ends) {
        if (source_.has_bounds() && end.node() != source_.goal() && source_.moves_from(end) == 0) continue;
        const Cell target = source_.cell_of(end.node());
        const auto cost = static_cast<double>(length(cell, target));
        while (!reach(end.node(), cost, end.arrival())) {
          const Record& known = nodes_[end.node()];
          const bool wins_tie = known.g() == record.g() + cost && end.arrival() <= known.direction() &&
                                (end.arrival() < known.direction() ||
                                 source_.jumps().outranks(cell, source_.cell_of(known.parent()), target));
          if (!wins_tie || !nodes_.redirect(end.node(), node, end.arrival())) break;
        }
      }
    }
  }

  [[nodiscard]] static NodeId parent(NodeId /*node*/, const Record& record) { return record.parent(); }

  // Makes the node at the end of `path` a cell, and appends the cell where the jump to it bent.
  void append_skipped(NodeId node, const Record& record, std::vector<NodeId>& path) const {
    const PlainSquares& squares = source_.jumps().squares();
    const Cell cell = source_.cell_of(node);
    path.back() = squares.lattice().node_at(cell);
    if (record.parent() == kNoNode) return;
    const Bend way = source_.jumps().bend(source_.cell_of(record.parent()), cell);
    if (way.length > 0 && way.rest > 0) path.push_back(path.back() - (way.rest * squares.offset(way.second)));
  }

  // It is also the goal policy of a search that has no options.
  [[nodiscard]] bool is_met_by(NodeId node) const { return node == source_.goal(); }
  [[nodiscard]] WAYFRONT_INLINE std::int64_t estimate(NodeId node) const {
    const std::int64_t open = length(source_.cell_of(node), source_.goal_cell());
    if (!source_.landmarks().exists()) return open;
    const NodeId id = source_.id_of(node);
    return id % 2 == 1 ? std::max(open, source_.landmarks().from(id)) : open;
  }
  [[nodiscard]] double remoteness(NodeId node) const {
    return source_.jumps().squares().lattice().squared_distance(source_.cell_of(node), source_.goal_cell());
  }

 private:
  [[nodiscard]] WAYFRONT_INLINE std::int64_t length(Cell from, Cell to) const {
    return open_distance_.across_squares(std::abs(from.x - to.x), std::abs(from.y - to.y));
  }

  Source source_;
  OpenDistance<std::int64_t> open_distance_;
  Nodes<Record> nodes_;
  bool cuts_corners_;
};

}  // namespace wayfront
