#pragma once

#include <cstdint>

#include "wayfront/indexes/graph.hpp"
#include "wayfront/indexes/grid.hpp"
#include "wayfront/indexes/prepared_tables.hpp"

namespace wayfront {

// A map whose places are its nodes: a grid or a graph.
class NodeMap {
 public:
  NodeMap(Grid& map) : grid_(&map) {}
  NodeMap(Graph& map) : graph_(&map) {}

  // One of the two is null.
  [[nodiscard]] Grid* grid() const { return grid_; }
  [[nodiscard]] Graph* graph() const { return graph_; }

  [[nodiscard]] MapTraits traits() const { return grid_ != nullptr ? grid_->traits() : Graph::traits(); }
  [[nodiscard]] PreparedTables& tables() const {
    return grid_ != nullptr ? grid_->index<PreparedTables>() : graph_->index<PreparedTables>();
  }
  [[nodiscard]] std::uint64_t version() const { return grid_ != nullptr ? grid_->version() : 0; }
  [[nodiscard]] std::uint32_t node_count() const {
    return grid_ != nullptr ? grid_->lattice().cell_count() : graph_->node_count();
  }
  [[nodiscard]] bool is_wall(NodeId node) const {
    return grid_ != nullptr && grid_->passages().is_wall(grid_->lattice().cell_of(node));
  }
  // Whether every move can be made backwards at the same cost.
  [[nodiscard]] bool is_symmetric() const;
  // The cost of the cheapest move from a node, or less.
  [[nodiscard]] double cheapest_move(NodeId node) const;

 private:
  Grid* grid_ = nullptr;
  Graph* graph_ = nullptr;
};

}  // namespace wayfront
