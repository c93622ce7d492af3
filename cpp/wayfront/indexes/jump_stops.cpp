#include "wayfront/indexes/jump_stops.hpp"

#include <algorithm>
#include <cstddef>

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

WAYFRONT_INLINE inline void JumpStops::add_stop(Word* words, std::uint32_t at, bool forced, UndoLog::Writer& writer) {
  const std::uint32_t byte = (at % kWordBits / 8) ^ (std::endian::native == std::endian::little ? 0 : 7);
  auto* const stops = reinterpret_cast<std::uint8_t*>(&words[at / kWordBits]) + byte;
  writer.set(*stops, *stops | (1U << (at % 8)));
  if (forced) writer.set(stops[offsetof(Word, forced)], stops[offsetof(Word, forced)] | (1U << (at % 8)));
}

void JumpStops::add_jump_point(Cell cell, UndoLog& log) {
  UndoLog::Writer writer(log, std::size_t{2} * kStraightCount);
  for (Direction direction = 0; direction < kStraightCount; ++direction)
    add_stop(words_[direction].data(), position(direction, cell), true, writer);
}

//     . . . . J      Jumps to the east stop at the cells s. Those beside the walls stop at J, where they could turn
//     s # # # .      behind them, or one cell sooner if corners may be cut. To stop where it need not does a search
//     . . . . J      no harm, so no bit is cleared.
void JumpStops::add_walls(const Lattice& lattice, Area area, UndoLog& log) {
  const int past = lattice.cuts_corners() ? 0 : 1;
  UndoLog::Writer writer(log, kStraightCount * static_cast<std::size_t>(area.cell_count() + 4));
  for (Direction direction = 0; direction < kStraightCount; ++direction) {
    // Positions count along the jump, line after line, and so do these.
    const bool along_x = direction < kSouth;
    const int length = along_x ? lattice.width() : lattice.height();
    const int lines = along_x ? lattice.height() : lattice.width();
    const auto turned = [&](Cell cell) WAYFRONT_INLINE {
      const Cell ascending = along_x ? cell : Cell{cell.y, cell.x};
      return direction % 2 == 0 ? ascending : Cell{length - 1 - ascending.x, lines - 1 - ascending.y};
    };
    const Cell first = turned(direction % 2 == 0 ? area.first : area.last);
    const Cell last = turned(direction % 2 == 0 ? area.last : area.first);
    Word* const words = words_[direction].data();
    for (int line = std::max(first.y - 1, 0); line <= last.y + 1 && line < lines; ++line) {
      const bool is_beside = line < first.y || line > last.y;
      const int along = is_beside ? last.x + past : first.x - 1;
      if (along >= 0 && along < length) add_stop(words, (line * length) + along, is_beside, writer);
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
