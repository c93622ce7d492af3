#pragma once

#include <vector>

#include "wayfront/policies/grid/grid_filter.hpp"

namespace wayfront {

// The way out for a unit that does not fit where it starts: straight through the walls, to the nearest place where it
// does. Of places that are equally near it takes one from which the goal may be reached, and then the nearest to that.
class Escape {
 public:
  // There is none unless the query asks for one, and needs it.
  Escape(const GridFilter& filter, const Query<NodeId>& query, Workspace& workspace);

  // Where the search sets out from.
  [[nodiscard]] NodeId end() const { return end_; }
  // The cells before that.
  [[nodiscard]] std::span<const NodeId> cells() const { return cells_; }
  [[nodiscard]] double cost() const { return cost_; }

  // Puts it before a path from its end.
  void prepend_to(Query<NodeId>& query) const;

 private:
  void find(const GridFilter& filter, NodeId goal, std::vector<NodeId>& cells);

  NodeId end_;
  std::span<const NodeId> cells_;
  double cost_ = 0;
};

}  // namespace wayfront
