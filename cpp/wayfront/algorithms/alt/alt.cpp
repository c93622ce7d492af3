// ALT: A* with landmarks. On a grid with whole costs and no options, it has unsorted buckets too.
#include <algorithm>

#include "wayfront/algorithms/alt/landmark_distances.hpp"
#include "wayfront/algorithms/descriptor.hpp"
#include "wayfront/policies/start.hpp"

namespace wayfront {
namespace {

class LandmarkGoal : public CellGoal<std::int64_t> {
 public:
  LandmarkGoal(const WholeView& view, const LandmarkEstimate& landmarks)
      : CellGoal(view.grid.lattice(), view.open_distance, view.to), landmarks_(landmarks) {}

  [[nodiscard]] WAYFRONT_INLINE double estimate(NodeId node) const {
    return std::max(static_cast<double>(CellGoal::estimate(node)), landmarks_.from(node));
  }

 private:
  LandmarkEstimate landmarks_;
};

// Returns null where loose buckets would not do.
Segment<NodeId>* start_loosely(const WholeView& view) {
  Grid& grid = view.grid;
  if (!view.plan.has_usual_order() || grid.passages().has_arrows() || grid.has_tied_diagonals()) return nullptr;
  const Launch launch = view.launch();
  const LandmarkEstimate landmarks(*view.plan.landmarks(), launch.node_count, view.unit, view.to);
  // Every move can be undone, so it raises the estimate by no more than undoing it costs. Rounding can lower f by less
  // than a quantum, and the buckets forgive a fall of one of their own width.
  const double rise = (2 * view.dearest_move) + (2 * landmarks.quantum());
  const auto width =
      LooseBuckets<double>::width_for(rise, static_cast<double>(view.open_distance.straight), landmarks.quantum());
  if (!width) return nullptr;
  const LandmarkGoal goal(view, landmarks);
  return &start_loop<AlwaysRevisit>(
      launch, view.workspace.fresh_nodes<SmallRecord>(launch.node_count), view.expander(), goal,
      LooseBuckets<double>(view.workspace.buckets<double>(), *width, goal.estimate(view.from)));
}

Segment<NodeId>& start_alt_on_grid(const GridTask& task) {
  const std::optional<WholeView> whole = whole_view(task);
  Segment<NodeId>* const loose = whole ? start_loosely(*whole) : nullptr;
  return loose != nullptr ? *loose : start_in_order(task);
}

}  // namespace

const Descriptor kAlt{
    .id = "alt",
    .name = "A* with landmarks",
    .summary = "A* that estimates from true distances to a few landmarks, and so knows about walls.",
    .traits = {.spaces = kGrids | kGraphs,
               .options = kWeightOption | kOrderOptions,
               .preparation = Preparing::required,
               .features = kPruning | kLandmarks},
    .on_grids = start_alt_on_grid,
    .on_graphs = start_in_order,
    .prepare = measure_landmarks,
    .outline = outline_landmarks,
};

}  // namespace wayfront
