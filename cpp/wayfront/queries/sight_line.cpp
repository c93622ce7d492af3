#include "wayfront/queries/sight_line.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

namespace wayfront {

double line_cost(const Grid& grid, Cell from, Cell to) {
  const Lattice& lattice = grid.lattice();
  const std::uint8_t* const exits = grid.passages().exits();
  const Direction sideways = to.x < from.x ? kWest : kEast;
  const Direction lengthways = to.y < from.y ? kNorth : kSouth;
  const Direction diagonal = diagonal_between(sideways, lengthways);
  const auto passes_corner = [&](NodeId node) {
    if (lattice.has_diagonals()) return has(exits[node], diagonal);
    const auto by = [&](Direction first, Direction second) {
      return has(exits[node], first) && has(exits[node + lattice.offset(first)], second);
    };
    return by(sideways, lengthways) && by(lengthways, sideways);
  };

  // The line is measured in ticks, so many that it crosses every side at a whole number of them.
  const std::int64_t columns = std::abs(to.x - from.x);
  const std::int64_t rows = std::abs(to.y - from.y);
  const std::int64_t half_column = std::max<std::int64_t>(rows, 1);
  const std::int64_t half_row = std::max<std::int64_t>(columns, 1);
  const std::int64_t end = 2 * half_column * half_row;
  std::int64_t next_column = columns == 0 ? end : half_column;
  std::int64_t next_row = rows == 0 ? end : half_row;
  NodeId node = lattice.node_at(from);
  double sum = 0;
  double penalties = 0;
  for (std::int64_t now = 0;;) {
    const std::int64_t next = std::min({next_column, next_row, end});
    sum += static_cast<double>(next - now) * grid.terrain()[node];
    now = next;
    if (now == end) break;
    const Direction move = next_column == next_row ? diagonal : next_column == now ? sideways : lengthways;
    if (move == diagonal ? !passes_corner(node) : !has(exits[node], move)) return kInfinity;
    node += lattice.offset(move);
    penalties += grid.terrain().penalties[node];
    if (next_column == now) next_column += 2 * half_column;
    if (next_row == now) next_row += 2 * half_row;
  }
  return (sum / static_cast<double>(end) * std::sqrt(static_cast<double>((columns * columns) + (rows * rows)))) +
         penalties;
}

double corner_path_cost(Grid& grid, std::span<const NodeId> path) {
  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    double cheapest = line_cost(grid, grid.lattice().cell_of(path[i - 1]), grid.lattice().cell_of(path[i]));
    for (const LinkArc& arc : grid.link_arcs(Travel::forwards).from(path[i - 1])) {
      if (arc.to == path[i]) cheapest = std::min(cheapest, arc.cost + grid.terrain().penalties[arc.to]);
    }
    total += cheapest;
  }
  return total;
}

}  // namespace wayfront
