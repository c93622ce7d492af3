// HPA* (Botea, Müller and Schaeffer, 2004). A first search goes cell by cell through the clusters of the start and the
// goal, and from entrance to entrance through the others. The stored ways between entrances refine that into a route. A
// second search then smooths it: it finds the cheapest path that stays near the route, and so need not pass through the
// entrances.
#include <array>

#include "wayfront/algorithms/descriptor.hpp"
#include "wayfront/algorithms/hpa/clusters.hpp"
#include "wayfront/algorithms/hpa/corridor.hpp"
#include "wayfront/policies/start.hpp"

namespace wayfront {
namespace {

// How a search arrives at an entrance from another of the same cluster.
constexpr Direction kThroughCluster = kNoDirection + 1;
// The first search trusts its estimate this much. The second wins back most of what that loses.
constexpr double kPlanningWeight = 1.2;

// How far the second search may stray. Without diagonals a path needs more room to straighten out, and on terrain less,
// since the stored ways already follow the cheap ground.
int corridor_reach(Grid& grid) {
  if (!grid.lattice().has_diagonals()) return 3;
  return grid.is_even() ? 2 : 1;
}

class AbstractExpander {
 public:
  using Record = WideRecord;

  explicit AbstractExpander(const RealView& view)
      : grid_(&view.grid),
        clusters_(&view.grid.index<Clusters>()),
        steps_(view.full_expander(Travel::forwards)),
        ends_{cluster_of(lattice().cell_of(view.from)), cluster_of(lattice().cell_of(view.to))} {}

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    const Cell cell = lattice().cell_of(node);
    Directions ways = 0;
    if (is_at_an_end(cell)) {
      ways = ways_from(node, cell);
    } else {
      const Cluster& cluster = cluster_at(cell);
      const std::size_t entrance = cluster.entrance_at(node);
      // The entrance that it came from has a way to each of the others that is as good.
      const std::size_t others = record.direction() == kThroughCluster ? 0 : cluster.entrances.size();
      const double* const costs = cluster.costs.data() + (entrance * others);
      for (std::size_t other = 0; other < others; ++other) {
        if (costs[other] < kInfinity) reach(cluster.entrances[other].node, costs[other], kThroughCluster);
      }
      ways = cluster.entrances[entrance].ways_out;
    }
    steps_.for_each_of(ways, node, reach);
  }

  [[nodiscard]] static NodeId parent(NodeId /*node*/, const Record& record) { return record.parent(); }

  void append_skipped(NodeId node, const Record& record, std::vector<NodeId>& path) const {
    if (record.direction() != kThroughCluster) return;
    const Cluster& cluster = cluster_at(lattice().cell_of(node));
    const std::uint8_t* const arrivals = &cluster.arrivals[cluster.entrance_at(record.parent()) * Cluster::kCells];
    while ((node -= lattice().offset(arrivals[Cluster::place_of(lattice().cell_of(node))])) != record.parent()) {
      path.push_back(node);
    }
  }

 private:
  [[nodiscard]] const Lattice& lattice() const { return grid_->lattice(); }
  [[nodiscard]] std::uint32_t cluster_of(Cell cell) const { return Clusters::index_of(lattice(), cell); }
  [[nodiscard]] const Cluster& cluster_at(Cell cell) const { return clusters_->at(*grid_, cluster_of(cell)); }
  [[nodiscard]] bool is_at_an_end(Cell cell) const {
    return cluster_of(cell) == ends_[0] || cluster_of(cell) == ends_[1];
  }

  // In the cluster of the start or the goal: any move, unless it leaves them elsewhere than at an entrance.
  [[nodiscard]] Directions ways_from(NodeId node, Cell cell) const {
    Directions ways = grid_->passages().exits()[node];
    if ((cell.x + 1) % kClusterSide > 1 && (cell.y + 1) % kClusterSide > 1) return ways;
    for_each_direction(ways, [&](Direction direction) {
      if (!is_at_an_end(step(cell, direction))) ways &= ~only(direction);
    });
    const Cluster& cluster = cluster_at(cell);
    const std::size_t entrance = cluster.entrance_at(node);
    return entrance < cluster.entrances.size() ? ways | cluster.entrances[entrance].ways_out : ways;
  }

