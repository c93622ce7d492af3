#include "wayfront/queries/straight_runs.hpp"

#include <algorithm>
#include <cstdlib>

namespace wayfront {

void finish_runs(GridMap& grid, Query<NodeId>& query, bool may_stay) {
  const Lattice& lattice = grid.lattice();
  std::vector<NodeId>& path = query.path;
  std::uint32_t steps = 0;
  std::uint32_t diagonals = 0;
  Cell before = lattice.cell_of(path[0]);
  for (const NodeId node : path) {
    const Cell cell = lattice.cell_of(node);
    const int across = std::abs(cell.x - before.x);
    const int along = std::abs(cell.y - before.y);
    steps += across > along ? across : along;
    diagonals += across > along ? along : across;
    before = cell;
  }
  query.outcome.cost =
      grid.cost_range().least * (static_cast<double>(steps - diagonals) + (diagonals * lattice.length(kSouthEast)));
  if (may_stay && query.accepts_runs) {
    query.run_cells = steps + 1;
    return;
  }
  // From the back, so that no end is overwritten before it is read.
  std::size_t run = path.size() - 1;
  NodeId node = path.back();
  path.resize(steps + 1);
  NodeId* cell = path.data() + steps;
  for (; run > 0; --run) {
    const NodeId end = path[run - 1];
    const Cell from = lattice.cell_of(end);
    const Cell to = lattice.cell_of(node);
    const NodeId offset = lattice.node_at({std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)});
    for (; node != end; node -= offset) *cell-- = node;
  }
}

}  // namespace wayfront
