#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/algorithms/jps/bend.hpp"
#include "wayfront/algorithms/jps/jump_table.hpp"

namespace wayfront {

// A jump point that a jump leads to, and the direction in which it arrives there.
class JumpEnd {
 public:
  JumpEnd() = default;
  JumpEnd(NodeId node, Direction arrival) : bits_((node * kDirectionCount) + arrival) {}

  [[nodiscard]] NodeId node() const { return bits_ / kDirectionCount; }
  [[nodiscard]] Direction arrival() const { return bits_ % kDirectionCount; }

 private:
  std::uint32_t bits_ = 0;
};

// Reads a jump table. A sweep does not stop where its rays find something: their ends count as its own, so a jump may
// have a bend in it, and always ends at a jump point.
//
//    . . / # .
//    . * - - J      S reaches J by a diagonal step to *, and a ray from there.
//    S . . . .
class Jumps {
 public:
  // It keeps its lists in `room`.
  Jumps(PlainSquares squares, const JumpTable& table, std::vector<JumpEnd>& room);

  [[nodiscard]] const PlainSquares& squares() const { return squares_; }
  [[nodiscard]] WAYFRONT_INLINE Bend bend(Cell from, Cell to) const { return Bend::between(from, to, diagonals_); }

  // Whether the jump to a cell from one place is kept, and not that from another, if the two tie.
  [[nodiscard]] bool outranks(Cell from, Cell other, Cell to) const;

  // Good until the next call.
  [[nodiscard]] std::span<JumpEnd> ends(NodeId node, Directions directions) const;

  // How many steps can be taken in a line.
  [[nodiscard]] std::uint32_t run(NodeId node, Direction direction) const;
  // Whether a bend's ray meets neither a wall nor a jump point before its end.
  [[nodiscard]] WAYFRONT_INLINE bool has_clear_ray(NodeId node, const Bend& bend) const {
    return table_[node + (bend.length * squares_.offset(bend.first))][bend.second].length() >= bend.rest;
  }
  [[nodiscard]] bool is_clear(NodeId node, const Bend& bend) const {
    return (bend.length == 0 || run(node, bend.first) >= bend.length) && has_clear_ray(node, bend);
  }

 private:
  PlainSquares squares_;
  const JumpTable::Jumps* table_;
  JumpEnd* room_;
  bool diagonals_;
};

}  // namespace wayfront
