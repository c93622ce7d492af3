#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/base/undo_log.hpp"
#include "wayfront/maps/grid/lattice.hpp"

namespace wayfront {

// A byte for each cell that takes no memory until one is not zero.
class SparseBytes {
 public:
  explicit SparseBytes(std::uint32_t size) : size_(size) {}

  [[nodiscard]] bool any() const { return nonzero_ > 0; }
  [[nodiscard]] unsigned operator[](NodeId cell) const { return bytes_.empty() ? 0 : bytes_[cell]; }

  void set(NodeId cell, unsigned value) {
    if (value == (*this)[cell]) return;
    bytes_.resize(size_);
    nonzero_ += static_cast<int>(value != 0) - static_cast<int>(bytes_[cell] != 0);
    bytes_[cell] = static_cast<std::uint8_t>(value);
  }

 private:
  std::uint32_t size_;
  int nonzero_ = 0;
  std::vector<std::uint8_t> bytes_;
};

// Which moves a grid allows. Shape, borders, walls, the diagonal rule, thin walls and one-way cells all come down to
// one byte for each cell, its exits, and that is all that a search reads.
class Passages {
 public:
  // All walls, unless it `is_open`.
  Passages(const Lattice& lattice, bool is_open);

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] const std::uint8_t* exits() const { return exits_.data(); }
  // The directions in which there is a cell that can move to this one.
  [[nodiscard]] Directions inbound(NodeId node) const { return arrows_.any() ? one_way_entrances(node) : exits_[node]; }

  [[nodiscard]] bool is_wall(Cell cell) const { return open_[padded(cell)] == 0; }
  [[nodiscard]] Directions thin_walls(NodeId node) const { return thin_walls_[node]; }
  // `kNoDirection` for a cell that has none.
  [[nodiscard]] Direction arrow(NodeId node) const { return arrows_[node] ^ kNoDirection; }
  [[nodiscard]] bool has_thin_walls() const { return thin_walls_.any(); }
  [[nodiscard]] bool has_arrows() const { return arrows_.any(); }
  // Whether it has anything but walls that forbids a move.
  [[nodiscard]] bool has_barriers() const { return thin_walls_.any() || arrows_.any() || barred_.any(); }

  // Each of these three changes the exits of `cell` and of the eight around it, and no others.
  void set_wall(Cell cell, bool wall);
  void set_thin_wall(Cell cell, Direction side, bool wall);
  void set_arrow(Cell cell, Direction arrow);

  void set_walls(std::span<const std::uint8_t> walls);

  // For a derived grid. After these two, the exits within one cell must be refreshed.
  [[nodiscard]] std::uint8_t* open_cells_in_row(int y) { return &open_[padded({0, y})]; }
  // Takes a cell's thin walls and arrow from another map, and forbids the `barred` moves out of it.
  void copy_barriers(NodeId node, const Passages& source, Directions barred);
  void refresh(Area area);

  // Walls an area up until the log is undone.
  void block(Area area, UndoLog& log);

 private:
  [[nodiscard]] std::size_t padded(Cell cell) const {
    return (static_cast<std::size_t>(cell.y + 1) * (lattice_.width() + 2)) + cell.x + 1;
  }
  [[nodiscard]] Directions one_way_entrances(NodeId node) const;
  [[nodiscard]] bool is_barred(Cell cell, Direction direction) const;

  Lattice lattice_;
  // 1 for an open cell, with a border of walls around the map.
  std::vector<std::uint8_t> open_;
  std::vector<std::uint8_t> exits_;
  SparseBytes thin_walls_;
  SparseBytes arrows_;
  SparseBytes barred_;
};

}  // namespace wayfront
