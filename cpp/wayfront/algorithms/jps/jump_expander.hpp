#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/base/inline.hpp"
#include "wayfront/indexes/plain_squares.hpp"
#include "wayfront/loop/node_table.hpp"
#include "wayfront/maps/grid/move_lengths.hpp"
#include "wayfront/policies/grid/rays.hpp"

namespace wayfront {

// The moves of jump point search (Harabor and Grastien, 2011), under any of the diagonal rules.
//
// A cell with only natural moves needs no place in the frontier, so the search passes over it. A ray stops at a jump
// point or the goal. A sweep stops there too, and wherever one of its rays finds either.
template <class RecordType>
class JumpExpander {
 public:
  using Record = RecordType;

  // `jumps` has room for the length of the jump that reached each node.
  JumpExpander(PlainSquares squares, const Rays& rays, WholeLengths lengths, NodeTable<std::uint16_t>::View jumps,
               NodeId goal)
      : squares_(squares), rays_(&rays), lengths_(lengths), jumps_(jumps), goal_(goal) {}

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    const Cell cell = squares_.lattice().cell_of(node);
    for_each_direction(squares_.worth_making(node, record.direction()), [&](Direction direction) WAYFRONT_INLINE {
      const Directions sides = squares_.sides(direction);
      const std::uint32_t length =
          sides == 0 ? rays_->from(cell, direction).length() : sweep(direction, sides, node, cell);
      if (length == 0) return;
      const NodeId next = node + (length * squares_.offset(direction));
      if (reach(next, static_cast<typename Record::Cost>(lengths_.of(direction) * length), direction)) {
        jumps_[next] = static_cast<std::uint16_t>(length);
      }
    });
  }

  [[nodiscard]] NodeId parent(NodeId node, const Record& record) const {
    return record.direction() == kNoDirection ? kNoNode : node - (jumps_[node] * squares_.offset(record.direction()));
  }

  // The cells that the jump to a node passed over, last first.
  void append_skipped(NodeId node, const Record& record, std::vector<NodeId>& path) const {
    if (record.direction() == kNoDirection) return;
    const NodeId back = squares_.offset(record.direction());
    for (unsigned left = jumps_[node]; left > 1; --left) path.push_back(node -= back);
  }

 private:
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
      if (node == goal_ || (onward & unnatural) != 0 || (has(onward, left) && left_ray.length() != 0) ||
          (has(onward, right) && right_ray.length() != 0)) {
        return length;
      }
      if (!has(onward, direction)) return 0;
    }
  }

  PlainSquares squares_;
  const Rays* rays_;
  WholeLengths lengths_;
  NodeTable<std::uint16_t>::View jumps_;
  NodeId goal_;
};

}  // namespace wayfront
