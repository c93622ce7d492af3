#include "wayfront/algorithms/jps/jump_point_landmarks.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace wayfront {
namespace {

constexpr std::size_t kSeedsTried = 4;

std::int16_t capped(std::uint64_t quanta) {
  return static_cast<std::int16_t>(std::min<std::uint64_t>(quanta, LandmarkLanes::kCap));
}

}  // namespace

// A survey measures from its seed. After that, the farthest jump point is the one farthest from its nearest landmark.
void JumpPointLandmarks::read(std::span<const JumpPointGraph::JumpPoint> points, std::uint32_t index, bool is_survey) {
  std::uint64_t cost = dijkstra_->cost_to(points[index].cell());
  const bool is_reached = cost != CanonicalDijkstra::kUnreached;
  if (!is_survey) {
    distances_[index][places_.size()] = capped(cost >> shift_);
    cost = std::ranges::min(std::span(distances_[index]).first(places_.size() + 1));
  }
  if (!is_reached) return;
  if (latest_.points++ > 0 && cost <= latest_.cost) return;
  latest_.farthest = points[index].cell();
  latest_.cost = cost;
}

void JumpPointLandmarks::build(Grid& grid, const JumpPointGraph& graph, std::size_t wanted, Work& work) {
  constexpr int kWorkPerPoint = 16;
  const std::span points(graph.points(), graph.id_count() / 2);
  if (!work.grow(distances_, points.size())) return;
  if (!dijkstra_) dijkstra_.emplace(grid);
  while (places_.size() < std::min(wanted, kCount)) {
    // They go in the part of the map that has the most jump points, as far as a few tries can tell.
    const bool is_survey = places_.empty() && surveys_ < kSeedsTried && 2 * chosen_.points < points.size();
    const Cell root = is_survey ? points[points.size() * (surveys_ + 1) / (kSeedsTried + 1)].cell() : chosen_.farthest;
    has_spread_ = has_spread_ || dijkstra_->spread_from(grid.lattice().node_at(root), work);
    const auto read_one = [&](std::uint32_t index) { read(points, index, is_survey); };
    if (!has_spread_ || !work.count_up(next_, static_cast<std::uint32_t>(points.size()), kWorkPerPoint, read_one))
      return;
    has_spread_ = false;
    const Extent extent = std::exchange(latest_, {});
    if (!is_survey || extent.points > chosen_.points) chosen_ = extent;
    if (is_survey) {
      ++surveys_;
      shift_ = std::bit_width(2 * chosen_.cost / LandmarkLanes::kCap);
    } else {
      places_.push_back(root);
    }
  }
  if (places_.size() == kCount) dijkstra_.reset();
}

// The cheapest path from the goal to a landmark is one jump, or begins with a jump to a jump point.
JumpPointLandmarks::Estimate::Estimate(const JumpPointLandmarks& landmarks, const JumpPointGraph& graph,
                                       const Jumps& jumps, OpenDistance<std::int64_t> open_distance, NodeId goal)
    : points_(landmarks.distances_.data()), quantum_(std::int64_t{1} << landmarks.shift_) {
  const Cell cell = jumps.squares().lattice().cell_of(goal);
  const auto quanta_to = [&](Cell other) WAYFRONT_INLINE {
    return capped(open_distance.across_squares(std::abs(cell.x - other.x), std::abs(cell.y - other.y)) >>
                  landmarks.shift_);
  };
  // Two capped distances fit in sixteen bits without a sign.
  std::array<std::uint16_t, kCount> least;
  least.fill(LandmarkLanes::kCap);
  for (const JumpEnd end : jumps.ends(goal, jumps.squares().exits(goal))) {
    const std::int16_t jump = quanta_to(jumps.squares().lattice().cell_of(end.node()));
    const Distances& onward = points_[graph.id_of(end.node()) / 2];
#if defined(__wasm_simd128__)
    for (std::size_t lane = 0; lane < kCount; lane += 8) {
      const v128_t sum = wasm_i16x8_add(wasm_v128_load(&onward[lane]), wasm_i16x8_splat(jump));
      wasm_v128_store(&least[lane], wasm_u16x8_min(wasm_v128_load(&least[lane]), sum));
    }
#else
    for (std::size_t lane = 0; lane < kCount; ++lane) {
      least[lane] = std::min(least[lane], static_cast<std::uint16_t>(jump + onward[lane]));
    }
#endif
  }
  // The table is in the processor's cache only around the goal, so the sweep is tried before the ray.
  std::array<std::uint32_t, kDirectionCount> runs{};
  for (Direction direction = 0; direction < kDirectionCount; ++direction) {
    if (jumps.squares().sides(direction) != 0) runs[direction] = jumps.run(goal, direction);
  }
  for (std::size_t lane = 0; lane < kCount; ++lane) {
    const Cell place = landmarks.places_[lane];
    const std::int16_t direct = quanta_to(place);
    const Bend way = jumps.bend(cell, place);
    const bool is_nearer =
        way.length <= runs[way.first] && std::cmp_less(direct, least[lane]) && jumps.has_clear_ray(goal, way);
    goal_[lane] = is_nearer ? direct : static_cast<std::int16_t>(least[lane]);
  }
}

}  // namespace wayfront
