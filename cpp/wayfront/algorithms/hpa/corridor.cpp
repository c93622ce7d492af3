#include "wayfront/algorithms/hpa/corridor.hpp"

#include <algorithm>
#include <cstdlib>

namespace wayfront {

const std::uint8_t* Corridor::lay(const Passages& passages, int reach) {
  const Lattice& lattice = passages.lattice();
  for (const auto [first, length] : laid_) std::fill_n(&exits_[first], length, 0);
  laid_.clear();
  if (exits_.size() < lattice.cell_count()) exits_ = std::vector<std::uint8_t>(lattice.cell_count());

  // One box takes in a few cells of the route at a time.
  for (std::size_t i = 0; i < route.size();) {
    const Cell first = lattice.cell_of(route[i]);
    Area box = lattice.around(first, reach);
    for (++i; i < route.size(); ++i) {
      const Cell cell = lattice.cell_of(route[i]);
      if (std::abs(cell.x - first.x) + std::abs(cell.y - first.y) > reach) break;
      const Area near = lattice.around(cell, reach);
      box = {{std::min(box.first.x, near.first.x), std::min(box.first.y, near.first.y)},
             {std::max(box.last.x, near.last.x), std::max(box.last.y, near.last.y)}};
    }
    for (int y = box.first.y; y <= box.last.y; ++y) {
      const Stretch row{lattice.node_at({box.first.x, y}), static_cast<std::uint32_t>(box.last.x - box.first.x + 1)};
      laid_.push_back(row);
      std::copy_n(passages.exits() + row.first, row.length, &exits_[row.first]);
    }
  }
  return exits_.data();
}

}  // namespace wayfront
