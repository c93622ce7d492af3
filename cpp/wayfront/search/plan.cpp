#include "wayfront/search/plan.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "wayfront/error.hpp"

namespace wayfront {
namespace {

// IDA* can take hours on a large map.
constexpr std::uint64_t kDeepeningLimit = 5'000'000;
constexpr double kMaxWeight = 1e9;
// An overshoot this small is rounding.
constexpr double kAdmissible = 1 + 1e-12;

bool is_one_of(Algorithm algorithm, std::initializer_list<Algorithm> some) {
  return std::ranges::find(some, algorithm) != some.end();
}

}  // namespace

Plan::Plan(const Options& options, Algorithm choice) : algorithm(choice) {
  if (!(options.weight >= 0) || options.weight > kMaxWeight) {
    refuse(ErrorCode::invalid_option, {"weight must be from 0 to 1e9, not ", options.weight, "."});
  }
  const unsigned taken = describe(options.algorithm).options & describe(choice).options;
  if ((taken & kHeuristicOption) != 0) heuristic = options.heuristic;
  if ((taken & kHeuristicOption) != 0 && options.own_heuristic != nullptr) {
    own_heuristic = options.own_heuristic;
    // It is planned for like the one named heuristic that may overshoot by any amount.
    heuristic = Heuristic::euclidean_squared;
  }
  if (is_one_of(algorithm, {Algorithm::bfs, Algorithm::dfs, Algorithm::dijkstra})) heuristic = Heuristic::zero;
  if ((taken & kWeightOption) != 0) weight = options.weight;
  if ((taken & kOrderOptions) != 0) {
    open_list = options.open_list;
    tie_break = options.tie_break;
  }
  max_expansions = options.max_expansions.value_or(algorithm == Algorithm::idastar ? kDeepeningLimit : kUnlimited);
  rules.tracks_nearest = max_expansions != kUnlimited;
}

void Plan::judge(double overshoot, bool equal_costs) {
  const bool admissible = weight == 0 || weight * overshoot <= kAdmissible;
  const Optimality when = describe(algorithm).optimal;
  optimal = when == Optimality::always || (when == Optimality::admissible && admissible) ||
            (when == Optimality::equal_costs && equal_costs);

  if (is_one_of(algorithm, {Algorithm::bfs, Algorithm::dfs, Algorithm::greedy})) {
    rules.revisit = Revisit::never;
  } else if (is_one_of(algorithm, {Algorithm::bucket_astar, Algorithm::jps, Algorithm::jps_plus, Algorithm::jps_gb,
                                   Algorithm::jps_alt, Algorithm::alt})) {
    // The proof of the pruning needs each node to be expanded from its best parent in the end.
    rules.revisit = Revisit::always;
  } else {
    // With a consistent heuristic, reopening gains nothing at weight 1. At a higher weight it can undo all the saving,
    // and the path is within that factor of the cheapest without it.
    rules.revisit = overshoot <= kAdmissible ? Revisit::while_open : Revisit::always;
  }
}

OpenList::Order Plan::order(double rise) const {
  return {.kind = open_list.value_or(OpenListKind::buckets),
          .tie_break = tie_break.value_or(TieBreak::larger_g),
          .counts_g = algorithm != Algorithm::greedy,
          .rise = rise};
}

Algorithm with_table_or_stand_in(Algorithm algorithm, const Shelf& shelf) {
  if (describe(algorithm).preparation != Preparing::required || shelf.find(algorithm) != nullptr) return algorithm;
  if (shelf.once_held(algorithm)) return algorithm == Algorithm::jps_gb ? Algorithm::jps_plus : Algorithm::astar;
  const std::string_view id = describe(algorithm).id;
  refuse(ErrorCode::not_prepared, {id, " needs a table. First `await map.prepare('", id, "')`, or load one."});
}

std::optional<Algorithm> fastest_prepared(const Options& options, const Shelf& shelf) {
  if (shelf.find(Algorithm::astar_gb) != nullptr) return Algorithm::astar_gb;
  if (shelf.find(Algorithm::alt) != nullptr && !options.heuristic) return Algorithm::alt;
  return std::nullopt;
}

}  // namespace wayfront
