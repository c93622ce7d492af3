#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wayfront/base/work.hpp"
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

  // The exits around this area have changed. Returns false if building anew would be quicker than repairing.
  bool note_edit(const Lattice& lattice, Area area);

  // Does some of the building and the repairs that are left, and returns whether that was all.
  bool build(const PlainSquares& squares, Work& work);

  [[nodiscard]] const Jumps* jumps() const { return jumps_.data(); }

 private:
  [[nodiscard]] Jump work_out(const PlainSquares& squares, NodeId node, Direction direction) const;
  bool fill(const PlainSquares& squares, Work& work);
  void repair(const PlainSquares& squares, std::uint32_t entry);

  std::vector<Jumps> jumps_;
  // How far it has been filled: the rays' directions come first, and then the sweeps'.
  std::uint32_t pass_ = 0;
  std::uint32_t next_ = 0;
  // The cells whose entries may be wrong, and how many of them have had their rays, and their sweeps, queued.
  std::vector<NodeId> edited_;
  std::array<std::size_t, 2> queued_{};
  // The rays and the sweeps to work out again, each as eight times its cell and its direction.
  std::array<std::vector<std::uint32_t>, 2> stale_;
};

}  // namespace wayfront
