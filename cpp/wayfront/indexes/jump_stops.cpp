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

  grid.filled().for_each([&](Cell cell) {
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
    grid.lattice().widened(edit.area, 2, 2).for_each([&](Cell near) { mark(squares, near); });
  }
  return true;
}

WAYFRONT_INLINE inline void JumpStops::add_stop(Direction direction, Cell cell, bool forced, UndoLog& log) {
  const std::uint32_t at = position(direction, cell);
  auto* const bytes = reinterpret_cast<std::uint8_t*>(&words_[direction][at / kWordBits]);
  const std::uint32_t byte = (at % kWordBits / 8) ^ (std::endian::native == std::endian::little ? 0 : 7);
  log.set(bytes[byte], bytes[byte] | (1U << (at % 8)));
  if (forced) log.set(bytes[byte + offsetof(Word, forced)], bytes[byte + offsetof(Word, forced)] | (1U << (at % 8)));
}

void JumpStops::add_jump_point(Cell cell, UndoLog& log) {
  for (Direction direction = 0; direction < kStraightCount; ++direction) add_stop(direction, cell, true, log);
}

//     . . . . J      Jumps to the east stop at the cells s. Those beside the walls stop at J, where they could turn
//     s # # # .      behind them, or one cell sooner if corners may be cut. To stop where it need not does a search
//     . . . . J      no harm, so no bit is cleared.
void JumpStops::add_walls(const Lattice& lattice, Area area, UndoLog& log) {
  const int past = lattice.cuts_corners() ? 0 : 1;
  for (Direction direction = 0; direction < kStraightCount; ++direction) {
    const bool along_x = direction < kSouth;
    const auto turned = [&](Cell cell) WAYFRONT_INLINE { return along_x ? cell : Cell{cell.y, cell.x}; };
    const auto [first, last] = Area{turned(area.first), turned(area.last)};
    const bool ascends = direction % 2 == 0;
    for (int line = first.y - 1; line <= last.y + 1; ++line) {
      const bool is_beside = line < first.y || line > last.y;
      const int before = ascends ? first.x - 1 : last.x + 1;
      const int behind = ascends ? last.x + past : first.x - past;
      const Cell cell = turned({is_beside ? behind : before, line});
      if (lattice.contains(cell)) add_stop(direction, cell, is_beside, log);
    }
  }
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
    word.forced = forced ? word.forced | bit : word.forced & ~bit;
    word.stops = forced || !has(exits, direction) ? word.stops | bit : word.stops & ~bit;
  }
}

}  // namespace wayfront
