#include "wayfront/prepare/turn_graph.hpp"

namespace wayfront {

TurnGraph::TurnGraph(const Jumps& jumps) : blocks_((jumps.ground().lattice().cell_count() / kBlockSize) + 1) {
  if (fill(jumps)) return;
  blocks_ = std::vector<Block>();
  turns_ = std::vector<Turn>();
  ends_ = std::vector<JumpEnd>();
}

bool TurnGraph::fill(const Jumps& jumps) {
  const PlainSquares& ground = jumps.ground();
  const NodeId cell_count = ground.lattice().cell_count();
  std::uint32_t count = 0;
  for (NodeId cell = 0; cell < cell_count; ++cell) {
    Block& block = blocks_[cell / kBlockSize];
    if (cell % kBlockSize == 0) block.turns_before = count;
    if (!ground.is_turn(cell)) continue;
    block.turns |= 1U << (cell % kBlockSize);
    ++count;
  }
  if (count > kMostTurns) return false;

  turns_ = std::vector<Turn>(count);
  Turn* turn = turns_.data();
  for (NodeId cell = 0; cell < cell_count; ++cell) {
    if (id_of(cell) % 2 == 0) continue;
    turn->x = static_cast<std::int16_t>(ground.lattice().cell_of(cell).x);
    turn->y = static_cast<std::int16_t>(ground.lattice().cell_of(cell).y);
    const Directions moves = ground.moves_after_turning(cell);
    for (Direction direction = 0; direction < kDirectionCount; ++direction) {
      if (has(ground.exits(cell), opposite(direction))) {
        turn->onward[direction] = static_cast<std::uint8_t>(ground.worth_making(cell, direction));
      }
      if (has(moves, direction)) turn->run[direction] = static_cast<std::uint16_t>(jumps.run(cell, direction));
      turn->first[direction] = static_cast<std::uint32_t>(ends_.size());
      for (const JumpEnd end : jumps.ends(cell, moves & only(direction))) {
        ends_.emplace_back(id_of(end.node()), end.arrival());
      }
    }
    turn++->first.back() = static_cast<std::uint32_t>(ends_.size());
    if (ends_.size() > kMostBytes / sizeof(JumpEnd)) return false;
  }
  return true;
}

}  // namespace wayfront
