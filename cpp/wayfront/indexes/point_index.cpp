#include "wayfront/indexes/point_index.hpp"

#include <algorithm>
#include <numeric>

namespace wayfront {
namespace {

double along(Position position, bool by_x) { return by_x ? position.x : position.y; }

// These two recurse as deep as the tree, which is 23 levels for the largest graph.
void split(std::span<NodeId> range, std::span<const Position> points, bool by_x) {
  if (range.size() < 2) return;
  const std::size_t middle = range.size() / 2;
  std::ranges::nth_element(range, range.begin() + static_cast<std::ptrdiff_t>(middle), {},
                           [&](NodeId node) { return along(points[node], by_x); });
  split(range.first(middle), points, !by_x);
  split(range.subspan(middle + 1), points, !by_x);
}

struct Hunt {
  std::span<const Position> points;
  Position target;
  NodeId best = kNoNode;
  double best_squared = kInfinity;

  // `gap` is how far the target is from the range's box along each axis.
  void descend(std::span<const NodeId> range, bool by_x, Position gap) {
    if (range.empty() || (best != kNoNode && squared_distance(gap, {0, 0}) >= best_squared)) return;
    const std::size_t middle = range.size() / 2;
    const Position pivot = points[range[middle]];
    if (best == kNoNode || squared_distance(pivot, target) < best_squared) {
      best = range[middle];
      best_squared = squared_distance(pivot, target);
    }
    const double beyond = along(target, by_x) - along(pivot, by_x);
    const auto lower = range.first(middle);
    const auto upper = range.subspan(middle + 1);
    descend(beyond < 0 ? lower : upper, !by_x, gap);
    descend(beyond < 0 ? upper : lower, !by_x, by_x ? Position{beyond, gap.y} : Position{gap.x, beyond});
  }
};

}  // namespace

PointIndex::PointIndex(std::span<const Position> points) : order_(points.size()) {
  std::iota(order_.begin(), order_.end(), NodeId{0});
  split(order_, points, true);
}

NodeId PointIndex::nearest(std::span<const Position> points, Position target) const {
  Hunt hunt{.points = points, .target = target};
  hunt.descend(order_, true, {0, 0});
  return hunt.best;
}

}  // namespace wayfront
