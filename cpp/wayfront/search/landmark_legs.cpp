// ALT on grids. With whole costs and no options it is bucket A* with a better estimate.
#include <algorithm>

#include "wayfront/search/grid_view.hpp"
#include "wayfront/search/textbook.hpp"

namespace wayfront {
namespace {

class LandmarkGoal : public CellGoal<std::int64_t> {
 public:
  LandmarkGoal(const WholeView& view, const LandmarkEstimate& landmarks)
      : CellGoal(view.grid.lattice(), view.ground, view.to), landmarks_(landmarks) {}

  [[nodiscard]] WAYFRONT_INLINE double estimate(NodeId node) const {
    return std::max(static_cast<double>(CellGoal::estimate(node)), landmarks_.from(node));
  }

 private:
  LandmarkEstimate landmarks_;
};

// Returns null where loose buckets would not do.
Leg<NodeId>* start_loosely(const WholeView& view) {
  Grid& grid = view.grid;
  if (!has_usual_order(view.plan) || grid.passages().has_arrows() || grid.has_tied_diagonals()) return nullptr;
  const Launch launch = view.launch();
  const LandmarkEstimate landmarks(*grid.tables().shelf.find(Algorithm::alt), launch.node_count, view.unit, view.to);
  // Every move can be undone, so it raises the estimate by no more than undoing it costs. Rounding can lower f by less
  // than a quantum, and the buckets forgive a fall of one of their own width.
  const double rise = (2 * view.dearest_move) + (2 * landmarks.quantum());
  const auto width =
      LooseBuckets<double>::width_for(rise, static_cast<double>(view.ground.straight), landmarks.quantum());
  if (!width) return nullptr;
  const LandmarkGoal goal(view, landmarks);
  return &start_loop<AlwaysRevisit>(
      launch, view.workspace.fresh_nodes<SmallRecord>(launch.node_count), view.moves(), goal,
      LooseBuckets<double>(view.workspace.buckets<double>(), *width, goal.estimate(view.from)));
}

}  // namespace

Leg<NodeId>& start_landmark_leg(const GridTask& task) {
  const std::optional<WholeView> whole = whole_view(task);
  Leg<NodeId>* const loose = whole ? start_loosely(*whole) : nullptr;
  return loose != nullptr ? *loose : start_textbook_leg(task);
}

}  // namespace wayfront
