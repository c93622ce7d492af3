#include "wayfront/maps/grid/grid_map.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "wayfront/base/limits.hpp"
#include "wayfront/error.hpp"

namespace wayfront {
namespace {

bool is_cell_cost(double cost) { return cost >= kMinCellCost && cost <= kMaxCellCost; }

[[noreturn]] void refuse_cost(Cell cell, double cost) {
  refuse(ErrorCode::invalid_cost,
         {"The cost of cell ", cell, " must be from 1e-6 to 1e9, not ", cost, ". To block a cell, make it a wall."});
}

void check_count(const Lattice& lattice, std::size_t count, const char* what) {
  if (count == lattice.cell_count()) return;
  refuse(ErrorCode::invalid_argument, {what, " must have ", lattice.cell_count(), " entries, not ", count, "."});
}

}  // namespace

GridMap::GridMap(int width, int height, GridRules rules) : GridMap(Lattice(width, height, rules), true, 0) {}

GridMap::GridMap(const Lattice& lattice, bool is_open, std::uint64_t first_version)
    : passages_(lattice, is_open),
      terrain_(lattice.cell_count()),
      links_(lattice.cell_count()),
      edits_(lattice.cell_count(), first_version),
      filled_rows_(is_open ? lattice.height() : 0),
      true_lengths_(find_whole_lengths(lattice.has_diagonals() ? lattice.rules().diagonal_cost : 1)) {}

bool GridMap::is_even() {
  const auto [least, most] = cost_range();
  return least == most && terrain_.penalties.cells == nullptr && !passages_.has_thin_walls() && !passages_.has_arrows();
}

std::optional<WholeLengths> GridMap::whole_lengths(double dearest_level) const {
  return has_tied_diagonals() ? tie_breaking_lengths(dearest_level * lattice().cell_count()) : true_lengths_;
}

WholeLengths GridMap::jump_lengths() const {
  const std::optional<WholeLengths> whole = whole_lengths();
  return whole && has_short_diagonals() ? *whole : long_lengths(search_length(kSouthEast));
}

MapTraits GridMap::traits() {
  return {.kind = static_cast<SpaceKind>(lattice().rules().shape), .plain = is_even() && links_.empty()};
}

bool GridMap::is_wall(Cell cell) const {
  lattice().checked_node_at(cell);
  return passages_.is_wall(cell);
}

void GridMap::set_wall(Cell cell, bool wall) {
  if (is_wall(cell) == wall) return;
  edits_.add(Edit::Kind::exits, !wall, {cell, cell});
  passages_.set_wall(cell, wall);
}

std::vector<std::uint8_t> GridMap::walls() const {
  std::vector<std::uint8_t> walls(lattice().cell_count());
  lattice().whole().for_each([&](Cell cell) { walls[lattice().node_at(cell)] = passages_.is_wall(cell) ? 1 : 0; });
  return walls;
}

void GridMap::set_walls(std::span<const std::uint8_t> walls) {
  check_count(lattice(), walls.size(), "walls");
  // A game may give all its walls in every frame. A few changes are logged one by one, so that indexes are kept.
  constexpr std::uint32_t kCellsPerChange = 256;
  std::vector<NodeId> changed;
  for (NodeId node = 0; node < walls.size(); ++node) {
    if (passages_.is_wall(lattice().cell_of(node)) == (walls[node] != 0)) continue;
    if (changed.size() == walls.size() / kCellsPerChange) {
      edits_.add(Edit::Kind::everything);
      passages_.set_walls(walls);
      return;
    }
    changed.push_back(node);
  }
  for (const NodeId node : changed) set_wall(lattice().cell_of(node), walls[node] != 0);
}

void GridMap::set_cost(Cell cell, double cost) {
  const NodeId node = lattice().checked_node_at(cell);
  if (!is_cell_cost(cost)) refuse_cost(cell, cost);
  if (terrain_[node] == cost) return;
  edits_.add(Edit::Kind::cost, cost < terrain_[node], {cell, cell});
  terrain_.set(node, cost);
}

void GridMap::set_costs(std::vector<double> costs) {
  if (!costs.empty()) check_count(lattice(), costs.size(), "costs");
  const auto bad = std::ranges::find_if_not(costs, is_cell_cost);
  if (bad != costs.end()) refuse_cost(lattice().cell_of(static_cast<NodeId>(bad - costs.begin())), *bad);
  edits_.add(Edit::Kind::all_costs);
  terrain_.assign(std::move(costs));
}

void GridMap::check_link(const Link& link) const {
  if (std::max(link.from, link.to) >= lattice().cell_count()) {
    refuse(ErrorCode::outside_map, {"A link ends at node ", std::max(link.from, link.to), ", outside the map."});
  }
  const Cell from = lattice().cell_of(link.from);
  if (link.from == link.to) refuse(ErrorCode::invalid_argument, {"The link from ", from, " leads to the same cell."});
  if (!(link.cost >= 0) || link.cost > kMaxEdgeCost) {
    refuse(ErrorCode::invalid_cost, {"The link from ", from, " must cost from 0 to 1e15, not ", link.cost, "."});
  }
}

void GridMap::add_link(const Link& link) {
  check_link(link);
  log_link(link);
  links_.add(link);
}

bool GridMap::remove_link(Cell from, Cell to) {
  const Link link{lattice().checked_node_at(from), lattice().checked_node_at(to)};
  if (std::ranges::none_of(links(), [&](const Link& old) { return old.leads(link.from, link.to); })) return false;
  log_link(link);
  links_.remove(link.from, link.to);
  return true;
}

void GridMap::set_links(std::vector<Link> links) {
  for (const Link& link : links) check_link(link);
  for (const Link& link : links_.all()) log_link(link);
  for (const Link& link : links) log_link(link);
  links_.assign(std::move(links));
}

Direction GridMap::side_of(ThinWall wall) const {
  lattice().checked_node_at(wall.a);
  lattice().checked_node_at(wall.b);
  const Direction side = direction_between(wall.a, wall.b);
  if (has(lattice().sides(wall.a), side)) return side;
  refuse(ErrorCode::invalid_argument,
         {"A thin wall stands between cells that share a side, and ", wall.a, " and ", wall.b, " do not."});
}

bool GridMap::has_thin_wall(ThinWall wall) const {
  const Direction side = side_of(wall);
  return has(passages_.thin_walls(lattice().node_at(wall.a)), side);
}

void GridMap::set_thin_wall(ThinWall wall, bool present) {
  if (has_thin_wall(wall) == present) return;
  edits_.add(Edit::Kind::exits, !present, {wall.a, wall.a});
  passages_.set_thin_wall(wall.a, side_of(wall), present);
}

std::vector<ThinWall> GridMap::thin_walls() const {
  std::vector<ThinWall> walls;
  for (NodeId node = 0; passages_.has_thin_walls() && node < lattice().cell_count(); ++node) {
    for_each_direction(passages_.thin_walls(node), [&](Direction side) {
      const Cell cell = lattice().cell_of(node);
      if (node + lattice().offset(side) > node) walls.push_back({cell, step(cell, side)});
    });
  }
  return walls;
}

void GridMap::set_thin_walls(std::span<const ThinWall> walls) {
  for (const ThinWall wall : walls) static_cast<void>(side_of(wall));
  for (const ThinWall wall : thin_walls()) set_thin_wall(wall, false);
  for (const ThinWall wall : walls) set_thin_wall(wall, true);
}

void GridMap::check_one_way(OneWayCell one_way) const {
  lattice().checked_node_at(one_way.cell);
  if (one_way.arrow > kNoDirection) refuse(ErrorCode::invalid_argument, {one_way.arrow, " is no direction."});
}

void GridMap::set_one_way(OneWayCell one_way) {
  check_one_way(one_way);
  if (this->one_way(one_way.cell) == one_way.arrow) return;
  edits_.add(Edit::Kind::exits, this->one_way(one_way.cell) != kNoDirection, {one_way.cell, one_way.cell});
  passages_.set_arrow(one_way.cell, one_way.arrow);
}

std::vector<OneWayCell> GridMap::one_way_cells() const {
  std::vector<OneWayCell> cells;
  for (NodeId node = 0; passages_.has_arrows() && node < lattice().cell_count(); ++node) {
    if (passages_.arrow(node) != kNoDirection) cells.push_back({lattice().cell_of(node), passages_.arrow(node)});
  }
  return cells;
}

void GridMap::set_one_way_cells(std::span<const OneWayCell> cells) {
  for (const OneWayCell one_way : cells) check_one_way(one_way);
  for (const OneWayCell old : one_way_cells()) set_one_way({old.cell, kNoDirection});
  for (const OneWayCell one_way : cells) set_one_way(one_way);
}

double GridMap::path_cost(std::span<const NodeId> path) {
  const auto [least, most] = cost_range();
  if (least == most && links_.empty() && terrain_.penalties.cells == nullptr) {
    // Counting is quicker than summing, and equal paths then get costs that are equal to the last bit.
    std::uint32_t diagonals = 0;
    const int width = lattice().width();
    const std::size_t length = width > 2 ? path.size() : 0;
#if defined(__wasm_simd128__)
#pragma clang loop vectorize(enable) interleave(disable)
#endif
    for (std::size_t i = 1; i < length; ++i) {
      const int stride = std::abs(static_cast<int>(path[i] - path[i - 1]));
      diagonals += static_cast<std::uint32_t>(stride > 1) & static_cast<std::uint32_t>(stride != width);
    }
    // On a grid two cells wide, a stride of one may be a diagonal too.
    for (std::size_t i = 1; i < path.size() && width == 2; ++i)
      diagonals += (path[i] ^ path[i - 1]) & 1U & static_cast<std::uint32_t>(path[i] / 2 != path[i - 1] / 2);
    return least * (static_cast<double>(path.size() - 1 - diagonals) + (diagonals * lattice().length(kSouthEast)));
  }
  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) total += move_cost(path[i - 1], path[i]);
  return total;
}

double GridMap::move_cost(NodeId from, NodeId to) {
  const Cell target = lattice().cell_of(to);
  const Direction move = direction_between(lattice().cell_of(from), target);
  double cheapest = has(passages_.exits()[from], move) ? lattice().length(move) * terrain_[to] : kInfinity;
  for (const LinkArc& arc : link_arcs(Travel::forwards).from(from)) {
    if (arc.to == to && !passages_.is_wall(target)) cheapest = std::min(cheapest, arc.cost);
  }
  return cheapest + terrain_.penalties[to];
}

void GridMap::log_link(const Link& link) {
  for (const NodeId end : {link.from, link.to})
    edits_.add(Edit::Kind::link, true, lattice().around(lattice().cell_of(end), 0));
}

}  // namespace wayfront
