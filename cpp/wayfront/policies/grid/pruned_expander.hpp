#pragma once

#include "wayfront/base/inline.hpp"
#include "wayfront/policies/grid/plain_expander.hpp"
#include "wayfront/policies/grid/rays.hpp"

namespace wayfront {

// The moves of bucket A* on plain squares. Besides what `Pruning` drops, they leave out the first step of a ray that
// ends at a wall with neither the goal nor a jump point on it: the pruned search could do nothing there but walk into
// that wall.
class PrunedExpander {
 public:
  using Record = SmallRecord;

  // A search whose goals would not stop them has no `rays`, and nothing more is left out.
  PrunedExpander(PlainExpander plain, const Rays* rays) : plain_(plain), rays_(rays) {}

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    const Direction arrival = record.direction();
    const Directions moves = plain_.squares().worth_making(node, arrival);
    bool onward = has(moves, arrival);
    if (moves != only(arrival)) {
      const Cell cell = plain_.squares().lattice().cell_of(node);
      for (Directions rest = moves & ~(only(arrival) & ~kStraightDirections); rest != 0; rest &= rest - 1) {
        const Direction direction = first_of(rest);
        const bool live = direction >= kStraightCount || rays_ == nullptr || rays_->from(cell, direction).length() != 0;
        if (direction == arrival) {
          onward = live;
        } else if (live) {
          plain_.make(node, direction, reach);
        }
      }
    }
    if (onward) plain_.make(node, arrival, reach);
  }

  [[nodiscard]] NodeId parent(NodeId node, const Record& record) const { return plain_.parent(node, record); }

 private:
  PlainExpander plain_;
  const Rays* rays_;
};

}  // namespace wayfront
