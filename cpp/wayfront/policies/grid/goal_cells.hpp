#pragma once

#include <array>
#include <span>
#include <vector>

#include "wayfront/policies/grid/grid_filter.hpp"

namespace wayfront {

// The cells of a grid where a search may end, for several goals or a range.
class GoalCells {
 public:
  // Whether it would take longer to list the cells than to search.
  static bool are_too_many(const Query<NodeId>& query);

  // Unless it `lists` them, a cell is tested by looking for a goal around it. Those out of reach of `from` are listed
  // only if `keeps_unreachable`.
  void aim(const GridFilter& filter, const Constraints& constraints, NodeId from, bool lists, bool keeps_unreachable);

  [[nodiscard]] std::span<const NodeId> goals() const { return goals_; }
  [[nodiscard]] double squared_range() const { return squared_range_; }
  [[nodiscard]] bool are_listed() const { return are_listed_; }
  // These two only if they are listed. No path to one of the others avoids them.
  [[nodiscard]] std::span<const NodeId> list() const { return list_; }
  [[nodiscard]] const NodeBits& members() const { return members_; }

  [[nodiscard]] bool is_met_by(NodeId node) const;
  // To the nearest of a few boxes around them, from the costs of the two steps on open ground.
  [[nodiscard]] double estimate(NodeId node, double straight, double diagonal) const;
  [[nodiscard]] double remoteness(NodeId node) const;

 private:
  struct Bounds {
    Axes low;
    Axes high;
  };

  void bound(NodeId node, int before, int after);

  const GridFilter* filter_ = nullptr;
  std::span<const NodeId> goals_;
  double squared_range_ = 0;
  int reach_ = 0;
  bool are_listed_ = false;
  std::vector<NodeId> list_;
  // The listed cells, or else the goals.
  NodeBits members_;
  std::array<Bounds, 8> boxes_{};
  std::size_t box_count_ = 0;
};

}  // namespace wayfront
