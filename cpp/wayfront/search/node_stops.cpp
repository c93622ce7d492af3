#include "wayfront/search/node_stops.hpp"

#include <algorithm>

namespace wayfront {

Features constraints_of(const Query<NodeId>& query) {
  return (query.unit.is_plain() ? 0 : kUnits) | (query.options.fewest_turns ? kFewestTurns : 0) |
         (!query.goals.empty() || query.options.range > 0 ? kGoalSets : 0);
}

NodeStops::NodeStops(QueryFilter& filter, const Query<NodeId>& query, bool closest, NodeId start)
    : filter_(filter),
      query_(query),
      start_(start),
      closest_(closest),
      goals_(query.goals.empty() ? std::span(query.stops).last(1) : std::span(query.goals)),
      // So that a range of √2 takes in the diagonal, whichever way its square is rounded.
      squared_range_(query.options.range * query.options.range * (1 + 1e-12)),
      constraints_(constraints_of(query) | (closest ? kGoalSets : 0)) {
  filter.check(query.stops);
  filter.check(goals_);
  filter.rounds = !query.options.fewest_turns;
}

bool NodeStops::is_blocked(std::size_t stop) const {
  if (!is_last(stop)) return !filter_.fits((*this)[stop]);
  return !closest_ && why_short() == Reason::goal_blocked;
}

Reason NodeStops::why_short() const {
  const bool open = squared_range_ > 0 || std::ranges::any_of(goals_, [&](NodeId goal) { return filter_.fits(goal); });
  return open ? Reason::disconnected : Reason::goal_blocked;
}

bool NodeStops::may_connect(std::size_t stop) const {
  const NodeId from = (*this)[stop - 1];
  if (!is_last(stop) || (constraints_ & kGoalSets) == 0) return filter_.may_connect(from, query_.stops[stop]);
  // To look around very many goals could take longer than to search.
  const bool is_slow = static_cast<double>(goals_.size() - 1) * squared_range_ > filter_.node_count;
  return closest_ || is_slow || least_remoteness(from) <= squared_range_;
}

std::optional<Reason> NodeStops::settles_for_nearest(std::size_t stop) const {
  return is_last(stop) && closest_ ? std::optional(why_short()) : std::nullopt;
}

// How near to a goal the regions say that one might get. It looks past the range only for `closest`.
double NodeStops::least_remoteness(NodeId from) const {
  for (const NodeId goal : goals_) {
    if (filter_.fits(goal) && filter_.may_connect(from, goal)) return 0;
  }
  double least = kInfinity;
  for (double distance = query_.options.range;; distance = (2 * distance) + 1) {
    bool everywhere = false;
    for (const NodeId goal : goals_) {
      everywhere = filter_.for_each_near(goal, distance, [&](NodeId node) {
        const double remoteness = filter_.squared_distance(node, goal);
        if (remoteness < least && filter_.fits(node) && filter_.may_connect(from, node)) least = remoteness;
      });
      if (least <= squared_range_) return least;
    }
    if (everywhere || least <= distance * distance || !closest_) return least;
  }
}

const Constraints* NodeStops::constraints_for(std::size_t stop) {
  if (constraints_ == 0) return nullptr;
  const bool settles = is_last(stop) && closest_;
  double squared_range = is_last(stop) ? squared_range_ : 0;
  if (settles) {
    // Aiming as near as the regions allow spares it a whole search, unless one-way moves or the unit's limits fool
    // them.
    const double least = least_remoteness((*this)[stop - 1]);
    if (least > squared_range) shortfall_ = why_short();
    squared_range = std::max(squared_range, least);
  }
  return &segment_.emplace(Constraints{filter_, is_last(stop) ? goals_ : std::span(query_.stops).subspan(stop, 1),
                                       squared_range, settles, query_.options.fewest_turns});
}

}  // namespace wayfront
