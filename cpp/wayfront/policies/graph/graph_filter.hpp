#pragma once

#include <optional>
#include <span>

#include "wayfront/indexes/graph.hpp"
#include "wayfront/policies/query_filter.hpp"

namespace wayfront {

class GraphFilter final : public QueryFilter {
 public:
  GraphFilter(Graph& graph, const Unit& unit, std::span<const NodeId> own_places, Workspace& workspace);

  [[nodiscard]] bool fits(NodeId node) const override { return obstacles_ == nullptr || !obstacles_->has(node); }
  void for_each_move(NodeId node, Travel travel, MoveVisitor visit) const override;
  [[nodiscard]] bool may_connect(NodeId from, NodeId to) const override {
    return wayfront::may_connect(graph_, from, to);
  }
  [[nodiscard]] double squared_distance(NodeId from, NodeId to) const override;
  [[nodiscard]] double estimate(NodeId from, NodeId to, std::optional<Heuristic> heuristic) const override;

 private:
  Graph& graph_;
};

// Refuses `closest` and `range` on a graph without positions.
void check_nearness(const Graph& graph, const Options& options);

}  // namespace wayfront
