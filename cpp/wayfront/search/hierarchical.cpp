// HPA* (Botea, Müller and Schaeffer, 2004). A first search goes cell by cell through the clusters of the start and the
// goal, and from door to door through the others. The stored ways between doors refine that into a route. A second
// search then smooths it: it finds the cheapest path that stays near the route, and so need not pass through the doors.
#include <array>

#include "wayfront/search/grid_view.hpp"
#include "wayfront/search/textbook.hpp"

namespace wayfront {
namespace {

// How a search arrives at a door from another of the same cluster.
constexpr Direction kThroughCluster = kNoDirection + 1;
// The first search trusts its estimate this much. The second wins back most of what that loses.
constexpr double kPlanningWeight = 1.2;

// How far the second search may stray. Without diagonals a path needs more room to straighten out, and on terrain less,
// since the stored ways already follow the cheap ground.
int band_reach(Grid& grid) {
  if (!grid.lattice().has_diagonals()) return 3;
  return grid.is_even() ? 2 : 1;
}

class DoorMoves {
 public:
  using Record = WideRecord;

  explicit DoorMoves(const RealView& view)
      : grid_(&view.grid),
        steps_(view.all_moves(Travel::forwards)),
        ends_{cluster_of(lattice().cell_of(view.from)), cluster_of(lattice().cell_of(view.to))} {}

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    const Cell cell = lattice().cell_of(node);
    Directions ways = 0;
    if (is_at_an_end(cell)) {
      ways = ways_from(node, cell);
    } else {
      const Cluster& cluster = cluster_at(cell);
      const std::size_t door = cluster.door_at(node);
      // The door that it came from has a way to each of the others that is as good.
      const std::size_t others = record.direction() == kThroughCluster ? 0 : cluster.doors.size();
      const double* const costs = cluster.costs.data() + (door * others);
      for (std::size_t other = 0; other < others; ++other) {
        if (costs[other] < kInfinity) reach(cluster.doors[other].node, costs[other], kThroughCluster);
      }
      ways = cluster.doors[door].ways_out;
    }
    steps_.for_each_of(ways, node, reach);
  }

  [[nodiscard]] static NodeId parent(NodeId /*node*/, const Record& record) { return record.parent(); }

  void append_skipped(NodeId node, const Record& record, std::vector<NodeId>& path) const {
    if (record.direction() != kThroughCluster) return;
    const Cluster& cluster = cluster_at(lattice().cell_of(node));
    const std::uint8_t* const arrivals = &cluster.arrivals[cluster.door_at(record.parent()) * Cluster::kCells];
    while ((node -= lattice().offset(arrivals[Cluster::place_of(lattice().cell_of(node))])) != record.parent()) {
      path.push_back(node);
    }
  }

 private:
  [[nodiscard]] const Lattice& lattice() const { return grid_->lattice(); }
  [[nodiscard]] std::uint32_t cluster_of(Cell cell) const { return Clusters::index_of(lattice(), cell); }
  [[nodiscard]] const Cluster& cluster_at(Cell cell) const {
    return grid_->tables().clusters.at(*grid_, cluster_of(cell));
  }
  [[nodiscard]] bool is_at_an_end(Cell cell) const {
    return cluster_of(cell) == ends_[0] || cluster_of(cell) == ends_[1];
  }

  // In the cluster of the start or the goal: any move, unless it leaves them elsewhere than at a door.
  [[nodiscard]] Directions ways_from(NodeId node, Cell cell) const {
    Directions ways = grid_->passages().exits()[node];
    if ((cell.x + 1) % kClusterSide > 1 && (cell.y + 1) % kClusterSide > 1) return ways;
    for_each_direction(ways, [&](Direction direction) {
      if (!is_at_an_end(step(cell, direction))) ways &= ~only(direction);
    });
    const Cluster& cluster = cluster_at(cell);
    const std::size_t door = cluster.door_at(node);
    return door < cluster.doors.size() ? ways | cluster.doors[door].ways_out : ways;
  }

  Grid* grid_;
  GridMoves<RealPrices> steps_;
  std::array<std::uint32_t, 2> ends_;
};

class Hierarchical final : public Leg<NodeId> {
 public:
  explicit Hierarchical(const GridTask& task) : task_(task), smoothing_plan_(task.plan) {
    Plan planning_plan = task.plan;
    planning_plan.weight = kPlanningWeight;
    const RealView view = real_view({task.grid, planning_plan, task.workspace, task.from, task.to});
    const Launch launch = view.launch();
    planning_ = &start_loop(launch, task.workspace.fresh_nodes<WideRecord>(launch.node_count), DoorMoves(view),
                            view.goal(task.to, Travel::forwards),
                            fresh_open_list(launch, task.plan, kClusterSide * view.rise()));
    smoothing_plan_.algorithm = Algorithm::bucket_astar;
    smoothing_plan_.rules.revisit = Revisit::always;
  }

  Progress advance(std::uint64_t budget) override {
    if (smoothing_ == nullptr) {
      const std::uint64_t before = planning_->stats().expanded;
      const Progress progress = planning_->advance(budget);
      if (progress != Progress::found) return progress;
      budget -= planning_->stats().expanded - before;
      start_smoothing();
    }
    const Progress progress = smoothing_->advance(budget);
    smoothed_ = progress == Progress::found;
    return progress;
  }

  [[nodiscard]] Stats stats() const override {
    Stats both = planning_->stats();
    if (smoothing_ != nullptr) both.append(smoothing_->stats());
    return both;
  }

  // Cut short while it smooths, it has the whole rough route to offer.
  void append_path(std::vector<NodeId>& path) const override {
    if (smoothing_ == nullptr || smoothed_) {
      (smoothed_ ? smoothing_ : planning_)->append_path(path);
    } else {
      for (const NodeId node : task_.workspace.band.route) path.push_back(node);
    }
  }

 private:
  void start_smoothing() {
    Band& band = task_.workspace.band;
    const int reach = band_reach(task_.grid);
    band.route.clear();
    planning_->append_path(band.route);
    smoothing_ = &start_bucket_leg(
        {task_.grid, smoothing_plan_, task_.workspace, task_.from, task_.to, band.lay(task_.grid.passages(), reach)});
  }

  GridTask task_;
  Plan smoothing_plan_;
  Leg<NodeId>* planning_;
  Leg<NodeId>* smoothing_ = nullptr;
  bool smoothed_ = false;
};

}  // namespace

Leg<NodeId>& start_hierarchical_leg(const GridTask& task) { return task.workspace.leg.make<Hierarchical>(task); }

}  // namespace wayfront
