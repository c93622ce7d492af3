#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wayfront/catalogue.hpp"
#include "wayfront/prepare/disjoint_sets.hpp"
#include "wayfront/prepare/table.hpp"
#include "wayfront/query.hpp"
#include "wayfront/space/point_index.hpp"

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
// Tables are built when a query first needs them, so a graph must not be searched from two threads at once.
class Graph {
 public:
  // `positions` is empty, or has one for each node.
  Graph(std::uint32_t node_count, EdgeList edges, std::vector<Position> positions = {});

  [[nodiscard]] static MapTraits traits() { return {.kind = SpaceKind::graph}; }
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
  // The most that a heuristic can be, as a multiple of the true cost. Infinity if an edge covers a distance for
  // nothing.
  double overshoot(Heuristic heuristic);

  // False only if there is certainly no path.
  bool may_connect(NodeId a, NodeId b) { return regions_.are_joined(a, b); }
  // The cost of a path, taking the cheapest edge between each node and the next.
  [[nodiscard]] double path_cost(std::span<const NodeId> path) const;
  NodeId nearest_node(Position position);
  Shelf& shelf() { return shelf_; }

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
  DisjointSets regions_;
  std::array<std::optional<double>, kHeuristicNames.size()> overshoots_;
  std::optional<PointIndex> index_;
  Shelf shelf_;
};

double named_distance(Heuristic heuristic, Position from, Position to);

}  // namespace wayfront
