#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wayfront/maps/grid/edit_log.hpp"
#include "wayfront/maps/grid/links.hpp"
#include "wayfront/maps/grid/move_lengths.hpp"
#include "wayfront/maps/grid/passages.hpp"
#include "wayfront/maps/grid/terrain.hpp"
#include "wayfront/maps/map_traits.hpp"

namespace wayfront {

struct ThinWall {
  Cell a;
  Cell b;
};

struct OneWayCell {
  Cell cell;
  Direction arrow;
};

// A map of squares, hexagons or triangles. It checks each edit, and logs those that change something.
class GridMap {
 public:
  GridMap(int width, int height, GridRules rules = {});

  [[nodiscard]] const Lattice& lattice() const { return passages_.lattice(); }
  [[nodiscard]] const Passages& passages() const { return passages_; }
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] const EditLog& edits() const { return edits_; }
  [[nodiscard]] std::uint64_t version() const { return edits_.version(); }
  MapTraits traits();
  // The rows that an index has to look at. On a derived grid that is being built, the rest are walls for now.
  [[nodiscard]] Area filled() const { return {{0, 0}, {lattice().width() - 1, filled_rows_ - 1}}; }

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
  const LinkArcs& link_arcs(Travel travel) { return links_.link_arcs(travel); }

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
  // By a step or a link. Infinity if there is neither.
  double move_cost(NodeId from, NodeId to);

  // Whether all cells cost the same, and there are no thin walls, one-way cells or penalties.
  bool is_even();
  // Whether jump point search can run on it: even, square, and without links.
  bool is_plain_squares() { return lattice().rules().shape == Shape::square && traits().plain; }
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

 protected:
  GridMap(const Lattice& lattice, bool is_open, std::uint64_t first_version);

  Passages passages_;
  Terrain terrain_;
  Links links_;
  EditLog edits_;
  int filled_rows_;

 private:
  void check_link(const Link& link) const;
  void check_one_way(OneWayCell one_way) const;
  [[nodiscard]] Direction side_of(ThinWall wall) const;
  void log_link(const Link& link);

  std::optional<WholeLengths> true_lengths_;
};

}  // namespace wayfront
