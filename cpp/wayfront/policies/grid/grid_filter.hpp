#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "wayfront/indexes/grid.hpp"
#include "wayfront/indexes/regions.hpp"
#include "wayfront/maps/grid/open_distance.hpp"
#include "wayfront/policies/query_filter.hpp"

namespace wayfront {

// To a unit, an obstacle, terrain that it cannot enter and a place that is too small for it are all walls.
class GridFilter final : public QueryFilter {
 public:
  // The obstacles under a unit at one of `own_places` are taken to be that unit, and are left out.
  GridFilter(Grid& grid, const Unit& unit, std::span<const NodeId> own_places, Workspace& workspace);

  [[nodiscard]] Grid& grid() const { return grid_; }
  [[nodiscard]] const Lattice& lattice() const { return grid_.lattice(); }
  [[nodiscard]] const Unit& unit() const { return unit_; }
  [[nodiscard]] Directions exits(NodeId node) const;
  [[nodiscard]] double cost(NodeId node) const;

  [[nodiscard]] bool fits(NodeId node) const override { return fits(lattice().cell_of(node)); }
  void for_each_move(NodeId node, Travel travel, MoveVisitor visit) const override;
  [[nodiscard]] bool may_connect(NodeId from, NodeId to) const override {
    return wayfront::may_connect(grid_, from, to);
  }
  [[nodiscard]] double squared_distance(NodeId from, NodeId to) const override;
  [[nodiscard]] double estimate(NodeId from, NodeId to, std::optional<Heuristic> heuristic) const override;
  [[nodiscard]] bool for_each_near(NodeId node, double distance, FunctionRef<void(NodeId)> visit) const override;

  // The least that a cell costs this unit.
  double least_cost = 1;

 private:
  void measure_costs();
  [[nodiscard]] bool fits(Cell cell) const;
  [[nodiscard]] Area body_at(Cell cell) const { return {cell, {cell.x + unit_.size - 1, cell.y + unit_.size - 1}}; }

  Grid& grid_;
  const Unit& unit_;
  // Null for a unit of one cell.
  const std::uint16_t* clearance_ = nullptr;
  bool shuns_terrain_ = false;
  CostRounding round_{1};
  double search_diagonal_ = 1;
  OpenDistance<double> open_distance_{};
  // Scales the estimate down, so that no link beats it.
  double link_factor_ = 1;
};

}  // namespace wayfront
