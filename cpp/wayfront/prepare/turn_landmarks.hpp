#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/prepare/landmarks.hpp"
#include "wayfront/prepare/turn_graph.hpp"
#include "wayfront/space/open_ground.hpp"

namespace wayfront {

class Grid;

// Landmarks for a graph of turns: the true distance from each turn to sixteen others, rounded down to whole quanta.
// Other cells have none, which makes the table small. A goal's are worked out from the turns that it jumps to.
class TurnLandmarks {
 public:
  static constexpr std::size_t kCount = 16;
  using Distances = std::array<std::int16_t, kCount>;

  [[nodiscard]] bool is_complete() const { return places_.size() == kCount || is_needless_; }
  [[nodiscard]] bool exist() const { return places_.size() == kCount; }
  [[nodiscard]] std::span<const Cell> places() const { return places_; }
  // No estimate is larger.
  [[nodiscard]] std::int64_t most() const { return std::int64_t{LandmarkLanes::kCap} << shift_; }

  // Places the next one as far as can be from the others. Each takes one flood of the map, and the first a few more.
  void add_one(Grid& grid, const TurnGraph& graph);

  class Estimate {
   public:
    Estimate() = default;
    // `ground` is in the lengths of jump search.
    Estimate(const TurnLandmarks& landmarks, const TurnGraph& graph, const Jumps& jumps,
             OpenGround<std::int64_t> ground, NodeId goal);

    [[nodiscard]] bool exists() const { return turns_ != nullptr; }

    // For a turn's id. It may be negative.
    [[nodiscard]] WAYFRONT_INLINE std::int64_t from(NodeId id) const {
      // The turn's distance is up to one quantum short, and the goal's up to two.
      constexpr int kSlack = 2;
      return (widest_gap(turns_[id / 2], goal_, kBothWays) - kSlack) * quantum_;
    }

   private:
    const Distances* turns_ = nullptr;
    Distances goal_{};
    std::int64_t quantum_ = 0;
  };

 private:
  std::vector<Cell> places_;
  std::vector<Distances> distances_;
  // A quantum is two to this power.
  unsigned shift_ = 0;
  bool is_needless_ = false;
};

}  // namespace wayfront
