#include "wayfront/algorithms/jps/jumps.hpp"

namespace wayfront {

Jumps::Jumps(PlainSquares squares, const JumpTable& table, std::vector<JumpEnd>& room)
    : squares_(squares), table_(table.jumps()), diagonals_(squares.lattice().has_diagonals()) {
  // Two opposite sweeps pass no more cells than the map is wide or high, and each cell casts two rays.
  const std::size_t most = (2 * static_cast<std::size_t>(squares.lattice().width() + squares.lattice().height())) + 8;
  if (room.size() < most) room = std::vector<JumpEnd>(most);
  room_ = room.data();
}

std::span<JumpEnd> Jumps::ends(NodeId node, Directions directions) const {
  // Only then does a sweep meet jump points of its own.
  const bool sweeps_turn = squares_.lattice().cuts_corners();
  const JumpTable::Jumps* const table = table_;
  JumpEnd* end = room_;
  // An end is written whether or not it counts, which is quicker than a branch.
  const auto cast = [&](NodeId from, Direction direction, NodeId offset) WAYFRONT_INLINE {
    const JumpTable::Jump ray = table[from][direction];
    *end = {from + (ray.length() * offset), direction};
    end += ray.finds() ? 1 : 0;
  };
  for_each_direction(directions, [&](Direction direction) WAYFRONT_INLINE {
    const NodeId offset = squares_.offset(direction);
    const Directions sides = squares_.sides(direction);
    if (sides == 0) return cast(node, direction, offset);
    const Direction left = first_of(sides);
    const Direction right = first_of(sides & (sides - 1));
    const NodeId left_offset = squares_.offset(left);
    const NodeId right_offset = squares_.offset(right);
    for (NodeId at = node; table[at][direction].finds();) {
      at += table[at][direction].length() * offset;
      if (sweeps_turn && squares_.is_jump_point(at, direction)) {
        *end++ = {at, direction};
        return;
      }
      cast(at, left, left_offset);
      cast(at, right, right_offset);
    }
  });
  return {room_, end};
}

bool Jumps::outranks(Cell from, Cell other, Cell to) const { return bend(from, to).rank() < bend(other, to).rank(); }

std::uint32_t Jumps::run(NodeId node, Direction direction) const {
  for (std::uint32_t steps = 0;;) {
    const JumpTable::Jump jump = table_[node + (steps * squares_.offset(direction))][direction];
    steps += jump.length();
    if (!jump.finds()) return steps;
  }
}

}  // namespace wayfront
