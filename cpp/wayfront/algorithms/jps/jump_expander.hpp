#pragma once

#include <cstdint>

#include "wayfront/base/inline.hpp"
#include "wayfront/indexes/plain_squares.hpp"
#include "wayfront/loop/node_bits.hpp"
#include "wayfront/loop/node_table.hpp"
#include "wayfront/maps/grid/move_lengths.hpp"
#include "wayfront/policies/grid/rays.hpp"

namespace wayfront {

// The moves of jump point search (Harabor and Grastien, 2011), under any of the diagonal rules.
//
// A cell with only natural moves needs no place in the frontier, so the search passes over it. A ray stops at a jump
// point or the goal. A sweep stops there too, and wherever one of its rays finds either. Ties are settled as jps.hpp
// says.
template <class RecordType>
class JumpExpander {
 public:
  using Record = RecordType;

  // `jumps` has room for the length of the jump that reached each node. `goals` is null if there is only `goal`.
  JumpExpander(PlainSquares squares, const Rays& rays, WholeLengths lengths, Nodes<Record> nodes,
               NodeTable<std::uint16_t>::View jumps, NodeId goal, const NodeBits* goals)
      : squares_(squares), rays_(&rays), lengths_(lengths), nodes_(nodes), jumps_(jumps), goal_(goal), goals_(goals) {}

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    const Cell cell = squares_.lattice().cell_of(node);
    for_each_direction(squares_.worth_making(node, record.direction()), [&](Direction direction) WAYFRONT_INLINE {
      const Directions sides = squares_.sides(direction);
      const std::uint32_t length =
          sides == 0 ? rays_->from(cell, direction).length() : sweep(direction, sides, node, cell);
      if (length == 0) return;
      const NodeId next = node + (length * squares_.offset(direction));
      const auto cost = static_cast<typename Record::Cost>(lengths_.of(direction) * length);
      while (!reach(next, cost, direction)) {
        const Record& known = nodes_[next];
        if (known.g() != record.g() + cost || rank(squares_, next, goal_, direction, length) >=
                                                  rank(squares_, next, goal_, known.direction(), jumps_[next]))
          return;
        if (!nodes_.redirect(next, node, direction)) break;
      }
      jumps_[next] = static_cast<std::uint16_t>(length);
    });
  }

  [[nodiscard]] NodeId parent(NodeId node, const Record& record) const {
    return record.direction() == kNoDirection ? kNoNode : node - (jumps_[node] * squares_.offset(record.direction()));
  }

 private:
  // The order of `Bend::rank`, for jumps that do not bend. A sweep that stops only for what its rays find comes last,
  // since a jump from the table would pass on.
  [[gnu::noinline]] static std::uint32_t rank(PlainSquares squares, NodeId node, NodeId goal, Direction arrival,
                                              std::uint32_t length) {
    if (squares.sides(arrival) == 0) return ((arrival + 1) << 16U) - length;
    const bool would_pass = node != goal && !squares.is_jump_point(node, arrival);
    return ((arrival + (would_pass ? kDirectionCount : 0)) << 16U) + length;
  }

  [[nodiscard]] WAYFRONT_INLINE std::uint32_t sweep(Direction direction, Directions sides, NodeId node,
                                                    Cell cell) const {
    const Direction left = first_of(sides);
    const Direction right = first_of(sides & (sides - 1));
    const Directions unnatural = ~squares_.natural(direction);
    const NodeId offset = squares_.offset(direction);
    const std::uint32_t left_stride = rays_->stride(left, kSteps[direction]);
    const std::uint32_t right_stride = rays_->stride(right, kSteps[direction]);
    Ray left_ray = rays_->from(cell, left);
    Ray right_ray = rays_->from(cell, right);
    for (std::uint32_t length = 1;; ++length) {
      node += offset;
      left_ray.position += left_stride;
      right_ray.position += right_stride;
      const Directions onward = squares_.worth_making(node, direction);
      if (node == goal_ || (goals_ != nullptr && goals_->has(node)) || (onward & unnatural) != 0 ||
          (has(onward, left) && left_ray.length() != 0) || (has(onward, right) && right_ray.length() != 0)) {
        return length;
      }
      if (!has(onward, direction)) return 0;
    }
  }

  PlainSquares squares_;
  const Rays* rays_;
  WholeLengths lengths_;
  Nodes<Record> nodes_;
  NodeTable<std::uint16_t>::View jumps_;
  NodeId goal_;
  const NodeBits* goals_;
};

}  // namespace wayfront
