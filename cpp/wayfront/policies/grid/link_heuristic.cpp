#include "wayfront/policies/grid/link_heuristic.hpp"

#include <algorithm>
#include <limits>

namespace wayfront {

double LinkHeuristic::via(const Group& group, const Axes& from) const {
  const auto gap = [&](std::size_t axis) {
    return std::max({group.low[axis] - from[axis], from[axis] - group.high[axis], 0});
  };
  return open_distance_.across(gap(0), gap(1), gap(2)) + group.rest;
}

double LinkHeuristic::shorten(const Axes& from, double walk) const {
  for (std::size_t i = 0; i < group_count_ && groups_[i].rest < walk; ++i) walk = std::min(walk, via(groups_[i], from));
  return walk;
}

void LinkHeuristic::aim(const Lattice& lattice, const OpenDistance<double>& open_distance,
                        std::span<const LinkArc> link_arcs, const Axes& goal) {
  open_distance_ = open_distance;
  const auto axes = [&](NodeId node) { return lattice.axes(lattice.cell_of(node)); };
  const auto group_of = [&](std::size_t arc) {
    if (link_arcs.size() <= kMaxGroups) return arc;
    const Cell cell = lattice.cell_of(link_arcs[arc].from);
    const int part =
        (cell.y * kPartsAcross / lattice.height() * kPartsAcross) + (cell.x * kPartsAcross / lattice.width());
    return static_cast<std::size_t>(part);
  };

  constexpr int kFar = std::numeric_limits<int>::max();
  std::array<Group, kMaxGroups> groups{};
  groups.fill({.low = {kFar, kFar, kFar}, .high = {-kFar, -kFar, -kFar}, .rest = kInfinity});
  for (std::size_t i = 0; i < link_arcs.size(); ++i) {
    Group& group = groups[group_of(i)];
    const Axes entrance = axes(link_arcs[i].from);
    for (std::size_t axis = 0; axis < entrance.size(); ++axis) {
      group.low[axis] = std::min(group.low[axis], entrance[axis]);
      group.high[axis] = std::max(group.high[axis], entrance[axis]);
    }
    group.rest = std::min(group.rest, link_arcs[i].cost + open_distance.between(axes(link_arcs[i].to), goal));
  }

  // Dijkstra's algorithm over the groups, outwards from the goal.
  std::array<bool, kMaxGroups> settled{};
  for (group_count_ = 0; group_count_ < kMaxGroups; ++group_count_) {
    std::size_t next = kMaxGroups;
    for (std::size_t i = 0; i < kMaxGroups; ++i) {
      if (!settled[i] && (next == kMaxGroups || groups[i].rest < groups[next].rest)) next = i;
    }
    if (groups[next].rest == kInfinity) break;
    settled[next] = true;
    const Group& group = groups_[group_count_] = groups[next];
    for (std::size_t i = 0; i < link_arcs.size(); ++i) {
      double& rest = groups[group_of(i)].rest;
      rest = std::min(rest, link_arcs[i].cost + via(group, axes(link_arcs[i].to)));
    }
  }
}

}  // namespace wayfront
