#include "wayfront/policies/grid/grid_filter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "wayfront/base/limits.hpp"
#include "wayfront/error.hpp"
#include "wayfront/indexes/clearance.hpp"
#include "wayfront/policies/grid/grid_goal.hpp"

namespace wayfront {
namespace {

// On every shape, a column or a row further is at least this much further in a straight line.
constexpr double kNarrowestRow = 0.75;
// On hexagons and triangles, a walk over open ground is at most this many times the straight line.
constexpr double kWorstZigzag = 1.5;

}  // namespace

GridFilter::GridFilter(Grid& grid, const Unit& unit, std::span<const NodeId> own_places, Workspace& workspace)
    : QueryFilter(grid.lattice().cell_count(), unit, workspace), grid_(grid), unit_(unit) {
  check(own_places);
  has_tied_diagonals = grid.has_tied_diagonals();
  extent = std::numbers::sqrt2 * (unit.size - 1.0);
  if (unit.size < 1 || unit.size > kMaxGridSide) {
    refuse(ErrorCode::invalid_option, {"unitSize must be from 1 to ", kMaxGridSide, ", not ", unit.size, "."});
  }
  if (unit.size > 1 && lattice().rules().shape != Shape::square) {
    refuse(ErrorCode::unsupported, {"A unitSize above 1 needs a square grid."});
  }
  for (std::size_t i = 1; i < unit.terrain_costs.size(); i += 2) {
    const double own = unit.terrain_costs[i];
    if (own == kInfinity) {
      shuns_terrain_ = true;
    } else if (!(own >= kMinCellCost && own <= kMaxCellCost)) {
      refuse(ErrorCode::invalid_cost,
             {"terrainCosts[", unit.terrain_costs[i - 1], "] must be from 1e-6 to 1e9, or 'wall', not ", own, "."});
    }
  }
  for (std::size_t i = 0; i < own_places.size() && obstacles_ != nullptr; ++i) {
    const Cell corner = lattice().cell_of(own_places[i]);
    Area{corner, lattice().around(corner, unit.size - 1).last}.for_each(
        [&](Cell cell) { obstacles_->remove(lattice().node_at(cell)); });
  }
  measure_costs();
}

void GridFilter::measure_costs() {
  if (unit_.size > 1) clearance_ = grid_.index<Clearance>().up_to(grid_.passages(), unit_.size);
  auto [least, most] = grid_.cost_range();
  for (std::size_t i = 1; i < unit_.terrain_costs.size(); i += 2) least = std::min(least, unit_.terrain_costs[i]);
  least_cost = least;
  round_ = CostRounding(least);
  search_diagonal_ = grid_.search_length(kSouthEast);
  const double length = lattice().has_diagonals() ? search_diagonal_ : 2;
  const Shape shape = lattice().rules().shape;
  open_distance_ = {shape, round_(least), std::min(round_(least * length), 2 * round_(least))};
  double factor = link_factor_ = 1;
  for (const Link& link : grid_.links()) factor = std::min(factor, link.cost / estimate(link.from, link.to, {}));
  link_factor_ = factor;
  steepness = factor * least * (shape == Shape::square ? std::sqrt(1 + ((length - 1) * (length - 1))) : kWorstZigzag);
  rise = (most + least) * length;
}

double GridFilter::cost(NodeId node) const {
  const double usual = grid_.terrain()[node];
  const std::vector<double>& pairs = unit_.terrain_costs;
  for (std::size_t i = 1; i < pairs.size(); i += 2) {
    if (pairs[i - 1] == usual) return pairs[i];
  }
  return usual;
}

// The cell may be one step outside the map.
bool GridFilter::fits(Cell cell) const {
  if (grid_.passages().is_wall(cell)) return false;
  if (clearance_ != nullptr && std::cmp_less(clearance_[lattice().node_at(cell)], unit_.size)) return false;
  bool free = true;
  if (obstacles_ == nullptr && !shuns_terrain_) return free;
  body_at(cell).for_each([&](Cell part) {
    const NodeId node = lattice().node_at(part);
    if ((obstacles_ != nullptr && obstacles_->has(node)) || (shuns_terrain_ && cost(node) == kInfinity)) free = false;
  });
  return free;
}

Directions GridFilter::exits(NodeId node) const {
  const Passages& passages = grid_.passages();
  Directions exits = passages.exits()[node];
  if (clearance_ == nullptr && obstacles_ == nullptr && !shuns_terrain_) return exits;
  const Cell cell = lattice().cell_of(node);
  if (!fits(cell)) return 0;
  if (passages.has_thin_walls() || passages.has_arrows()) {
    body_at(cell).for_each([&](Cell part) { exits &= passages.exits()[lattice().node_at(part)]; });
  }
  Directions open = 0;
  for_each_direction(exits | kStraightDirections, [&](Direction direction) {
    if (fits(step(cell, direction))) open |= only(direction);
  });
  exits &= open;
  const Diagonals rule = lattice().rules().diagonals;
  if (!lattice().has_diagonals() || rule == Diagonals::always) return exits;
  for_each_direction(exits & ~kStraightDirections, [&](Direction diagonal) {
    const Directions near_fences = passages.thin_walls(node);
    const Directions far_fences = passages.thin_walls(node + lattice().offset(diagonal));
    const Direction across = kSteps[diagonal].x > 0 ? kEast : kWest;
    const Direction along = kSteps[diagonal].y > 0 ? kSouth : kNorth;
    const bool one_way_round = has(open & ~near_fences, across) && !has(far_fences, opposite(along));
    const bool other_way_round = has(open & ~near_fences, along) && !has(far_fences, opposite(across));
    if (rule == Diagonals::one_corner ? !one_way_round && !other_way_round : !one_way_round || !other_way_round) {
      exits &= ~only(diagonal);
    }
  });
  return exits;
}

void GridFilter::for_each_move(NodeId node, Travel travel, MoveVisitor visit) const {
  const bool forwards = travel == Travel::forwards;
  // Only arrows make the ways in differ from the ways out.
  const bool differs = !forwards && grid_.passages().has_arrows();
  for_each_direction(differs ? grid_.passages().inbound(node) : exits(node), [&](Direction direction) {
    const NodeId next = node + lattice().offset(direction);
    if (differs && !has(exits(next), opposite(direction))) return;
    const double entry = cost(forwards ? next : node);
    const double length = direction < kStraightCount ? 1 : search_diagonal_;
    visit(next, rounds ? round_(length * entry) : lattice().length(direction) * entry, direction);
  });
  if (grid_.links().empty()) return;
  for (const LinkArc& arc : grid_.link_arcs(travel).from(node)) {
    if (fits(arc.to)) visit(arc.to, arc.cost, kNoDirection);
  }
}

double GridFilter::squared_distance(NodeId from, NodeId to) const {
  const auto [first, last] = body_at(lattice().cell_of(from));
  const Cell target = lattice().cell_of(to);
  return lattice().squared_distance({std::clamp(target.x, first.x, last.x), std::clamp(target.y, first.y, last.y)},
                                    target);
}

double GridFilter::estimate(NodeId from, NodeId to, std::optional<Heuristic> heuristic) const {
  const Cell a = lattice().cell_of(from);
  const Cell b = lattice().cell_of(to);
  if (heuristic) return named_distance(*heuristic, lattice(), a, b);
  return link_factor_ * open_distance_.between(lattice().axes(a), lattice().axes(b));
}

bool GridFilter::for_each_near(NodeId node, double distance, FunctionRef<void(NodeId)> visit) const {
  const auto reach = static_cast<int>(std::ceil(std::min<double>(distance / kNarrowestRow, kMaxGridSide)));
  const Cell centre = lattice().cell_of(node);
  const Area near{lattice().around(centre, reach + unit_.size - 1).first, lattice().around(centre, reach).last};
  near.for_each([&](Cell cell) { visit(lattice().node_at(cell)); });
  return reach >= std::max(lattice().width(), lattice().height());
}

}  // namespace wayfront
