// Theta* (Nash, Daniel, Koenig and Felner, 2007): A* in which a neighbour may be joined straight to the node's parent.
#include <algorithm>
#include <cmath>

#include "wayfront/algorithms/descriptor.hpp"
#include "wayfront/policies/start.hpp"
#include "wayfront/queries/sight_line.hpp"

namespace wayfront {
namespace {

// A bend must save more than rounding could, or straight lines would be broken up.
constexpr double kWorthABend = 1 - 1e-12;

class AnyAngleExpander {
 public:
  using Record = WideRecord;

  AnyAngleExpander(const RealView& view, Nodes<WideRecord> nodes)
      : grid_(&view.grid),
        steps_(view.full_expander(Travel::forwards)),
        nodes_(nodes),
        least_(view.grid.cost_range().least) {}

  template <class Reach>
  void for_each(NodeId node, const Record& record, Reach reach) const {
    const Lattice& lattice = grid_->lattice();
    const NodeId anchor = record.parent();
    steps_.for_each(node, record, [&](NodeId next, double link_cost, Direction direction) {
      if (direction == kNoDirection) return reach(next, link_cost, direction);
      if (nodes_[next].is_seen(nodes_.mark) && nodes_[next].is_closed()) return false;
      const double length = direction < kStraightCount ? 1 : std::numbers::sqrt2;
      const double step =
          (length * (grid_->terrain()[node] + grid_->terrain()[next]) / 2) + grid_->terrain().penalties[next];
      if (anchor != kNoNode) {
        const Cell from = lattice.cell_of(anchor);
        const Cell to = lattice.cell_of(next);
        const double behind = nodes_[anchor].g();
        // Walking the line is the slow part, so it waits until the line could be an improvement.
        const double at_least = behind + (least_ * std::sqrt(lattice.squared_distance(from, to)));
        const double line =
            nodes_[next].is_improved_by(nodes_.mark, at_least) ? line_cost(*grid_, from, to) : kInfinity;
        if (record.g() + step >= (behind + line) * kWorthABend) return reach(next, line, direction, anchor);
      }
      if (nodes_[next].is_seen(nodes_.mark) && record.g() + step >= nodes_[next].g() * kWorthABend) return false;
      return reach(next, step, direction);
    });
  }

  [[nodiscard]] static NodeId parent(NodeId /*node*/, const Record& record) { return record.parent(); }

 private:
  const Grid* grid_;
  GridExpander<RealCosts> steps_;
  Nodes<WideRecord> nodes_;
  double least_;
};

Segment<NodeId>& start_theta(const GridTask& task) {
  Plan plan = task.plan;
  RealView view = real_view({task.grid, plan, task.workspace, task.from, task.to});
  if (task.grid.links().empty()) {
    plan.heuristic = Heuristic::euclidean;
    plan.weight *= task.grid.cost_range().least;
  } else {
    // The estimate by links needs a distance in steps, and this is the longest that no straight line undercuts.
    view.open_distance.diagonal = view.open_distance.straight;
  }
  const Launch launch = view.launch();
  const Nodes<WideRecord> nodes = task.workspace.fresh_nodes<WideRecord>(launch.node_count);
  return start_general(launch, nodes, AnyAngleExpander(view, nodes), view.goal(task.to, Travel::forwards),
                       fresh_open_list(launch, plan, view.rise()));
}

}  // namespace

const Descriptor kTheta{
    .id = "theta",
    .name = "Theta*",
    .summary = "A* that joins a cell straight to an earlier one in sight, so paths take any angle.",
    .traits = {.spaces = kSquares,
               .optimal = Optimality::never,
               .options = kWeightOption | kOrderOptions,
               .features = kAnyAngle},
    .on_grids = start_theta,
};

}  // namespace wayfront
