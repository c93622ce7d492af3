#pragma once

#include <algorithm>
#include <cstdlib>
#include <type_traits>

#include "lessons/choices.hpp"
#include "lessons/map_arrays.hpp"
#include "wayfront/maps/grid/open_distance.hpp"
#include "wayfront/policies/grid/link_heuristic.hpp"

namespace wayfront::lessons {

// Any estimate: named, weighted, past teleports or on a graph.
class Guide {
 public:
  // `unit` is what a cost of 1 is counted as, and `open` is in those units.
  Guide(const MapArrays& map, const Choices& choices, OpenDistance<double> open, double unit, double most);

  // Whether the estimate is no more than the walk across open ground, which the loop works out in line.
  [[nodiscard]] bool is_plain() const;
  void aim(NodeId goal);
  [[nodiscard, gnu::pure]] double estimate(NodeId node) const;

 private:
  [[nodiscard]] double on_graph(NodeId node) const;
  [[nodiscard]] double on_grid(NodeId node) const;

  const MapArrays& map_;
  const Choices& choices_;
  OpenDistance<double> open_;
  double unit_;
  double most_;
  NodeId goal_ = 0;
  LinkHeuristic shortcuts_;
};

// An estimate that an eager expansion worked out before the loop asked for it.
template <class Cost>
struct Foresight {
  NodeId node = kNoNode;
  Cost estimate = 0;
};

template <class Cost>
struct Goal {
  NodeId goal;
  const Lattice* lattice;
  Lattice::Divider divider;
  Axes lanes;
  OpenDistance<Cost> open;
  // Null where the estimate is plain.
  const Guide* guide;
  // Null where costs are lazy.
  Foresight<Cost>* foresight;

  [[nodiscard]] bool is_met_by(NodeId node) const { return node == goal; }
  [[nodiscard]] static double remoteness(NodeId /*node*/) { return 0; }

  [[nodiscard]] WAYFRONT_INLINE Cost estimate(NodeId node) const {
    return foresight != nullptr && foresight->node == node ? foresight->estimate : work_out(node);
  }

  [[nodiscard]] WAYFRONT_INLINE Cost work_out(NodeId node) const {
    if (guide != nullptr) return static_cast<Cost>(guide->estimate(node));
    const Cell cell = divider(node);
    if (open.shape != Shape::square) return open.between(lattice->axes(cell), lanes);
    return open.across_squares(std::abs(cell.x - lanes[0]), std::abs(cell.y - lanes[1]));
  }
};

}  // namespace wayfront::lessons
