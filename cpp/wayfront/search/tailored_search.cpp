#include "wayfront/search/tailored_search.hpp"

#include <algorithm>

#include "wayfront/query/path_forms.hpp"
#include "wayfront/search/goal_set.hpp"
#include "wayfront/search/textbook.hpp"

namespace wayfront {
namespace {

// With an estimate that is a little low, A* expands every node of every cheapest path before it takes the goal.
constexpr double kShyEstimate = 1 - 1e-7;

// A search whose path is swapped for the straightest of the same cost.
class Straightened final : public Leg<NodeId> {
 public:
  Straightened(Leg<NodeId>& search, const GridFooting& footing, Nodes<WideRecord> nodes, Workspace& workspace)
      : search_(search), footing_(footing), nodes_(nodes), workspace_(workspace) {}

  Progress advance(std::uint64_t budget) override { return search_.advance(budget); }
  [[nodiscard]] Stats stats() const override { return search_.stats(); }

  void append_path(std::vector<NodeId>& path) const override {
    const std::size_t first = path.size();
    search_.append_path(path);
    const NodeId start = path[first];
    const NodeId last = path.back();
    path.resize(first);
    append_straightest(footing_, nodes_, start, last, workspace_, path);
  }

 private:
  Leg<NodeId>& search_;
  const GridFooting& footing_;
  Nodes<WideRecord> nodes_;
  Workspace& workspace_;
};

}  // namespace

Algorithm tailored_algorithm(const Query<NodeId>& query) {
  const Options& options = query.options;
  const Algorithm asked = options.algorithm;
  const bool one_goal = query.goals.empty() && options.range == 0 && !options.closest;
  const bool can = asked == Algorithm::bfs || asked == Algorithm::dfs || asked == Algorithm::greedy ||
                   (asked == Algorithm::dstar_lite && one_goal);
  return asked == Algorithm::dijkstra || (can && !options.fewest_turns) ? asked : Algorithm::astar;
}

void TailoredSearch::set_out(Footing& footing) {
  footing_ = &footing;
  const Options& options = query().options;
  goals_ = query().goals.empty() ? std::span(query().stops).last(1) : std::span(query().goals);
  footing.check(query().stops);
  footing.check(goals_);
  footing.rounds = !options.fewest_turns;
  // So that a range of √2 takes in the diagonal, whichever way its square is rounded.
  squared_range_ = options.range * options.range * (1 + 1e-12);
  begin(workspace_.is_stepped());
}

bool TailoredSearch::is_blocked(const NodeId& stop) {
  if (!is_last(stop)) return !footing_->fits(stop);
  return !query().options.closest && why_short() == Reason::goal_blocked;
}

Reason TailoredSearch::why_short() const {
  const bool open =
      squared_range_ > 0 || std::ranges::any_of(goals_, [&](NodeId goal) { return footing_->fits(goal); });
  return open ? Reason::disconnected : Reason::goal_blocked;
}

bool TailoredSearch::may_connect(const NodeId& from, const NodeId& to) {
  if (!is_last(to)) return footing_->may_connect(from, to);
  return query().options.closest || least_remoteness(from) <= squared_range_;
}

std::optional<Reason> TailoredSearch::settles_for_nearest(const NodeId& goal) const {
  return is_last(goal) && query().options.closest ? std::optional(why_short()) : std::nullopt;
}

// How near to a goal the regions say that one might get. It looks past the range only for `closest`.
double TailoredSearch::least_remoteness(NodeId from) const {
  double least = kInfinity;
  for (double distance = query().options.range;; distance = (2 * distance) + 1) {
    bool everywhere = false;
    for (const NodeId goal : goals_) {
      everywhere = footing_->for_each_near(goal, distance, [&](NodeId node) {
        const double remoteness = footing_->squared_distance(node, goal);
        if (remoteness < least && footing_->fits(node) && footing_->may_connect(from, node)) least = remoteness;
      });
      if (least <= squared_range_) return least;
    }
    if (everywhere || least <= distance * distance || !query().options.closest) return least;
  }
}

Leg<NodeId>& TailoredSearch::start_leg(const NodeId& from, const NodeId& to) {
  Launch launch{workspace_, from, footing_->node_count, 1, plan().rules};
  double squared_range = is_last(to) ? squared_range_ : 0;
  if (settles_for_nearest(to)) {
    // Aiming as near as the regions allow spares it a flood, unless one-way moves or the unit's limits fool them.
    launch.rules.tracks_nearest = true;
    const double least = least_remoteness(from);
    if (least > squared_range) fall_short(why_short());
    squared_range = std::max(squared_range, least);
  }
  workspace_.leg.clear();
  // A free link or edge leaves no estimate. Greedy search promises no cheapest path, and keeps its sense of direction.
  const bool is_blind = footing_->steepness == 0;
  const bool takes_line = is_blind && plan().algorithm == Algorithm::greedy && !plan().heuristic;
  const bool fewest_turns = query().options.fewest_turns;
  GoalSet goal(*footing_, is_last(to) ? goals_ : std::span(&to, 1), squared_range,
               takes_line ? Heuristic::euclidean : plan().heuristic, plan().weight * (fewest_turns ? kShyEstimate : 1),
               workspace_);
  // A cheapest path may end with free links, through nodes that cost as much as the goal.
  if (fewest_turns && is_blind) goal.delay_by((1 - kShyEstimate) * footing_->rise);
  nodes_ = workspace_.fresh_nodes<WideRecord>(launch.node_count);
  const FootingMoves moves{footing_, Travel::forwards};
  if (plan().algorithm == Algorithm::bfs || plan().algorithm == Algorithm::dfs) {
    return start_general(launch, nodes_, moves, goal, fresh_line(launch, plan()));
  }
  return start_general(launch, nodes_, moves, goal, fresh_open_list(launch, plan(), footing_->rise));
}

TailoredGridSearch::TailoredGridSearch(Grid& grid, Query<NodeId>& query, const Plan& plan, Workspace& workspace)
    : TailoredSearch(query, plan, workspace),
      ground_(grid, query.unit, {query.stops.data(), 1}, workspace),
      version_(grid.version()) {
  set_out(ground_);
}

void TailoredGridSearch::resume_from(const NodeId& start) {
  ground_.check({&start, 1});
  query().stops[0] = start;
  version_ = ground_.grid().version();
  ground_.survey();
  fall_short(std::nullopt);
  set_out(ground_);
}

Leg<NodeId>& TailoredGridSearch::start_leg(const NodeId& from, const NodeId& to) {
  if (plan().algorithm == Algorithm::dstar_lite) {
    // Set aside, so that running out of memory leaves no half-mended search.
    DStarLite* mender = std::exchange(mender_, nullptr);
    if (mender == nullptr || query().stops.size() > 2 || !mender->resume(from)) {
      workspace_.leg.clear();
      mender = &workspace_.leg.make<DStarLite>(ground_, from, to, workspace_);
    }
    return *(mender_ = mender);
  }
  Leg<NodeId>& leg = TailoredSearch::start_leg(from, to);
  return query().options.fewest_turns ? workspace_.leg.make<Straightened>(leg, ground_, nodes_, workspace_) : leg;
}

void TailoredGridSearch::reshape() { give_form(ground_.grid(), query(), workspace_); }

TailoredGraphSearch::TailoredGraphSearch(Graph& graph, Query<NodeId>& query, const Plan& plan, Workspace& workspace)
    : TailoredSearch(query, plan, workspace), ground_(graph, query.unit, {query.stops.data(), 1}, workspace) {
  if (graph.positions().empty() && (query.options.closest || query.options.range > 0)) {
    refuse(ErrorCode::unsupported, {"closest and range need a graph with positions."});
  }
  set_out(ground_);
}

}  // namespace wayfront
