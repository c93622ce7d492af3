#pragma once

#include "wayfront/base/inline.hpp"
#include "wayfront/indexes/plain_squares.hpp"
#include "wayfront/loop/records.hpp"
#include "wayfront/maps/grid/move_lengths.hpp"
#include "wayfront/policies/move_bounds.hpp"

namespace wayfront {

// What `GridExpander` does on plain squares, with nothing left to ask at run time but whether there are bounds.
class PlainExpander {
 public:
  using Record = SmallRecord;

  PlainExpander(PlainSquares squares, WholeLengths lengths, CellBounds bounds = {})
      : squares_(squares), lengths_(lengths), bounds_(bounds) {}

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    const Direction arrival = record.direction();
    const Directions moves =
        bounds_.exist() ? squares_.exits(node) & bounds_.towards_goal(node) : squares_.worth_making(node, arrival);
    for_each_direction(moves & ~only(arrival),
                       [&](Direction direction) WAYFRONT_INLINE { make(node, direction, reach); });
    // Going on as before is by far the likeliest. Set apart, it lets the processor run ahead of the look-ups.
    if (has(moves, arrival)) make(node, arrival, reach);
  }

  template <class Reach>
  WAYFRONT_INLINE void make(NodeId node, Direction direction, Reach reach) const {
    reach(node + squares_.offset(direction), lengths_.of(direction), direction);
  }

  [[nodiscard]] NodeId parent(NodeId node, const Record& record) const {
    return record.direction() == kNoDirection ? kNoNode : node - squares_.offset(record.direction());
  }

  [[nodiscard]] const PlainSquares& squares() const { return squares_; }

 private:
  PlainSquares squares_;
  WholeLengths lengths_;
  CellBounds bounds_;
};

}  // namespace wayfront
