#include "wayfront/search/grid_search.hpp"

#include <algorithm>

#include "wayfront/queries/path_forms.hpp"
#include "wayfront/queries/sight_line.hpp"
#include "wayfront/search/callback_search.hpp"
#include "wayfront/search/driver.hpp"
#include "wayfront/search/node_stops.hpp"

namespace wayfront {
namespace {

// The most that a heuristic can be, as a multiple of the true cost. For a norm, single moves decide that.
double overestimate(Grid& grid, std::optional<Heuristic> heuristic) {
  if (!heuristic) return 1;
  if (heuristic == Heuristic::zero) return 0;
  if (heuristic == Heuristic::euclidean_squared) return kInfinity;
  const Lattice& lattice = grid.lattice();
  double most = 0;
  const auto consider = [&](Cell from, Cell to, double cost) {
    most = std::max(most, named_distance(*heuristic, lattice, from, to) / cost);
  };
  for (const Cell cell : lattice.sample_cells()) {
    for_each_direction(lattice.neighbours(cell), [&](Direction direction) {
      consider(cell, step(cell, direction), lattice.length(direction) * grid.cost_range().least);
    });
  }
  for (const Link& link : grid.links()) consider(lattice.cell_of(link.from), lattice.cell_of(link.to), link.cost);
  return most;
}

bool has_equal_moves(Grid& grid) {
  const Terrain::Range range = grid.cost_range();
  return range.least == range.most && (!grid.lattice().has_diagonals() || grid.lattice().length(kSouthEast) == 1) &&
         std::ranges::all_of(grid.links(), [&](const Link& link) { return link.cost == range.least; });
}

// It changes nothing where a plain unit is sure to reach its one goal.
bool needs_closest(Grid& grid, const Query<NodeId>& query) {
  if (!query.options.closest) return false;
  if (constraints_of(query) != 0) return true;
  check_nodes(query.stops, grid.lattice().cell_count());
  const NodeId from = query.stops[query.stops.size() - 2];
  const NodeId to = query.stops.back();
  return grid.passages().has_arrows() || std::ranges::any_of(grid.links(), &Link::one_way) ||
         grid.is_wall(grid.lattice().cell_of(from)) || grid.is_wall(grid.lattice().cell_of(to)) ||
         !may_connect(grid, from, to);
}

struct GridProblem {
  using Map = Grid;
  using Place = NodeId;
  static constexpr auto kStart = &Descriptor::on_grids;

  GridProblem(Grid& map, Query<NodeId>& asked, Workspace& memory)
      : grid(map),
        query(asked),
        workspace(memory),
        filter(map, asked.unit, {asked.stops.data(), 1}, memory),
        stops(filter, asked, needs_closest(map, asked)) {}

  void judge(Plan& plan) const {
    const bool usual_costs = query.unit.terrain_costs.empty();
    const bool is_known = !plan.heuristic || plan.heuristic == Heuristic::zero || usual_costs;
    plan.judge(is_known ? overestimate(grid, plan.heuristic) : kInfinity,
               plan.traits.optimal == Optimality::equal_costs && usual_costs && has_equal_moves(grid));
  }

  GridTask task(std::size_t stop, const Plan& plan) {
    return {grid, plan, workspace, query.stops[stop - 1], query.stops[stop], &filter, stops.constraints_for(stop)};
  }

  void finish(const Plan& plan) {
    const bool is_any_angle = plan.traits.has_any(kAnyAngle);
    if (is_any_angle) {
      query.outcome.cost = corner_path_cost(grid, query.path);
    } else {
      query.outcome.cost = stops.constraints() == 0 ? grid.path_cost(query.path) : filter.path_cost(query.path);
    }
    if (query.options.path_form != PathForm::cells) give_form(grid, query, is_any_angle, workspace);
  }

  Grid& grid;
  Query<NodeId>& query;
  Workspace& workspace;
  GridFilter filter;
  NodeStops stops;
};

}  // namespace

void find_path(Grid& grid, Query<NodeId>& query, Workspace& workspace) {
  if (has_callbacks(query)) {
    start_callback_search(grid, query, workspace)->advance();
    return;
  }
  Driver<GridProblem> driver(grid, query, workspace);
  driver.advance();
  if (driver.constraints() == 0) note_search(grid, query.options, query.outcome);
}

std::unique_ptr<Search<NodeId>> start_search(Grid& grid, Query<NodeId>& query, SteppedWorkspace& workspace) {
  if (has_callbacks(query)) return start_callback_search(grid, query, workspace);
  return std::make_unique<Driver<GridProblem>>(grid, query, workspace);
}

Route<Cell> find_path(Grid& grid, Cell from, Cell to, const Options& options, const Unit& unit) {
  const Lattice& lattice = grid.lattice();
  Query<NodeId> query{
      {lattice.checked_node_at(from, "The start"), lattice.checked_node_at(to, "The goal")}, options, unit};
  Workspace workspace;
  find_path(grid, query, workspace);
  return {query.outcome, cells_of(lattice, query.path)};
}

}  // namespace wayfront
