#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/maps/grid/grid_map.hpp"

namespace wayfront {

// For each cell, the side of the largest square that has it at the top left, and holds no wall and no thin wall.
//
//     3 2 1 #      Each is one more than the least of those to its east, south and south-east. They are counted only
//     2 2 1 1      up to the largest unit so far, which is then also how far an edit reaches.
//     1 1 1 #
class Clearance {
 public:
  // Counted up to `size` at least.
  const std::uint16_t* up_to(const Passages& passages, int size);

  bool update(const GridMap& grid, Edits edits);

 private:
  void measure(const Passages& passages, Area area);

  std::vector<std::uint16_t> sides_;
  int most_ = 0;
};

}  // namespace wayfront
