#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/algorithms/jps/jumps.hpp"

namespace wayfront {

// Every jump between two jump points, worked out ahead: the jump point graph of Harabor, Uras, Stuckey and Koenig
// (2019).
//
// A jump table is as large as its map, and a search reads a little here and there, so it waits for memory. Jump points
// are a few in a hundred cells, and their graph stays in the processor's cache.
//
// Jump points have the odd ids, in the order of their cells. Any other cell has the even id between its neighbours' in
// that order, which is enough for a search's one goal. So ties that are broken by id fall as they do on the grid.
class JumpPointGraph {
 public:
  struct alignas(64) JumpPoint {
    std::int16_t x;
    std::int16_t y;
    // By direction: the steps that can be taken in a line, the moves worth making after arriving so, and where the
    // jumps that set out so begin in the list of all.
    std::array<std::uint16_t, kDirectionCount> run;
    std::array<std::uint8_t, kDirectionCount> onward;
    std::array<std::uint32_t, kDirectionCount + 1> first;

    [[nodiscard]] Cell cell() const { return {x, y}; }
  };

  static constexpr std::size_t kMostBytes = std::size_t{32} << 20U;
  static constexpr std::size_t kMostJumpPoints = kMostBytes / sizeof(JumpPoint);

  // Does some of the work that is left, and returns whether that was all. The grid must stay as it is.
  bool build(const PlainSquares& squares, const JumpTable& table, Work& work);

  // Whether its jump points, or its jumps, would take more than `kMostBytes`. It cannot be used then.
  [[nodiscard]] bool is_too_large() const {
    return point_count_ > kMostJumpPoints || end_count_ > kMostBytes / sizeof(JumpEnd);
  }
  [[nodiscard]] NodeId id_count() const { return (2 * static_cast<NodeId>(points_.size())) + 1; }

  [[nodiscard]] WAYFRONT_INLINE NodeId id_of(NodeId cell) const {
    const Block& block = blocks_[cell / kBlockSize];
    const std::uint32_t bit = 1U << (cell % kBlockSize);
    return (2 * (block.points_before + std::popcount(block.points & (bit - 1)))) + ((block.points & bit) != 0 ? 1 : 0);
  }

  // Each is at half its id.
  [[nodiscard]] const JumpPoint* points() const { return points_.data(); }
  [[nodiscard]] const JumpEnd* ends() const { return ends_.data(); }

 private:
  static constexpr NodeId kBlockSize = 32;
  struct Block {
    std::uint32_t points_before = 0;
    std::uint32_t points = 0;
  };

  void add_point(const Jumps& jumps, NodeId cell);

  std::vector<Block> blocks_;
  std::vector<JumpPoint> points_;
  std::vector<JumpEnd> ends_;

  // One pass over the cells counts, so that no list is moved as it grows, and another fills the lists.
  bool is_counted_ = false;
  std::uint32_t next_ = 0;
  std::uint32_t point_count_ = 0;
  std::uint64_t end_count_ = 0;
  std::vector<JumpEnd> room_;
};

}  // namespace wayfront
