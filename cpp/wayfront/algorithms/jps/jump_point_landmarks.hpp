#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wayfront/algorithms/jps/canonical_dijkstra.hpp"
#include "wayfront/algorithms/jps/jump_point_graph.hpp"
#include "wayfront/maps/grid/open_distance.hpp"
#include "wayfront/policies/landmarks.hpp"

namespace wayfront {

// Landmarks for a jump point graph: the true distance from each jump point to sixteen others, rounded down to whole
// quanta. Other cells have none, which makes the table small. A goal's are worked out from the jump points that it
// jumps to.
class JumpPointLandmarks {
 public:
  static constexpr std::size_t kCount = 16;
  using Distances = std::array<std::int16_t, kCount>;

  [[nodiscard]] std::span<const Cell> places() const { return places_; }
  // No estimate is larger.
  [[nodiscard]] std::int64_t most() const { return std::int64_t{LandmarkLanes::kCap} << shift_; }

  // Does some of the work of placing `wanted` of them, each as far as can be from the others. One takes a search of the
  // map, and the first a few more. The graph must have a jump point, and the grid must stay as it is.
  void build(Grid& grid, const JumpPointGraph& graph, std::size_t wanted, Work& work);

  class Estimate {
   public:
    Estimate() = default;
    // `ground` is in the lengths of jump search.
    Estimate(const JumpPointLandmarks& landmarks, const JumpPointGraph& graph, const Jumps& jumps,
             OpenDistance<std::int64_t> open_distance, NodeId goal);

    [[nodiscard]] bool exists() const { return points_ != nullptr; }

    // For a jump point's id. It may be negative.
    [[nodiscard]] WAYFRONT_INLINE std::int64_t from(NodeId id) const {
      // The jump point's distance is up to one quantum short, and the goal's up to two.
      constexpr int kSlack = 2;
      return (widest_gap(points_[id / 2], goal_, kBothWays) - kSlack) * quantum_;
    }

   private:
    const Distances* points_ = nullptr;
    Distances goal_{};
    std::int64_t quantum_ = 0;
  };

 private:
  // What one search found: its farthest jump point, how far that is, and how many it reached.
  struct Extent {
    Cell farthest{};
    std::uint64_t cost = 0;
    std::size_t points = 0;
  };

  void read(std::span<const JumpPointGraph::JumpPoint> points, std::uint32_t index, bool is_survey);

  std::vector<Cell> places_;
  std::vector<Distances> distances_;
  // A quantum is two to this power.
  unsigned shift_ = 0;

  // While they are being placed.
  std::optional<CanonicalDijkstra> dijkstra_;
  bool has_spread_ = false;
  std::uint32_t next_ = 0;
  std::size_t surveys_ = 0;
  Extent latest_;
  Extent chosen_;
};

}  // namespace wayfront
