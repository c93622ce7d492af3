#include "wayfront/search/graph_search.hpp"

#include <algorithm>
#include <cmath>

#include "wayfront/inline.hpp"
#include "wayfront/prepare/boxes.hpp"
#include "wayfront/prepare/landmarks.hpp"
#include "wayfront/search/flood.hpp"
#include "wayfront/search/tailored_search.hpp"
#include "wayfront/search/textbook.hpp"

namespace wayfront {
namespace {

struct GraphMoves {
  using Record = WideRecord;

  const std::uint32_t* first;
  const NodeId* target;
  const double* cost;
  ArcBounds bounds{};

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const WideRecord& /*record*/, Reach reach) const {
    for (std::uint32_t arc = first[node], end = first[node + 1]; arc < end; ++arc) {
      if (!bounds.rule_out(arc)) reach(target[arc], cost[arc], kNoDirection);
    }
  }

  [[nodiscard]] static NodeId parent(NodeId /*node*/, const WideRecord& record) { return record.parent(); }
};

struct GraphGoal {
  NodeId goal;
  // Null for a graph that has none.
  const Position* positions;
  Heuristic heuristic;
  double factor;
  LandmarkEstimate landmarks{};
  double weight = 1;

  [[nodiscard]] bool is_met_by(NodeId node) const { return node == goal; }

  [[nodiscard]] WAYFRONT_INLINE double estimate(NodeId node) const {
    const double straight = factor == 0 ? 0 : factor * distance_from(node);
    return landmarks.exists() ? std::max(straight, weight * landmarks.from(node)) : straight;
  }

  [[nodiscard]] WAYFRONT_INLINE double distance_from(NodeId node) const {
    if (heuristic == Heuristic::euclidean) return std::sqrt(remoteness(node));
    return named_distance(heuristic, positions[node], positions[goal]);
  }

  [[nodiscard]] double remoteness(NodeId node) const {
    return positions == nullptr ? 0 : squared_distance(positions[node], positions[goal]);
  }
};

struct GraphView {
  using Record = WideRecord;
  // Few edges raise the priority by more than this many mean edges, and those few are only filed more slowly.
  static constexpr double kRiseInEdges = 12;

  Graph& graph;
  const Plan& plan;
  Workspace& workspace;
  NodeId from;
  NodeId to;

  [[nodiscard]] Launch launch() const { return {workspace, from, graph.node_count(), 1, plan.rules}; }
  [[nodiscard]] double rise() const { return kRiseInEdges * graph.mean_cost(); }

  [[nodiscard]] GraphMoves all_moves(Travel travel) const {
    const Adjacency& arcs = graph.adjacency(travel);
    return {arcs.first.data(), arcs.target.data(), arcs.cost.data()};
  }

  [[nodiscard]] GraphMoves moves() const {
    GraphMoves bounded = all_moves(Travel::forwards);
    if (plan.algorithm == Algorithm::astar_gb) {
      bounded.bounds = {*graph.shelf().find(Algorithm::astar_gb), bounded.first[graph.node_count()], to};
    }
    return bounded;
  }

  // The default is the straight line, priced as on the edge that covers the most distance for its cost.
  [[nodiscard]] GraphGoal goal(NodeId target, Travel /*travel*/) const {
    const Heuristic heuristic = plan.heuristic.value_or(Heuristic::euclidean);
    const double overshoot = graph.overshoot(heuristic);
    // A free edge prices the line at nothing. Greedy search promises no cheapest path, and keeps its sense of
    // direction.
    const bool is_unscaled = plan.heuristic || (plan.algorithm == Algorithm::greedy && overshoot == kInfinity);
    const double factor = is_unscaled ? plan.weight : plan.weight / overshoot;
    GraphGoal aim{target, graph.positions().empty() ? nullptr : graph.positions().data(), heuristic,
                  overshoot == 0 ? 0 : factor};
    if (plan.algorithm == Algorithm::alt) {
      aim.landmarks = {*graph.shelf().find(Algorithm::alt), graph.node_count(), 1, target};
      aim.weight = plan.weight;
    }
    return aim;
  }
};

// With no estimate.
struct NodeGoal {
  GraphGoal goal;

