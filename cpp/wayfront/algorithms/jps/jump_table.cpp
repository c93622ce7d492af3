#include "wayfront/algorithms/jps/jump_table.hpp"

namespace wayfront {
namespace {

Directions sweeps_of(const PlainSquares& squares) {
  return squares.lattice().has_diagonals() ? kAllDirections & ~kStraightDirections : only(kSouth) | only(kNorth);
}

Directions rays_of(const PlainSquares& squares) { return kStraightDirections & ~sweeps_of(squares); }

}  // namespace

WAYFRONT_INLINE inline JumpTable::Jump JumpTable::work_out(const PlainSquares& squares, NodeId node,
                                                           Direction direction) const {
  if (!has(squares.exits(node), direction)) return {};
  const NodeId next = node + squares.offset(direction);
  bool finds = squares.is_jump_point(next, direction);
  for_each_direction(squares.sides(direction),
                     [&](Direction side) WAYFRONT_INLINE { finds |= jumps_[next][side].finds(); });
  return finds ? Jump::to_next_cell() : jumps_[next][direction].longer();
}

JumpTable::JumpTable(Grid& grid) : jumps_(grid.lattice().cell_count()) {
  const PlainSquares squares(grid);
  const std::uint32_t count = squares.lattice().cell_count();
  for (const Directions kind : {rays_of(squares), sweeps_of(squares)}) {
    for_each_direction(kind, [&](Direction direction) {
      const bool ascends = static_cast<std::int32_t>(squares.offset(direction)) > 0;
      for (std::uint32_t i = 0; i < count; ++i) {
        const NodeId node = ascends ? count - 1 - i : i;
        if (has(squares.exits(node), direction)) jumps_[node][direction] = work_out(squares, node, direction);
      }
    });
  }
}

bool JumpTable::update(const GridMap& grid, Edits edits) {
  // With an edit waiting for every so many cells, building anew is quicker than repairing.
  constexpr std::uint32_t kCellsPerEdit = 128;
  for (const Edit edit : edits) {
    if (edit.kind == Edit::Kind::everything) return false;
    if (edit.kind == Edit::Kind::exits) edits_.push_back(grid.lattice().cell_of(edit.cell));
  }
  return edits_.size() <= 8 + (jumps_.size() / kCellsPerEdit);
}

std::uint64_t JumpTable::work_back(const PlainSquares& squares, NodeId node, Direction direction) {
  for (std::uint64_t work = 1;; ++work, node -= squares.offset(direction)) {
    const Jump jump = work_out(squares, node, direction);
    Jump& entry = jumps_[node][direction];
    if (jump == entry) return work;
    if (jump.finds() != entry.finds() && squares.sides(direction) == 0) flipped_.push_back(node);
    entry = jump;
    if (!has(squares.exits(node), opposite(direction))) return work;
  }
}

std::uint64_t JumpTable::repair(const PlainSquares& squares) {
  const Lattice& lattice = squares.lattice();
  std::uint64_t work = 0;
  for (const Directions kind : {rays_of(squares), sweeps_of(squares)}) {
    for_each_direction(kind, [&](Direction direction) {
      // An entry depends on the exits of its own cell and of the next.
      for (const Cell edit : edits_) {
        lattice.around(edit, 2).for_each(
            [&](Cell cell) { work += work_back(squares, lattice.node_at(cell), direction); });
      }
      if (squares.sides(direction) == 0) return;
      for (const NodeId node : flipped_) {
        if (!has(squares.exits(node), opposite(direction))) continue;
        work += work_back(squares, node - squares.offset(direction), direction);
      }
    });
  }
  edits_.clear();
  flipped_.clear();
  return work;
}

}  // namespace wayfront
