#include "wayfront/algorithms/classic/constrained.hpp"

#include "wayfront/policies/goal_set.hpp"
#include "wayfront/policies/start.hpp"
#include "wayfront/queries/path_forms.hpp"

namespace wayfront {
namespace {

// With an estimate that is a little low, A* expands every node of every cheapest path before it takes the goal.
constexpr double kLowEstimate = 1 - 1e-7;

// A search whose path is swapped for the straightest of the same cost.
class Straightened final : public Segment<NodeId> {
 public:
  Straightened(Segment<NodeId>& search, const GridFilter& filter, Nodes<WideRecord> nodes, Workspace& workspace)
      : search_(search), filter_(filter), nodes_(nodes), workspace_(workspace) {}

  Progress advance(std::uint64_t budget) override { return search_.advance(budget); }
  [[nodiscard]] Stats stats() const override { return search_.stats(); }

  void append_path(std::vector<NodeId>& path) const override {
    const std::size_t first = path.size();
    search_.append_path(path);
    const NodeId start = path[first];
    const NodeId last = path.back();
    path.resize(first);
    append_straightest(filter_, nodes_, start, last, workspace_, path);
  }

 private:
  Segment<NodeId>& search_;
  const GridFilter& filter_;
  Nodes<WideRecord> nodes_;
  Workspace& workspace_;
};

Segment<NodeId>& start(const Constraints& constraints, const Plan& plan, Workspace& workspace, NodeId from,
                       Nodes<WideRecord> nodes) {
  const QueryFilter& filter = constraints.filter;
  Launch launch{workspace, from, filter.node_count, 1, plan.rules};
  if (constraints.settles_for_nearest) launch.rules.tracks_nearest = true;
  // A free link or edge leaves no estimate. Greedy search promises no cheapest path, and keeps its sense of direction.
  const bool is_blind = filter.steepness == 0;
  const bool takes_line = is_blind && plan.traits.priority == Priority::h && !plan.heuristic;
  GoalSet goal(filter, constraints.goals, constraints.squared_range, takes_line ? Heuristic::euclidean : plan.heuristic,
               plan.weight * (constraints.fewest_turns ? kLowEstimate : 1), workspace);
  // A cheapest path may end with free links, through nodes that cost as much as the goal.
  if (constraints.fewest_turns && is_blind) goal.delay_by((1 - kLowEstimate) * filter.rise);
  const FilterExpander expander{&filter};
  if (plan.is_unordered()) return start_general(launch, nodes, expander, goal, fresh_deque(launch, plan));
  return start_general(launch, nodes, expander, goal, fresh_open_list(launch, plan, filter.rise));
}

}  // namespace

Segment<NodeId>& start_constrained(const GridTask& task) {
  Workspace& workspace = task.workspace;
  const Nodes<WideRecord> nodes = workspace.fresh_nodes<WideRecord>(task.filter->node_count);
  Segment<NodeId>& search = start(*task.constraints, task.plan, workspace, task.from, nodes);
  return task.constraints->fewest_turns ? workspace.arena.make<Straightened>(search, *task.filter, nodes, workspace)
                                        : search;
}

Segment<NodeId>& start_constrained(const GraphTask& task) {
  return start(*task.constraints, task.plan, task.workspace, task.from, fresh_nodes(task));
}

}  // namespace wayfront