  [[nodiscard]] bool is_met_by(NodeId node) const { return goal.is_met_by(node); }
  [[nodiscard]] static std::int64_t estimate(NodeId /*node*/) { return 0; }
  [[nodiscard]] double remoteness(NodeId node) const { return goal.remoteness(node); }
};

// Dijkstra's algorithm on whole costs, as road networks have them. Returns null for any other search.
Leg<NodeId>* start_packed(const GraphView& view, Nodes<WideRecord> nodes, const GraphMoves& moves) {
  // Past this the buckets are too wide for most edges. It also keeps every sum exact.
  constexpr double kMostMeanEdges = 128;
  constexpr double kDearest = 1 << 30;
  const std::optional<double> dearest = view.graph.dearest_whole_cost();
  const GraphGoal goal = view.goal(view.to, Travel::forwards);
  if (!dearest || *dearest > std::min(kDearest, kMostMeanEdges * view.graph.mean_cost()) || goal.factor != 0 ||
      goal.landmarks.exists() || !has_usual_order(view.plan)) {
    return nullptr;
  }
  const Packing packing = *Packing::plan(PackedBuckets::width_for(*dearest), 0, view.graph.node_count());
  return &start_loop<AlwaysRevisit>(view.launch(), nodes, moves, NodeGoal{goal},
                                    PackedBuckets(view.workspace.packed, packing, 0));
}

Leg<NodeId>& start_cheapest_first(const GraphView& view, Nodes<WideRecord> nodes, const GraphMoves& moves) {
  Leg<NodeId>* const packed = start_packed(view, nodes, moves);
  return packed != nullptr ? *packed : start_ordered(view, nodes, moves);
}

Plan make_plan(Graph& graph, const Options& options) {
  check_fit(options.algorithm, Graph::traits());
  Plan plan(options, options.algorithm == Algorithm::automatic
                         ? fastest_prepared(options, graph.shelf()).value_or(Algorithm::astar)
                         : with_table_or_stand_in(options.algorithm, graph.shelf()));
  const double overshoot = graph.overshoot(plan.heuristic.value_or(Heuristic::euclidean));
  const bool is_tight = plan.algorithm == Algorithm::alt || (!plan.heuristic && overshoot != 0);
  plan.judge(is_tight ? 1 : overshoot, graph.has_equal_costs());
  return plan;
}

bool needs_tailoring(const Query<NodeId>& query) { return query.is_tailored() || query.options.closest; }

Plan tailored_plan(Graph& graph, const Query<NodeId>& query) {
  check_fit(query.options.algorithm, Graph::traits());
  Options options = query.options;
  options.algorithm = tailored_algorithm(query);
  return make_plan(graph, options);
}

class GraphSearch final : public Search<NodeId> {
 public:
  GraphSearch(Graph& graph, Query<NodeId>& query, Workspace& workspace)
      : Search(query, make_plan(graph, query.options)), graph_(graph), workspace_(workspace) {
    check_nodes(query.stops, graph.node_count());
    begin(workspace.is_stepped());
  }

 private:
  bool is_blocked(const NodeId& /*node*/) override { return false; }
  bool may_connect(const NodeId& from, const NodeId& to) override { return graph_.may_connect(from, to); }
  [[nodiscard]] double cost_of(std::span<const NodeId> path) const override { return graph_.path_cost(path); }

  Leg<NodeId>& start_leg(const NodeId& from, const NodeId& to) override {
    workspace_.leg.clear();
    const GraphView view{graph_, plan(), workspace_, from, to};
    const Algorithm algorithm = plan().algorithm;
    if (algorithm != Algorithm::dijkstra && algorithm != Algorithm::astar && algorithm != Algorithm::astar_gb)
      return start_textbook(view);
    return start_cheapest_first(view, workspace_.fresh_nodes<WideRecord>(graph_.node_count()), view.moves());
  }

  Graph& graph_;
  Workspace& workspace_;
};

}  // namespace

void find_path(Graph& graph, Query<NodeId>& query, Workspace& workspace) {
  if (needs_tailoring(query)) {
    return TailoredGraphSearch(graph, query, tailored_plan(graph, query), workspace).advance();
  }
  GraphSearch(graph, query, workspace).advance();
}

std::unique_ptr<Search<NodeId>> start_search(Graph& graph, Query<NodeId>& query, SteppedWorkspace& workspace) {
  if (needs_tailoring(query)) {
    return std::make_unique<TailoredGraphSearch>(graph, query, tailored_plan(graph, query), workspace);
  }
  return std::make_unique<GraphSearch>(graph, query, workspace);
}

void flood(Graph& graph, NodeId root, Travel travel, Workspace& workspace, Tree& tree) {
  const Plan plan = make_plan(graph, {.algorithm = Algorithm::dijkstra});
  workspace.leg.clear();
  const GraphView view{graph, plan, workspace, root, kNoNode};
  const Nodes<WideRecord> nodes = workspace.fresh_nodes<WideRecord>(graph.node_count());
  const GraphMoves moves = view.all_moves(travel);
  tree.grow(start_cheapest_first(view, nodes, moves), view.launch(), nodes, moves);
}

}  // namespace wayfront
