#include "wayfront/indexes/clearance.hpp"

#include <algorithm>

namespace wayfront {

const std::uint16_t* Clearance::up_to(const Passages& passages, int size) {
  if (size > most_) {
    if (sides_.empty()) sides_ = std::vector<std::uint16_t>(passages.lattice().cell_count());
    most_ = size;
    measure(passages, passages.lattice().whole());
  }
  return sides_.data();
}

bool Clearance::update(const GridMap& grid, Edits edits) {
  const Lattice& lattice = grid.lattice();
  for (const Edit edit : edits) {
    if (edit.kind == Edit::Kind::everything) most_ = 0;
    if (edit.kind != Edit::Kind::exits || most_ == 0) continue;
    const Cell cell = lattice.cell_of(edit.cell);
    measure(grid.passages(), {lattice.around(cell, most_).first, lattice.around(cell, 1).last});
  }
  return true;
}

void Clearance::measure(const Passages& passages, Area area) {
  const Lattice& lattice = passages.lattice();
  const NodeId width = lattice.width();
  for (int y = area.last.y; y >= area.first.y; --y) {
    for (int x = area.last.x; x >= area.first.x; --x) {
      const NodeId node = lattice.node_at({x, y});
      int side = passages.is_wall({x, y}) ? 0 : 1;
      if (side == 1 && lattice.contains({x + 1, y + 1}) &&
          (passages.thin_walls(node) & (only(kEast) | only(kSouth))) == 0 &&
          (passages.thin_walls(node + width + 1) & (only(kWest) | only(kNorth))) == 0) {
        side += std::min({sides_[node + 1], sides_[node + width], sides_[node + width + 1]});
      }
      sides_[node] = static_cast<std::uint16_t>(std::min(side, most_));
    }
  }
}

}  // namespace wayfront
