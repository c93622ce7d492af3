#include "wayfront/search/grid_search.hpp"

#include <algorithm>

#include "wayfront/query/path_forms.hpp"
#include "wayfront/query/sight_line.hpp"
#include "wayfront/search/grid_view.hpp"
#include "wayfront/search/tailored_search.hpp"

namespace wayfront {
namespace {

// The most that a heuristic can be, as a multiple of the true cost. For a norm, single moves decide that.
double overshoot(Grid& grid, std::optional<Heuristic> heuristic) {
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

bool suits_landmarks(const Options& options) {
  return !options.heuristic && options.weight == 1 && !options.open_list && !options.tie_break;
}

// What `auto` means.
Algorithm fastest(Grid& grid, const Options& options) {
  GridTables& tables = grid.tables();
  if (grid.is_plain_squares()) {
    if (tables.shelf.find(Algorithm::jps_gb) != nullptr) return Algorithm::jps_gb;
    if (tables.landmarks_so_far().exist() && suits_landmarks(options)) return Algorithm::jps_alt;
    if (!tables.is_noisy(grid.passages())) {
      return tables.can_afford_jump_table(grid.lattice()) ? Algorithm::jps_plus : Algorithm::jps;
    }
  }
  return fastest_prepared(options, tables.shelf).value_or(Algorithm::bucket_astar);
}

Plan make_plan(Grid& grid, const Options& options) {
  const MapTraits traits = grid.traits();
  check_fit(options.algorithm, traits);
  Plan plan(options, options.algorithm == Algorithm::automatic
                         ? fastest(grid, options)
                         : with_table_or_stand_in(options.algorithm, grid.tables().shelf));
  plan.judge(overshoot(grid, plan.heuristic), plan.algorithm == Algorithm::bfs && has_equal_moves(grid));
  return plan;
}

bool needs_tailoring(Grid& grid, const Query<NodeId>& query) {
  if (query.is_tailored() || query.options.algorithm == Algorithm::dstar_lite) return true;
  if (!query.options.closest || query.stops.size() < 2) return false;
  // `closest` changes nothing where the goal is sure to be reached.
  check_nodes(query.stops, grid.lattice().cell_count());
  const NodeId from = query.stops[query.stops.size() - 2];
  const NodeId to = query.stops.back();
  return grid.passages().has_arrows() || std::ranges::any_of(grid.links(), &Link::one_way) ||
         grid.is_wall(grid.lattice().cell_of(from)) || grid.is_wall(grid.lattice().cell_of(to)) ||
         !grid.may_connect(from, to);
}

Plan tailored_plan(Grid& grid, const Query<NodeId>& query) {
  check_fit(query.options.algorithm, grid.traits());
  Plan plan(query.options, tailored_algorithm(query));
  const bool usual_costs = query.unit.terrain_costs.empty();
  const bool is_known = !plan.heuristic || plan.heuristic == Heuristic::zero || usual_costs;
  plan.judge(is_known ? overshoot(grid, plan.heuristic) : kInfinity, usual_costs && has_equal_moves(grid));
  return plan;
}

class GridSearch final : public Search<NodeId> {
 public:
  GridSearch(Grid& grid, Query<NodeId>& query, Workspace& workspace)
      : Search(query, make_plan(grid, query.options)), grid_(grid), workspace_(workspace), version_(grid.version()) {
    check_nodes(query.stops, grid.lattice().cell_count());
    begin(workspace.is_stepped());
  }

 private:
  bool is_blocked(const NodeId& node) override { return grid_.passages().is_wall(grid_.lattice().cell_of(node)); }
  bool may_connect(const NodeId& from, const NodeId& to) override { return grid_.may_connect(from, to); }
  [[nodiscard]] bool map_changed() const override { return grid_.version() != version_; }
  void reshape() override { give_form(grid_, query(), workspace_); }

  [[nodiscard]] double cost_of(std::span<const NodeId> path) const override {
    return plan().algorithm == Algorithm::theta ? corner_path_cost(grid_, path) : grid_.path_cost(path);
  }

  Leg<NodeId>& start_leg(const NodeId& from, const NodeId& to) override {
    workspace_.leg.clear();
    return describe(plan().algorithm).on_grids({grid_, plan(), workspace_, from, to});
  }

  Grid& grid_;
  Workspace& workspace_;
  std::uint64_t version_;
};

}  // namespace

void find_path(Grid& grid, Query<NodeId>& query, Workspace& workspace) {
  if (needs_tailoring(grid, query)) {
    return TailoredGridSearch(grid, query, tailored_plan(grid, query), workspace).advance();
  }
  GridSearch(grid, query, workspace).advance();
  const Outcome& outcome = query.outcome;
  const bool invests = query.options.algorithm == Algorithm::automatic && outcome.algorithm != Algorithm::jps_gb &&
                       grid.is_plain_squares();
  if (invests || outcome.algorithm == Algorithm::jps || outcome.algorithm == Algorithm::jps_plus) {
    grid.tables().accounts.pay_in(grid.lattice(), outcome.stats.expanded);
  }
  if (invests && suits_landmarks(query.options)) grid.tables().spend_on_landmarks(grid);
}

std::unique_ptr<Search<NodeId>> start_search(Grid& grid, Query<NodeId>& query, SteppedWorkspace& workspace) {
  if (needs_tailoring(grid, query)) {
    return std::make_unique<TailoredGridSearch>(grid, query, tailored_plan(grid, query), workspace);
  }
  return std::make_unique<GridSearch>(grid, query, workspace);
}

}  // namespace wayfront
