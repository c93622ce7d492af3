#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wayfront/base/node.hpp"
#include "wayfront/base/position.hpp"
#include "wayfront/maps/map_traits.hpp"

namespace wayfront {

// Edges as parallel arrays.
struct EdgeList {
  std::vector<NodeId> from{};
  std::vector<NodeId> to{};
  std::vector<double> cost{};
  // Non-zero for an edge that leads only from `from` to `to`.
  std::vector<std::uint8_t> one_way{};
};

// The edges that leave each node, for travel in one direction, packed node after node.
struct Adjacency {
  std::vector<std::uint32_t> first;
  std::vector<NodeId> target;
  std::vector<double> cost;
};

// Nodes and edges, directed or not, with or without positions. It cannot be edited.
class GraphMap {
 public:
  // `positions` is empty, or has one for each node.
  GraphMap(std::uint32_t node_count, EdgeList edges, std::vector<Position> positions = {});

  [[nodiscard]] static MapTraits traits() { return {.kind = SpaceKind::graph}; }
  [[nodiscard]] static std::uint64_t version() { return 0; }
  [[nodiscard]] std::uint32_t node_count() const { return node_count_; }
  [[nodiscard]] const EdgeList& edges() const { return edges_; }
  [[nodiscard]] std::span<const Position> positions() const { return positions_; }
  const Adjacency& adjacency(Travel travel);

  [[nodiscard]] bool is_directed() const { return directed_; }
  [[nodiscard]] bool has_equal_costs() const { return equal_costs_; }
  // The dearest edge's cost, if all costs are whole numbers.
  [[nodiscard]] std::optional<double> dearest_whole_cost() const { return dearest_whole_cost_; }
  // It sets the width of buckets, so it is 1 where no edge costs anything.
  [[nodiscard]] double mean_cost() const { return mean_cost_; }

  // The cost of a path, taking the cheapest edge between each node and the next.
  [[nodiscard]] double path_cost(std::span<const NodeId> path) const;

 private:
  void check_nodes() const;
  void check_edges() const;
  [[nodiscard]] Adjacency pack(Travel travel) const;

  std::uint32_t node_count_;
  EdgeList edges_;
  std::vector<Position> positions_;
  bool directed_ = false;
  bool equal_costs_ = true;
  double mean_cost_ = 1;
  std::optional<double> dearest_whole_cost_;
  Adjacency forwards_;
  std::optional<Adjacency> backwards_;
};

}  // namespace wayfront
