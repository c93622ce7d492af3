#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/maps/grid/grid_map.hpp"

namespace wayfront {

// Terrain costs that are small whole numbers, as most games have them, in a byte for each cell. They let a search use
// small records. The top bit says that the open cells around cost the same, so that more moves can be pruned.
class ByteCosts {
 public:
  static constexpr unsigned kMost = 0x7F;
  static constexpr unsigned kFlatShift = 7;

  explicit ByteCosts(const GridMap& grid);

  bool update(const GridMap& grid, Edits edits);

  // Null if some cost does not fit.
  [[nodiscard]] const std::uint8_t* bytes() const { return misfits_ == 0 ? bytes_.data() : nullptr; }

  // Until the log is undone, the ground around a cell is not flat, and the cell's own byte is 0.
  void roughen(const Lattice& lattice, Cell cell, UndoLog& log);

 private:
  void measure(const GridMap& grid, Area area);
  void measure(const Terrain& terrain, NodeId node);
  void compare(const Passages& passages, Cell cell);

  // 0 for a cost that does not fit.
  std::vector<std::uint8_t> bytes_;
  std::uint32_t misfits_;
};

}  // namespace wayfront
