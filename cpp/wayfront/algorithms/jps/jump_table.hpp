#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wayfront/indexes/plain_squares.hpp"

namespace wayfront {

// For each cell and direction, how far a jump goes, and whether it finds anything there or only runs into a wall.
//
// An entry follows from the next cell's. So an edit is repaired by working back from it until entries stop changing.
class JumpTable {
 public:
  class Jump {
   public:
    Jump() = default;
    static Jump to_next_cell() { return Jump(kFinds | 1U); }

    [[nodiscard]] std::uint32_t length() const { return bits_ & (kFinds - 1); }
    [[nodiscard]] bool finds() const { return (bits_ & kFinds) != 0; }
    [[nodiscard]] Jump longer() const { return Jump(bits_ + 1U); }
    bool operator==(const Jump&) const = default;

   private:
    static constexpr std::uint32_t kFinds = 0x8000;
    explicit Jump(std::uint32_t bits) : bits_(static_cast<std::uint16_t>(bits)) {}

    std::uint16_t bits_ = 0;
  };
  using Jumps = std::array<Jump, kDirectionCount>;

  explicit JumpTable(Grid& grid);

  // Only notes the edits. The table is stale until it is repaired.
  bool update(const GridMap& grid, Edits edits);
  [[nodiscard]] std::size_t edit_count() const { return edits_.size(); }
  // Returns how many entries it worked out.
  std::uint64_t repair(const PlainSquares& squares);

  [[nodiscard]] const Jumps* jumps() const { return jumps_.data(); }

 private:
  [[nodiscard]] Jump work_out(const PlainSquares& squares, NodeId node, Direction direction) const;
  std::uint64_t work_back(const PlainSquares& squares, NodeId node, Direction direction);

  std::vector<Jumps> jumps_;
  std::vector<Cell> edits_;
  // The cells where a ray has begun or ceased to find something, which matters to the sweeps through them.
  std::vector<NodeId> flipped_;
};

}  // namespace wayfront