  Grid* grid_;
  Clusters* clusters_;
  GridExpander<RealCosts> steps_;
  std::array<std::uint32_t, 2> ends_;
};

class Hierarchical final : public Segment<NodeId> {
 public:
  explicit Hierarchical(const GridTask& task) : task_(task), smoothing_plan_(task.plan) {
    Plan planning_plan = task.plan;
    planning_plan.weight = kPlanningWeight;
    const RealView view = real_view({task.grid, planning_plan, task.workspace, task.from, task.to});
    const Launch launch = view.launch();
    planning_ = &start_loop(launch, task.workspace.fresh_nodes<WideRecord>(launch.node_count), AbstractExpander(view),
                            view.goal(task.to, Travel::forwards),
                            fresh_open_list(launch, task.plan, kClusterSide * view.rise()));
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
      for (const NodeId node : task_.workspace.scratch<Corridor>().route) path.push_back(node);
    }
  }

 private:
  void start_smoothing() {
    auto& corridor = task_.workspace.scratch<Corridor>();
    const int reach = corridor_reach(task_.grid);
    corridor.route.clear();
    planning_->append_path(corridor.route);
    smoothing_ = &start_with_buckets({.grid = task_.grid,
                                      .plan = smoothing_plan_,
                                      .workspace = task_.workspace,
                                      .from = task_.from,
                                      .to = task_.to,
                                      .corridor = corridor.lay(task_.grid.passages(), reach)});
  }

  GridTask task_;
  Plan smoothing_plan_;
  Segment<NodeId>* planning_;
  Segment<NodeId>* smoothing_ = nullptr;
  bool smoothed_ = false;
};

// A search builds the clusters that it comes to. This only has that done sooner.
class ClusterBuilder final : public IndexBuilder {
 public:
  ClusterBuilder(NodeMap map, Workspace& /*workspace*/) : IndexBuilder(map, Algorithm::hpa) {
    constexpr double kBytesPerCell = 10;
    plan(Clusters::count(map.grid()->lattice()), 0, kBytesPerCell * map.node_count());
  }

 private:
  void work_out(std::uint32_t job, std::span<std::byte> /*result*/) override {
    map().grid()->index<Clusters>().at(*map().grid(), job);
  }
};

void outline_clusters(NodeMap map, NodeId /*node*/, std::vector<double>& numbers) {
  Grid& grid = *map.grid();
  const auto add = [&](NodeId from, NodeId to) {
    numbers.push_back(from);
    numbers.push_back(to);
  };
  for (std::uint32_t index = 0; index < Clusters::count(grid.lattice()); ++index) {
    const Cluster& cluster = grid.index<Clusters>().at(grid, index);
    const double* cost = cluster.costs.data();
    for (const Entrance& entrance : cluster.entrances) {
      for_each_direction(entrance.ways_out,
                         [&](Direction way) { add(entrance.node, entrance.node + grid.lattice().offset(way)); });
      for (const Entrance& other : cluster.entrances) {
        if (*cost++ < kInfinity && other.node != entrance.node) add(entrance.node, other.node);
      }
    }
  }
}

}  // namespace

const Descriptor kHpa{
    .id = "hpa",
    .name = "Hierarchical A*",
    .summary = "Plans between the entrances of clusters, then searches a narrow corridor along that route.",
    .traits = {.spaces = kGrids,
               .optimal = Optimality::never,
               .options = 0,
               .preparation = Preparing::optional,
               .features = kClusters},
    .on_grids = [](const GridTask& task) -> Segment<NodeId>& { return task.workspace.arena.make<Hierarchical>(task); },
    .prepare = make_builder<ClusterBuilder>,
    .is_prepared = [](NodeMap map) { return map.grid()->index<Clusters>().are_all_fresh(); },
    .outline = outline_clusters,
};

}  // namespace wayfront
