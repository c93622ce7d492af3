#include "wayfront/indexes/byte_costs.hpp"

namespace wayfront {

ByteCosts::ByteCosts(const GridMap& grid) : bytes_(grid.lattice().cell_count()), misfits_(grid.lattice().cell_count()) {
  for (NodeId node = 0; node < bytes_.size(); ++node) measure(grid.terrain(), node);
  grid.lattice().whole().for_each([&](Cell cell) { compare(grid.passages(), cell); });
}

bool ByteCosts::update(const GridMap& grid, Edits edits) {
  for (const Edit edit : edits) {
    if (!edit.has_cell()) return false;
    measure(grid.terrain(), edit.cell);
    grid.lattice().around(grid.lattice().cell_of(edit.cell), 1).for_each([&](Cell near) {
      compare(grid.passages(), near);
    });
  }
  return true;
}

void ByteCosts::measure(const Terrain& terrain, NodeId node) {
  const auto whole = static_cast<std::uint32_t>(terrain[node]);
  const std::uint32_t cost = whole == terrain[node] && whole <= kMost ? whole : 0;
  misfits_ += static_cast<std::uint32_t>(cost == 0) - static_cast<std::uint32_t>((bytes_[node] & kMost) == 0);
  bytes_[node] = static_cast<std::uint8_t>(cost);
}

void ByteCosts::compare(const Passages& passages, Cell cell) {
  const Lattice& lattice = passages.lattice();
  const NodeId node = lattice.node_at(cell);
  const unsigned cost = bytes_[node] & kMost;
  unsigned flat = 1;
  for (Direction direction = 0; direction < kDirectionCount && flat != 0; ++direction) {
    if (!passages.is_wall(step(cell, direction)) && (bytes_[node + lattice.offset(direction)] & kMost) != cost)
      flat = 0;
  }
  bytes_[node] = static_cast<std::uint8_t>(cost | (flat << kFlatShift));
}

}  // namespace wayfront
