#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "wayfront/base/inline.hpp"
#include "wayfront/indexes/plain_squares.hpp"

namespace wayfront {

// Where a straight jump on a square grid must stop, as bits, so that jump search covers 64 cells with one look.
//
// Each straight direction has its own numbering of the cells, in which a step that way adds one. A cell's `stops` bit
// is set if the jump cannot go on, or if a move to the side is worth making there. Its `forced` bit tells the second
// case.
class JumpStops {
 public:
  struct Word {
    std::uint64_t stops = 0;
    std::uint64_t forced = 0;
  };

  struct Stop {
    std::uint32_t distance;
    bool forced;
  };

  explicit JumpStops(Grid& grid);

  bool update(Grid& grid, Edits edits);

  [[nodiscard]] std::uint32_t position(Direction direction, Cell cell) const {
    return numberings_[direction].origin + stride(direction, cell);
  }
  // What moving by so many columns and rows adds to a position, modulo 2^32.
  [[nodiscard]] std::uint32_t stride(Direction direction, Cell by) const {
    return static_cast<std::uint32_t>((by.x * numberings_[direction].x) + (by.y * numberings_[direction].y));
  }
  [[nodiscard]] const Word* words(Direction direction) const { return words_[direction].data(); }

  // Until the log is undone, jumps end at these walls, or stop at this cell.
  void add_walls(const Lattice& lattice, Area area, UndoLog& log);
  void add_jump_point(Cell cell, UndoLog& log);

  // The first stop after a position, whose cell must have an exit that way.
  WAYFRONT_INLINE static Stop scan(const Word* words, std::uint32_t position) {
    std::uint32_t at = position + 1;
    std::uint64_t ahead = words[at / kWordBits].stops >> (at % kWordBits);
    while (ahead == 0) {
      at = (at | (kWordBits - 1)) + 1;
      ahead = words[at / kWordBits].stops;
    }
    at += static_cast<std::uint32_t>(std::countr_zero(ahead));
    return {at - position, ((words[at / kWordBits].forced >> (at % kWordBits)) & 1U) != 0};
  }

 private:
  static constexpr std::uint32_t kWordBits = 64;

  struct Numbering {
    std::uint32_t origin;
    int x;
    int y;
  };

  void mark(const PlainSquares& squares, Cell cell);
  static void add_stop(Word* words, std::uint32_t at, bool forced, UndoLog::Writer& writer);

  std::array<Numbering, kStraightCount> numberings_{};
  std::array<std::vector<Word>, kStraightCount> words_;
};

}  // namespace wayfront
