#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "wayfront/indexes/derived_grid.hpp"
#include "wayfront/indexes/regions.hpp"
#include "wayfront/maps/grid/open_distance.hpp"
#include "wayfront/policies/query_filter.hpp"

namespace wayfront {

// Throws for a unit that no query on this grid could have.
void check_unit(const GridMap& grid, const Unit& unit);

// To a unit, an obstacle, terrain that it cannot enter and a place that is too small for it are all walls. The filter
// finds the derived grid of its kind, and writes the query's overlay on that. A plain unit needs neither.
class GridFilter final : public QueryFilter {
 public:
  struct Needs {
    // Whether a path is to be searched for, with the grid's indexes.
    bool indexes = false;
    // A derived grid, even for a plain unit.
    bool copy = false;
    // A derived grid that stays as it is, for as long as the filter lasts.
    bool snapshot = false;
  };

  // The obstacles under a unit at one of `own_places` are taken to be that unit, and are left out.
  GridFilter(Grid& grid, const Unit& unit, std::span<const NodeId> own_places, Workspace& workspace)
      : GridFilter(grid, unit, own_places, workspace, Needs{}) {}
  GridFilter(Grid& grid, const Unit& unit, std::span<const NodeId> own_places, Workspace& workspace, Needs needs);
  GridFilter(const GridFilter&) = delete;
  GridFilter& operator=(const GridFilter&) = delete;
  ~GridFilter() = default;

  // The grid as the unit finds it, and as it is.
  [[nodiscard]] Grid& grid() const { return *grid_; }
  [[nodiscard]] Grid& source() const { return source_; }
  [[nodiscard]] const Lattice& lattice() const { return source_.lattice(); }
  [[nodiscard]] const Unit& unit() const { return unit_; }
  // Of a cell's terrain, even under a wall.
  [[nodiscard]] double ground_cost(NodeId node) const;

  // Has jumps stop at these cells. The list must last.
  void stop_jumps_at(std::span<const NodeId> goals);

  [[nodiscard]] bool fits(NodeId node) const override { return !grid_->passages().is_wall(lattice().cell_of(node)); }
  void for_each_move(NodeId node, Travel travel, MoveVisitor visit) const override;
  void for_each_way_out(FunctionRef<void(NodeId, NodeId, double)> visit) const override;
  [[nodiscard]] bool may_connect(NodeId from, NodeId to) const override {
    return wayfront::may_connect(*grid_, from, to);
  }
  [[nodiscard]] double squared_distance(NodeId from, NodeId to) const override;
  [[nodiscard]] double estimate(NodeId from, NodeId to, std::optional<Heuristic> heuristic) const override;
  [[nodiscard]] bool for_each_near(NodeId node, double distance, FunctionRef<void(NodeId)> visit) const override;

  // Two cells that are within a distance are at most so many columns and rows apart.
  [[nodiscard]] int reach_of(double distance) const;

 private:
  struct Release {
    void operator()(DerivedGrid* grid) const { --grid->snapshots; }
  };

  void begin_turn() const override;
  void end_turn() const override;
  void write_overlay(bool with_obstacles) const;
  void measure_costs();
  [[nodiscard]] Area body_at(Cell cell) const { return {cell, {cell.x + unit_.size - 1, cell.y + unit_.size - 1}}; }
  [[nodiscard]] bool meets_another_obstacle(Cell from, Cell to) const;

  Grid& source_;
  Grid* grid_;
  Workspace& workspace_;
  std::shared_ptr<DerivedGrid> derived_;
  std::unique_ptr<DerivedGrid, Release> snapshot_;
  bool needs_indexes_;
  std::span<const NodeId> jump_goals_;
  mutable std::uint64_t overlay_serial_ = 0;
  CostRounding round_{1};
  double search_diagonal_ = 1;
  OpenDistance<double> open_distance_{};
  // Scales the estimate down, so that no link beats it.
  double link_factor_ = 1;
};

}  // namespace wayfront
