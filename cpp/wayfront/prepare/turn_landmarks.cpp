#include "wayfront/prepare/turn_landmarks.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "wayfront/prepare/ray_flood.hpp"

namespace wayfront {
namespace {

constexpr int kSeedsTried = 4;

std::int16_t capped(std::uint64_t quanta) {
  return static_cast<std::int16_t>(std::min<std::uint64_t>(quanta, LandmarkLanes::kCap));
}

struct Extent {
  Cell farthest;
  std::uint64_t cost = 0;
  std::size_t turns = 0;
};

// What lies around one turn of the part of the map that has the most, as far as a few tries can tell.
Extent survey_largest_part(RayFlood& flood, const Lattice& lattice, std::span<const TurnGraph::Turn> turns) {
  Extent best{};
  for (std::size_t tries = 1; tries <= kSeedsTried && 2 * best.turns < turns.size(); ++tries) {
    const Cell seed = turns[turns.size() * tries / (kSeedsTried + 1)].cell();
    flood.spread_from(lattice.node_at(seed));
    Extent extent{seed};
    for (const TurnGraph::Turn& turn : turns) {
      const std::uint64_t cost = flood.cost_to(turn.cell());
      if (cost == RayFlood::kUnreached) continue;
      extent = cost > extent.cost ? Extent{turn.cell(), cost, extent.turns} : extent;
      ++extent.turns;
    }
    if (extent.turns > best.turns) best = extent;
  }
  return best;
}

}  // namespace

void TurnLandmarks::add_one(Grid& grid, const TurnGraph& graph) {
  const std::span turns(graph.turns(), graph.id_count() / 2);
  is_needless_ = turns.empty();
  if (is_complete()) return;
  RayFlood flood(grid);
  const std::size_t lane = places_.size();
  Cell place{};
  if (lane == 0) {
    const Extent extent = survey_largest_part(flood, grid.lattice(), turns);
    place = extent.farthest;
    shift_ = std::bit_width(2 * extent.cost / LandmarkLanes::kCap);
    distances_ = std::vector<Distances>(turns.size());
  }
  for (int i = 0, most = -1; lane > 0 && i < std::ssize(turns); ++i) {
    const int nearest = std::ranges::min(std::span(distances_[i]).first(lane));
    if (nearest <= most || nearest == LandmarkLanes::kCap) continue;
    most = nearest;
    place = turns[i].cell();
  }
  flood.spread_from(grid.lattice().node_at(place));
  for (std::size_t i = 0; i < turns.size(); ++i) distances_[i][lane] = capped(flood.cost_to(turns[i].cell()) >> shift_);
  places_.push_back(place);
}

// The cheapest path from the goal to a landmark is one jump, or begins with a jump to a turn.
TurnLandmarks::Estimate::Estimate(const TurnLandmarks& landmarks, const TurnGraph& graph, const Jumps& jumps,
                                  OpenGround<std::int64_t> ground, NodeId goal)
    : turns_(landmarks.distances_.data()), quantum_(std::int64_t{1} << landmarks.shift_) {
  const Cell cell = jumps.ground().lattice().cell_of(goal);
  const auto quanta_to = [&](Cell other) WAYFRONT_INLINE {
    return capped(ground.across_squares(std::abs(cell.x - other.x), std::abs(cell.y - other.y)) >> landmarks.shift_);
  };
  // Two capped distances fit in sixteen bits without a sign.
  std::array<std::uint16_t, kCount> least;
  least.fill(LandmarkLanes::kCap);
  for (const JumpEnd end : jumps.ends(goal, jumps.ground().exits(goal))) {
    const std::int16_t jump = quanta_to(jumps.ground().lattice().cell_of(end.node()));
    const Distances& onward = turns_[graph.id_of(end.node()) / 2];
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
