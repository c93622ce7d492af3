// A program's costs and estimates are any real numbers, so two sums that are equal on paper may differ in their last
// digits. Here that neither breaks a tie nor reopens a node.
#include "wayfront/algorithms/classic/with_callbacks.hpp"

#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>

#include "wayfront/policies/grid/grid_view.hpp"
#include "wayfront/policies/grid/plain_expander.hpp"
#include "wayfront/policies/start.hpp"

namespace wayfront {
namespace {

// Rounds a fraction to 40 bits. A whole number is exact already, and a large one would lose what small moves add to it.
double without_noise(double value) {
  constexpr std::uint64_t kLastKept = std::uint64_t{1} << 13U;
  constexpr double kLarge = 1 << 30;
  if (value > kLarge || value == std::floor(value)) return value;
  return std::bit_cast<double>((std::bit_cast<std::uint64_t>(value) + (kLastKept / 2)) & ~(kLastKept - 1));
}

struct NoiselessExpander : CallbackExpander {
  Nodes<WideRecord> nodes;

  template <class Reach>
  void for_each(NodeId node, const Record& record, Reach reach) const {
    constexpr double kNoise = 1e-12;
    for_each_move(node, [&](NodeId next, double cost, Direction direction) {
      const WideRecord& known = nodes[next];
      const double gain = known.g() - (record.g() + cost);
      if (!known.is_seen(nodes.mark) || gain >= 1 || gain > kNoise * known.g()) reach(next, cost, direction);
    });
  }
};

// It works out the priority itself, and gives the list that in place of h, and the tie-breaker in place of g.
struct NoiselessList {
  OpenList* list;
  const Callbacks* callbacks;
  bool counts_g;

  void offer(NodeId node, double g, double h, bool improved) const {
    list->offer(node, callbacks->rank == nullptr ? g : callbacks->rank(node), without_noise(counts_g ? g + h : h),
                improved);
  }
  void push(NodeId node, double g, double h) const { offer(node, g, h, false); }
  void improve(NodeId node, double g, double h) const { offer(node, g, h, true); }
  [[nodiscard]] NodeId pop(AnyFrontier::NodeTest is_closed) const { return list->pop(is_closed); }
};

// A queue or a stack, in which a goal may go to the front.
struct GoalFirstDeque {
  Deque* deque;
  // Null if goals wait their turn.
  const AnyGoal::Interface* goal;
  NodeId found = kNoNode;

  void push(NodeId node, double g, double h) {
    if (goal != nullptr && found == kNoNode && goal->is_met_by(node)) found = node;
    deque->push(node, g, h);
  }
  [[nodiscard]] NodeId pop(AnyFrontier::NodeTest is_closed) const {
    return found != kNoNode ? found : deque->pop(is_closed);
  }
};

AnyFrontier fresh_frontier(const CallbackTask& task) {
  const Plan& plan = task.plan;
  const Callbacks& callbacks = *task.expander.callbacks;
  Workspace& workspace = task.launch.workspace;
  if (plan.is_unordered()) {
    const bool is_early = callbacks.tests_goal_early && plan.traits.priority == Priority::oldest;
    return erase_frontier(workspace.arena,
                          GoalFirstDeque{&fresh_deque(task.launch, plan), is_early ? task.goal.goal : nullptr});
  }
  OpenList::Order order = plan.order(task.expander.filter->rise);
  const NoiselessList list{workspace.open_lists.data(), &callbacks, order.counts_g};
  order.counts_g = false;
  if (callbacks.rank != nullptr) order.tie_break = TieBreak::smaller_g;
  // Buckets need some idea of what a move costs.
  const bool knows_costs = callbacks.price == nullptr && callbacks.for_each_move == nullptr;
  if (!plan.open_list && !knows_costs) order.kind = OpenListKind::lazy_heap;
  list.list->reset(order, 0);
  return erase_frontier(workspace.arena, NoiselessList(list));
}

struct DeadEndExpander : PlainExpander {
  const OwnEstimate* own;

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    if (!own->is_dead_end(node)) PlainExpander::for_each(node, record, reach);
  }
};

// In the whole numbers that a search measures by.
struct ScaledGoal {
  NodeId to;
  const OwnEstimate* own;
  double factor;
  AnyGoal goal;

  [[nodiscard]] bool is_met_by(NodeId node) const { return node == to; }
  [[nodiscard]] WAYFRONT_INLINE double estimate(NodeId node) const { return factor * own->from(node); }
  [[nodiscard]] double remoteness(NodeId node) const { return goal.remoteness(node); }
};

// Every cost is whole, so an estimate that is not too high is still not too high when it is rounded.
struct RoundingList {
  OpenList* list;

  WAYFRONT_INLINE void offer(NodeId node, double g, double h, bool improved) const {
    list->offer(node, g, std::nearbyint(h), improved);
  }
  void push(NodeId node, double g, double h) const { offer(node, g, h, false); }
  void improve(NodeId node, double g, double h) const { offer(node, g, h, true); }
  template <class IsClosed>
  [[nodiscard]] WAYFRONT_INLINE NodeId pop(IsClosed is_closed) const {
    return list->pop(is_closed);
  }
};

// A* that differs from the usual only in its heuristic. Returns null for any other search.
Segment<NodeId>* start_on_plain_squares(const CallbackTask& task) {
  const Plan& plan = task.plan;
  const OwnEstimate* const own = task.expander.own_estimate;
  if (task.plain_grid == nullptr || own == nullptr || plan.traits.priority != Priority::f) return nullptr;
  Grid& grid = *task.plain_grid;
  const std::optional<WholeLengths> lengths = grid.true_lengths();
  if (!lengths || !grid.is_plain_squares()) return nullptr;
  const WholeView view = uniform_view({grid, plan, task.launch.workspace, task.launch.start, task.to}, *lengths);
  const Launch launch = view.launch();
  const PlainExpander expander({grid.passages(), pruning_of<Pruning::Rule::one_step>(grid)}, *lengths);
  return &start_loop<AlwaysRevisit>(launch, fresh_nodes(view), DeadEndExpander{expander, own},
                                    ScaledGoal{task.to, own, plan.weight / view.unit, task.goal},
                                    RoundingList{&fresh_open_list(launch, plan, view.rise())});
}

}  // namespace

Segment<NodeId>& start_with_callbacks(const CallbackTask& task) {
  Workspace& workspace = task.launch.workspace;
  if (Segment<NodeId>* const tuned = start_on_plain_squares(task)) return *tuned;
  const Nodes<WideRecord> nodes = workspace.fresh_nodes<WideRecord>(task.launch.node_count);
  NoiselessExpander expander{task.expander, nodes};
  if (task.launch.rules.revisit != Revisit::always) expander.settled = nodes;
  return start_erased(task.launch, nodes, erase_expander(workspace.arena, expander), task.goal, fresh_frontier(task));
}

}  // namespace wayfront
