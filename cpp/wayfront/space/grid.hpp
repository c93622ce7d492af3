#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wayfront/catalogue.hpp"
#include "wayfront/prepare/grid_tables.hpp"
#include "wayfront/space/links.hpp"
#include "wayfront/space/move_lengths.hpp"
#include "wayfront/space/passages.hpp"
#include "wayfront/space/terrain.hpp"

namespace wayfront {

struct ThinWall {
  Cell a;
  Cell b;
};

struct OneWayCell {
  Cell cell;
  Direction arrow;
};

// A map of squares, hexagons or triangles. It checks each edit, and keeps its tables in step with it.
// Tables are built when a query first needs them, so a grid must not be searched from two threads at once.
class Grid {
 public:
  Grid(int width, int height, GridRules rules = {});

  [[nodiscard]] const Lattice& lattice() const { return passages_.lattice(); }
  [[nodiscard]] const Passages& passages() const { return passages_; }
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  // Counts the edits that changed something.
  [[nodiscard]] std::uint64_t version() const { return version_; }
  MapTraits traits();

  [[nodiscard]] bool is_wall(Cell cell) const;
  void set_wall(Cell cell, bool wall);
  // Row by row. Non-zero is a wall.
  [[nodiscard]] std::vector<std::uint8_t> walls() const;
  void set_walls(std::span<const std::uint8_t> walls);

  [[nodiscard]] double cost(Cell cell) const { return terrain_[lattice().checked_node_at(cell)]; }
  void set_cost(Cell cell, double cost);
  // Row by row, or empty for a cost of 1 everywhere.
  [[nodiscard]] std::span<const double> costs() const { return terrain_.costs(); }
  void set_costs(std::vector<double> costs);
  Terrain::Range cost_range() { return terrain_.range(); }

  [[nodiscard]] std::span<const Link> links() const { return links_.all(); }
  // Replaces the links between the same cells that lead a way that it does.
  void add_link(const Link& link);
  bool remove_link(Cell from, Cell to);
  void set_links(std::vector<Link> links);
  const Hops& hops(Travel travel) { return links_.hops(travel); }

  [[nodiscard]] bool has_thin_wall(ThinWall wall) const;
  void set_thin_wall(ThinWall wall, bool present);
  [[nodiscard]] std::vector<ThinWall> thin_walls() const;
  void set_thin_walls(std::span<const ThinWall> walls);

  // `kNoDirection` stands for no arrow.
  [[nodiscard]] Direction one_way(Cell cell) const { return passages_.arrow(lattice().checked_node_at(cell)); }
  void set_one_way(OneWayCell one_way);
  [[nodiscard]] std::vector<OneWayCell> one_way_cells() const;
  void set_one_way_cells(std::span<const OneWayCell> cells);

  // The true cost of a path, taking the cheapest way between each cell and the next.
  double path_cost(std::span<const NodeId> path);

  // Whether all cells cost the same, and there are no thin walls or one-way cells.
  bool is_even();
  // Whether it is the ground of jump search: even, square, and without links.
  bool is_plain_squares() { return lattice().rules().shape == Shape::square && traits().plain; }
  bool may_connect(NodeId a, NodeId b) { return tables_.regions.connects(passages_, links(), a, b); }
  // Whether a diagonal costs the same as a straight step, so that a path could bow for nothing.
  [[nodiscard]] bool has_tied_diagonals() const {
    return lattice().has_diagonals() && lattice().length(kSouthEast) < kShortestDiagonal;
  }
  // A move's length as a search in doubles takes it.
  [[nodiscard]] double search_length(Direction direction) const {
    return direction >= kStraightCount && has_tied_diagonals() ? kShortestDiagonal : lattice().length(direction);
  }
  // The same in whole numbers, which a search may multiply by up to `dearest_level`.
  [[nodiscard]] std::optional<WholeLengths> whole_lengths(double dearest_level = 1) const;
  // In whole numbers, with any ties left in.
  [[nodiscard]] const std::optional<WholeLengths>& true_lengths() const { return true_lengths_; }
  // Whether pruning may take a diagonal to be shorter than two straight steps.
  [[nodiscard]] bool has_short_diagonals() const {
    return !lattice().has_diagonals() || lattice().length(kSouthEast) <= kLongestPrunedDiagonal;
  }
  // The lengths that jump search, and the tables that are made for it, measure in.
  [[nodiscard]] WholeLengths jump_lengths() const;
  GridTables& tables() { return tables_; }

 private:
  void check_link(const Link& link) const;
  void check_one_way(OneWayCell one_way) const;
  [[nodiscard]] Direction side_of(ThinWall wall) const;
  void exits_changed_around(Cell cell);
  void link_changed(const Link& link);

  Passages passages_;
  Terrain terrain_;
  Links links_;
  std::uint64_t version_ = 0;

  std::optional<WholeLengths> true_lengths_;
  GridTables tables_;
};

}  // namespace wayfront
