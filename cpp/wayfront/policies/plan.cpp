#include "wayfront/policies/plan.hpp"

#include "wayfront/error.hpp"

namespace wayfront {
namespace {

// Iterative deepening can take hours on a large map.
constexpr std::uint64_t kDeepeningLimit = 5'000'000;
constexpr double kMaxWeight = 1e9;
// An overestimate this small is rounding.
constexpr double kAdmissible = 1 + 1e-12;

}  // namespace

Plan::Plan(const Options& options, Traits chosen) : traits(chosen) {
  if (!(options.weight >= 0) || options.weight > kMaxWeight) {
    refuse(ErrorCode::invalid_option, {"weight must be from 0 to 1e9, not ", options.weight, "."});
  }
  const unsigned taken = traits.options;
  if ((taken & kHeuristicOption) != 0) heuristic = options.heuristic;
  if ((taken & kHeuristicOption) != 0 && options.own_heuristic != nullptr) {
    own_heuristic = options.own_heuristic;
    // It is planned for like the one named heuristic that may overestimate by any amount.
    heuristic = Heuristic::euclidean_squared;
  }
  if (traits.priority == Priority::g || is_unordered()) heuristic = Heuristic::zero;
  if ((taken & kWeightOption) != 0) weight = options.weight;
  if ((taken & kOrderOptions) != 0) {
    open_list = options.open_list;
    tie_break = options.tie_break;
  }
  max_expansions = options.max_expansions.value_or(traits.has_any(kDeepening) ? kDeepeningLimit : kUnlimited);
  rules.tracks_nearest = max_expansions != kUnlimited;
}

void Plan::judge(double overestimate, bool equal_costs) {
  const bool admissible = weight == 0 || weight * overestimate <= kAdmissible;
  const Optimality when = traits.optimal;
  optimal = when == Optimality::always || (when == Optimality::admissible && admissible) ||
            (when == Optimality::equal_costs && equal_costs);

  if (traits.priority == Priority::h || is_unordered()) {
    rules.revisit = Revisit::never;
  } else if (traits.has_any(kPruning | kJumps)) {
    // The proof of the pruning needs each node to be expanded from its best parent in the end.
    rules.revisit = Revisit::always;
  } else {
    // With a consistent heuristic, reopening gains nothing at weight 1. At a higher weight it can undo all the saving,
    // and the path is within that factor of the cheapest without it.
    rules.revisit = overestimate <= kAdmissible ? Revisit::while_open : Revisit::always;
  }
}

OpenList::Order Plan::order(double rise) const {
  return {.kind = open_list.value_or(OpenListKind::buckets),
          .tie_break = tie_break.value_or(TieBreak::larger_g),
          .counts_g = traits.priority != Priority::h,
          .rise = rise};
}

}  // namespace wayfront
