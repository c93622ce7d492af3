#include "wayfront/indexes/byte_costs.hpp"

namespace wayfront {

ByteCosts::ByteCosts(const GridMap& grid) : bytes_(grid.lattice().cell_count()), misfits_(grid.lattice().cell_count()) {
  measure(grid, grid.filled());
}

bool ByteCosts::update(const GridMap& grid, Edits edits) {
  for (const Edit edit : edits) {
    if (!edit.has_area()) return false;
    measure(grid, edit.area);
  }
  return true;
}

void ByteCosts::measure(const GridMap& grid, Area area) {
  area.for_each([&](Cell cell) { measure(grid.terrain(), grid.lattice().node_at(cell)); });
  grid.lattice().widened(area, 1, 1).for_each([&](Cell cell) { compare(grid.passages(), cell); });
}

void ByteCosts::roughen(const Lattice& lattice, Cell cell, UndoLog& log) {
  UndoLog::Writer writer(log, kDirectionCount + 1);
  lattice.around(cell, 1).for_each([&](Cell near) {
    std::uint8_t& byte = bytes_[lattice.node_at(near)];
    writer.set(byte, near == cell ? 0 : byte & kMost);
  });
}

void ByteCosts::measure(const Terrain& terrain, NodeId node) {
  const double given = terrain[node] == kInfinity ? 1 : terrain[node];
  const auto whole = static_cast<std::uint32_t>(given);
  const std::uint32_t cost = whole == given && whole <= kMost ? whole : 0;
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
