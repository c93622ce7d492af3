// A map as one unit finds it. The map itself is not touched, so any number of kinds of unit can share it.
#pragma once

#include <cstdint>
#include <span>

#include "wayfront/function_ref.hpp"
#include "wayfront/query.hpp"
#include "wayfront/search/workspace.hpp"
#include "wayfront/space/graph.hpp"
#include "wayfront/space/grid.hpp"
#include "wayfront/space/open_ground.hpp"

namespace wayfront {

class Footing {
 public:
  using MoveVisitor = FunctionRef<void(NodeId next, double cost, Direction direction)>;

  // Whether the unit can stand there.
  [[nodiscard]] virtual bool fits(NodeId node) const = 0;
  // The moves out of a node where the unit fits or, backwards, into it.
  virtual void for_each_move(NodeId node, Travel travel, MoveVisitor visit) const = 0;
  // False only if there is certainly no path.
  [[nodiscard]] virtual bool may_connect(NodeId from, NodeId to) const = 0;

  // From the nearest part of a unit that stands at `from`.
  [[nodiscard]] virtual double squared_distance(NodeId from, NodeId to) const = 0;
  // Without a heuristic: at most the cost between two nodes, the same both ways, and never less by way of a third.
  [[nodiscard]] virtual double estimate(NodeId from, NodeId to, std::optional<Heuristic> heuristic) const = 0;
  // Visits all the nodes where the unit is within a distance, and maybe more. Returns whether that was the whole map.
  [[nodiscard]] virtual bool for_each_near(NodeId node, double distance, FunctionRef<void(NodeId)> visit) const = 0;

  // Taking the cheapest move between each node and the next.
  [[nodiscard]] double path_cost(std::span<const NodeId> path);
  // Throws for a node that the map lacks.
  void check(std::span<const NodeId> nodes) const;

  std::uint32_t node_count;
  // The most that the estimate can be for each unit of straight-line distance.
  double steepness = 0;
  // How far the unit's farthest part is from the node where it stands.
  double extent = 0;
  // About how far one move raises g + h at most.
  double rise = 1;
  // Whether moves are priced so that they add up without rounding, as in space/move_lengths.hpp.
  bool rounds = false;
  // As for `Grid`.
  bool has_tied_diagonals = false;

 protected:
  Footing(std::uint32_t count, const Unit& unit, Workspace& workspace);
  ~Footing() = default;

  // Null if there are none.
  NodeBits* obstacles_ = nullptr;
};

// To a unit, an obstacle, terrain that it cannot enter and a place that is too small for it are all walls.
class GridFooting final : public Footing {
 public:
  // The obstacles under a unit at one of `own_places` are taken to be that unit, and are left out.
  GridFooting(Grid& grid, const Unit& unit, std::span<const NodeId> own_places, Workspace& workspace);

  // Takes in the edits since it was made.
  void survey();

  [[nodiscard]] Grid& grid() const { return grid_; }
  [[nodiscard]] const Lattice& lattice() const { return grid_.lattice(); }
  [[nodiscard]] const Unit& unit() const { return unit_; }
  [[nodiscard]] Directions exits(NodeId node) const;
  [[nodiscard]] double cost(NodeId node) const;

  [[nodiscard]] bool fits(NodeId node) const override { return fits(lattice().cell_of(node)); }
  void for_each_move(NodeId node, Travel travel, MoveVisitor visit) const override;
  [[nodiscard]] bool may_connect(NodeId from, NodeId to) const override { return grid_.may_connect(from, to); }
  [[nodiscard]] double squared_distance(NodeId from, NodeId to) const override;
  [[nodiscard]] double estimate(NodeId from, NodeId to, std::optional<Heuristic> heuristic) const override;
  [[nodiscard]] bool for_each_near(NodeId node, double distance, FunctionRef<void(NodeId)> visit) const override;

  // The least that a cell costs this unit.
  double least_cost = 1;

 private:
  [[nodiscard]] bool fits(Cell cell) const;
  [[nodiscard]] Area body_at(Cell cell) const { return {cell, {cell.x + unit_.size - 1, cell.y + unit_.size - 1}}; }

  Grid& grid_;
  const Unit& unit_;
  // Null for a unit of one cell.
  const std::uint16_t* clearance_ = nullptr;
  bool shuns_terrain_ = false;
  CostRounding round_{1};
  double search_diagonal_ = 1;
  OpenGround<double> ground_{};
  // Scales the estimate down, so that no link beats it.
  double link_factor_ = 1;
};

class GraphFooting final : public Footing {
 public:
  GraphFooting(Graph& graph, const Unit& unit, std::span<const NodeId> own_places, Workspace& workspace);

  [[nodiscard]] bool fits(NodeId node) const override { return obstacles_ == nullptr || !obstacles_->has(node); }
  void for_each_move(NodeId node, Travel travel, MoveVisitor visit) const override;
  [[nodiscard]] bool may_connect(NodeId from, NodeId to) const override { return graph_.may_connect(from, to); }
  [[nodiscard]] double squared_distance(NodeId from, NodeId to) const override;
  [[nodiscard]] double estimate(NodeId from, NodeId to, std::optional<Heuristic> heuristic) const override;
  [[nodiscard]] bool for_each_near(NodeId node, double distance, FunctionRef<void(NodeId)> visit) const override;

 private:
  Graph& graph_;
};

// A footing as a move policy of the search loop.
struct FootingMoves {
  using Record = WideRecord;

  const Footing* footing;
  Travel travel;

  template <class Reach>
  void for_each(NodeId node, const Record& /*record*/, Reach reach) const {
    footing->for_each_move(node, travel,
                           [&](NodeId next, double cost, Direction direction) { reach(next, cost, direction); });
  }
  [[nodiscard]] static NodeId parent(NodeId /*node*/, const Record& record) { return record.parent(); }
};

}  // namespace wayfront
