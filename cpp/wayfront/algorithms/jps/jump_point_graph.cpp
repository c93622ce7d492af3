#include "wayfront/algorithms/jps/jump_point_graph.hpp"
#include "wayfront/algorithms/jps/jump_indexes.hpp"

namespace wayfront {

JumpPointGraph::JumpPointGraph(Grid& grid) : blocks_((grid.lattice().cell_count() / kBlockSize) + 1) {
  std::vector<JumpEnd> room;
  if (fill(Jumps(PlainSquares(grid), jump_table(grid), room))) return;
  blocks_ = std::vector<Block>();
  points_ = std::vector<JumpPoint>();
  ends_ = std::vector<JumpEnd>();
}

bool JumpPointGraph::fill(const Jumps& jumps) {
  const PlainSquares& squares = jumps.squares();
  const NodeId cell_count = squares.lattice().cell_count();
  std::uint32_t count = 0;
  for (NodeId cell = 0; cell < cell_count; ++cell) {
    Block& block = blocks_[cell / kBlockSize];
    if (cell % kBlockSize == 0) block.points_before = count;
    if (!squares.is_jump_point(cell)) continue;
    block.points |= 1U << (cell % kBlockSize);
    ++count;
  }
  if (count > kMostJumpPoints) return false;

  points_ = std::vector<JumpPoint>(count);
  JumpPoint* point = points_.data();
  for (NodeId cell = 0; cell < cell_count; ++cell) {
    if (id_of(cell) % 2 == 0) continue;
    point->x = static_cast<std::int16_t>(squares.lattice().cell_of(cell).x);
    point->y = static_cast<std::int16_t>(squares.lattice().cell_of(cell).y);
    const Directions moves = squares.moves_from_jump_point(cell);
    for (Direction direction = 0; direction < kDirectionCount; ++direction) {
      if (has(squares.exits(cell), opposite(direction))) {
        point->onward[direction] = static_cast<std::uint8_t>(squares.worth_making(cell, direction));
      }
      if (has(moves, direction)) point->run[direction] = static_cast<std::uint16_t>(jumps.run(cell, direction));
      point->first[direction] = static_cast<std::uint32_t>(ends_.size());
      for (const JumpEnd end : jumps.ends(cell, moves & only(direction))) {
        ends_.emplace_back(id_of(end.node()), end.arrival());
      }
    }
    point++->first.back() = static_cast<std::uint32_t>(ends_.size());
    if (ends_.size() > kMostBytes / sizeof(JumpEnd)) return false;
  }
  return true;
}

}  // namespace wayfront
