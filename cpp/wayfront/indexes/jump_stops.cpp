#include "wayfront/indexes/jump_stops.hpp"

namespace wayfront {

JumpStops::JumpStops(Grid& grid) {
  const PlainSquares squares(grid);
  const Lattice& lattice = squares.lattice();
  const std::uint32_t last = lattice.cell_count() - 1;
  numberings_[kEast] = {.origin = 0, .x = 1, .y = lattice.width()};
  numberings_[kWest] = {.origin = last, .x = -1, .y = -lattice.width()};
  numberings_[kSouth] = {.origin = 0, .x = lattice.height(), .y = 1};
  numberings_[kNorth] = {.origin = last, .x = -lattice.height(), .y = -1};
  for (auto& words : words_) words.resize((last / kWordBits) + 1);

  lattice.whole().for_each([&](Cell cell) {
    // No jump stops amid eight open cells, and none comes to a cell without exits.
    const Directions exits = squares.exits(lattice.node_at(cell));
    if (exits != kAllDirections && exits != 0) mark(squares, cell);
  });
}

bool JumpStops::update(Grid& grid, Edits edits) {
  const PlainSquares squares(grid);
  for (const Edit edit : edits) {
    if (edit.kind == Edit::Kind::everything) return false;
    if (edit.kind != Edit::Kind::exits) continue;
    // A cell's bits depend on its own exits, and on those of the cell before it.
    grid.lattice().around(grid.lattice().cell_of(edit.cell), 2).for_each([&](Cell near) { mark(squares, near); });
  }
  return true;
}

void JumpStops::mark(const PlainSquares& squares, Cell cell) {
  const NodeId node = squares.lattice().node_at(cell);
  const Directions exits = squares.exits(node);
  for (Direction direction = 0; direction < kStraightCount; ++direction) {
    const bool forced =
        has(exits, opposite(direction)) && (squares.worth_making(node, direction) & ~only(direction)) != 0;
    const std::uint32_t at = position(direction, cell);
    const std::uint64_t bit = std::uint64_t{1} << (at % kWordBits);
    Word& word = words_[direction][at / kWordBits];
    if (direction < kSouth)
      jump_point_count_ += static_cast<std::uint32_t>(forced) - static_cast<std::uint32_t>((word.forced & bit) != 0);
    word.forced = forced ? word.forced | bit : word.forced & ~bit;
    word.stops = forced || !has(exits, direction) ? word.stops | bit : word.stops & ~bit;
  }
}

}  // namespace wayfront
