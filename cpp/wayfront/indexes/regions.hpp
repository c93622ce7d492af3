#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/base/disjoint_sets.hpp"
#include "wayfront/base/work.hpp"
#include "wayfront/indexes/grid.hpp"

namespace wayfront {

// Which open cells of a grid are connected, if one-way moves count both ways.
//
// The grid is cut into tiles of 16 by 16 cells, and each tile into the pieces that are connected inside it. Seams join
// pieces across tile borders. An edit relabels only the tiles that it touches, and the pieces are joined afresh only if
// that changed a seam. Both wait for the next query, so a burst of edits pays once.
class Regions {
 public:
  bool update(const GridMap& grid, Edits edits);
  // Does some of what the next query would, at a unit of work a cell. Returns whether that was all.
  bool refresh(const GridMap& grid, Work work = {});
  bool connects(const GridMap& grid, NodeId a, NodeId b);

  // How many tiles have been labelled so far, which is the work that edits cause.
  [[nodiscard]] std::uint64_t tiles_labelled() const { return tiles_labelled_; }

 private:
  // Each seam is kept by the earlier of its two tiles.
  struct Seam {
    std::uint32_t other_tile;
    std::uint8_t piece;
    std::uint8_t other_piece;

    bool operator==(const Seam&) const = default;
  };

  struct Tile {
    std::vector<Seam> seams;
    std::uint32_t first_piece = 0;
    std::uint16_t piece_count = 0;
    bool stale_pieces = false;
    bool stale_seams = false;
  };

  // The exits in this area have changed.
  void invalidate(const Lattice& lattice, Area area);
  [[nodiscard]] std::uint32_t tile_of(Cell cell) const;
  [[nodiscard]] Area area_of(const Lattice& lattice, std::uint32_t tile) const;
  [[nodiscard]] std::uint32_t piece_of(const Lattice& lattice, NodeId node) const;
  void label(const Passages& passages, std::uint32_t tile);
  void stitch(const Passages& passages, std::uint32_t tile);
  void join(const Passages& passages, std::span<const Link> links);

  int tiles_across_ = 0;
  std::vector<Tile> tiles_;
  std::vector<std::uint32_t> stale_;
  // Those before it have been labelled.
  std::size_t next_stale_ = 0;
  // For each open cell, its piece within its tile.
  std::vector<std::uint8_t> pieces_;
  std::vector<Seam> new_seams_;
  DisjointSets sets_;
  bool joined_ = false;
  std::uint64_t tiles_labelled_ = 0;
};

// False only if there is certainly no path.
inline bool may_connect(Grid& grid, NodeId a, NodeId b) { return grid.index<Regions>().connects(grid, a, b); }

}  // namespace wayfront
