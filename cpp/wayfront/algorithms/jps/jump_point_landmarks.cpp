#include "wayfront/algorithms/jps/jump_point_landmarks.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "wayfront/algorithms/jps/canonical_dijkstra.hpp"

namespace wayfront {
namespace {

constexpr int kSeedsTried = 4;

std::int16_t capped(std::uint64_t quanta) {
  return static_cast<std::int16_t>(std::min<std::uint64_t>(quanta, LandmarkLanes::kCap));
}

struct Extent {
  Cell farthest;
  std::uint64_t cost = 0;
  std::size_t points = 0;
};

// What lies around one jump point of the part of the map that has the most, as far as a few tries can tell.
Extent survey_largest_part(CanonicalDijkstra& dijkstra, const Lattice& lattice,
                           std::span<const JumpPointGraph::JumpPoint> points) {
  Extent best{};
  for (std::size_t tries = 1; tries <= kSeedsTried && 2 * best.points < points.size(); ++tries) {
    const Cell seed = points[points.size() * tries / (kSeedsTried + 1)].cell();
    dijkstra.spread_from(lattice.node_at(seed));
    Extent extent{seed};
    for (const JumpPointGraph::JumpPoint& point : points) {
      const std::uint64_t cost = dijkstra.cost_to(point.cell());
      if (cost == CanonicalDijkstra::kUnreached) continue;
      extent = cost > extent.cost ? Extent{point.cell(), cost, extent.points} : extent;
      ++extent.points;
    }
    if (extent.points > best.points) best = extent;
  }
  return best;
}

}  // namespace

void JumpPointLandmarks::add_one(Grid& grid, const JumpPointGraph& graph) {
  const std::span points(graph.points(), graph.id_count() / 2);
  is_needless_ = points.empty();
  if (is_complete()) return;
  CanonicalDijkstra dijkstra(grid);
  const std::size_t lane = places_.size();
  Cell place{};
  if (lane == 0) {
    const Extent extent = survey_largest_part(dijkstra, grid.lattice(), points);
    place = extent.farthest;
    shift_ = std::bit_width(2 * extent.cost / LandmarkLanes::kCap);
    distances_ = std::vector<Distances>(points.size());
  }
  for (int i = 0, most = -1; lane > 0 && i < std::ssize(points); ++i) {
    const int nearest = std::ranges::min(std::span(distances_[i]).first(lane));
    if (nearest <= most || nearest == LandmarkLanes::kCap) continue;
    most = nearest;
    place = points[i].cell();
  }
  dijkstra.spread_from(grid.lattice().node_at(place));
  for (std::size_t i = 0; i < points.size(); ++i)
    distances_[i][lane] = capped(dijkstra.cost_to(points[i].cell()) >> shift_);
  places_.push_back(place);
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
  for (std::size_t lane = 0; lane < kCount; ++lane) {
    const Cell place = landmarks.places_[lane];
    const std::int16_t direct = quanta_to(place);
    const bool is_nearer = std::cmp_less(direct, least[lane]) && jumps.is_clear(goal, jumps.bend(cell, place));
    goal_[lane] = is_nearer ? direct : static_cast<std::int16_t>(least[lane]);
  }
}

}  // namespace wayfront
