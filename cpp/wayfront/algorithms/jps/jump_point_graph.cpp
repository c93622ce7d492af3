#include "wayfront/algorithms/jps/jump_point_graph.hpp"

namespace wayfront {

bool JumpPointGraph::build(const PlainSquares& squares, const JumpTable& table, Work& work) {
  // The table is read here and there.
  constexpr int kWorkPerPoint = 100;
  constexpr int kWorkPerEnd = 25;
  const Jumps jumps(squares, table, room_);
  const NodeId cell_count = squares.lattice().cell_count();
  if (!is_counted_) {
    const auto count = [&](NodeId cell) {
      Block& block = blocks_[cell / kBlockSize];
      if (cell % kBlockSize == 0) block.points_before = point_count_;
      const Directions moves = squares.moves_from_jump_point(cell);
      if (moves == 0) return;
      block.points |= 1U << (cell % kBlockSize);
      ++point_count_;
      const auto ends = std::ssize(jumps.ends(cell, moves));
      end_count_ += ends;
      work.left -= kWorkPerPoint + (kWorkPerEnd * ends);
    };
    if (!work.grow(blocks_, (cell_count / kBlockSize) + 1) || !work.count_up(next_, cell_count, 4, count))
      return is_too_large();
    if (is_too_large()) return true;
    points_.reserve(point_count_);
    ends_.reserve(static_cast<std::size_t>(end_count_));
    is_counted_ = true;
  }
  return work.count_up(next_, cell_count, 1, [&](NodeId cell) {
    if (id_of(cell) % 2 == 0) return;
    const auto before = std::ssize(ends_);
    add_point(jumps, cell);
    work.left -= kWorkPerPoint + (kWorkPerEnd * (std::ssize(ends_) - before));
  });
}

void JumpPointGraph::add_point(const Jumps& jumps, NodeId cell) {
  const PlainSquares& squares = jumps.squares();
  JumpPoint& point = points_.emplace_back();
  point.x = static_cast<std::int16_t>(squares.lattice().cell_of(cell).x);
  point.y = static_cast<std::int16_t>(squares.lattice().cell_of(cell).y);
  const Directions moves = squares.moves_from_jump_point(cell);
  for (Direction direction = 0; direction < kDirectionCount; ++direction) {
    if (has(squares.exits(cell), opposite(direction))) {
      point.onward[direction] = static_cast<std::uint8_t>(squares.worth_making(cell, direction));
    }
    if (has(moves, direction)) point.run[direction] = static_cast<std::uint16_t>(jumps.run(cell, direction));
    point.first[direction] = static_cast<std::uint32_t>(ends_.size());
    for (const JumpEnd end : jumps.ends(cell, moves & only(direction)))
      ends_.emplace_back(id_of(end.node()), end.arrival());
  }
  point.first.back() = static_cast<std::uint32_t>(ends_.size());
}

}  // namespace wayfront
