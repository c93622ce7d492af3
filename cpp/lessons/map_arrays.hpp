#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/maps/grid/lattice.hpp"
#include "wayfront/maps/grid/links.hpp"
#include "wayfront/policies/move_bounds.hpp"

namespace wayfront::lessons {

// A grid or a graph, as arrays. The engine has checked the map, and worked out a grid's exits.
struct MapArrays {
  // Of one cell, for a graph.
  Lattice lattice;
  std::uint32_t node_count = 0;

  // For a grid. `costs` is empty where they are all `least_cost`.
  std::vector<std::uint8_t> exits{};
  std::vector<std::uint8_t> walls{};
  std::vector<double> costs{};
  bool has_barriers = false;
  std::vector<CellBoxes> bounds{};

  // A graph's edges or a grid's links, node after node. Empty where there are none.
  std::vector<std::uint32_t> first_arc{};
  std::vector<LinkArc> arcs{};

  // For a graph: x and y of each node.
  std::vector<double> positions{};
  // Of a unit of distance.
  double least_cost = 1;

  [[nodiscard]] bool is_grid() const { return !exits.empty(); }
  [[nodiscard]] double cost_of(NodeId cell) const { return costs.empty() ? least_cost : costs[cell]; }
  [[nodiscard]] std::span<const LinkArc> arcs_from(NodeId node) const {
    if (arcs.empty()) return {};
    return {arcs.data() + first_arc[node], arcs.data() + first_arc[node + 1]};
  }

  // A cell's exits, worked out from the walls around it.
  [[nodiscard]] Directions test_exits(NodeId node) const;
  // The true cost, taking the cheapest way between each node and the next.
  [[nodiscard]] double path_cost(std::span<const NodeId> path) const;
  // The cells' costs as `count` layers that add up to them, as a game's terrain, weather and danger might.
  [[nodiscard]] std::vector<double> split_costs(std::uint32_t count) const;
};

}  // namespace wayfront::lessons
