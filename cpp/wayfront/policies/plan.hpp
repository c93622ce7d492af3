#pragma once

#include <cstdint>
#include <optional>

#include "wayfront/build.hpp"
#include "wayfront/indexes/prepared_tables.hpp"
#include "wayfront/loop/best_first.hpp"
#include "wayfront/open_lists/open_list.hpp"
#include "wayfront/policies/traits.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// A query's options, checked, with the defaults filled in and without those that mean nothing to the algorithm.
struct Plan {
  Plan() = default;
  // `chosen` is the algorithm to run: the one asked for, what `auto` means on this map, or a stand-in.
  Plan(const Options& options, Traits chosen);

  // Settles `optimal` and `rules`. `overestimate` is the most that the heuristic can be, as a multiple of the true
  // cost.
  void judge(double overestimate, bool equal_costs);

  [[nodiscard]] OpenList::Order order(double rise) const;
  [[nodiscard]] bool is_unordered() const { return traits.priority >= Priority::oldest; }
  // Whether ties are to go by the order in which nodes came, and so not to the straighter way.
  [[nodiscard]] bool keeps_ties() const { return tie_break == TieBreak::first || tie_break == TieBreak::last; }
  // Whether the options leave a search free to use a quicker frontier than an `OpenList`.
  [[nodiscard]] bool has_usual_order() const {
    return weight == 1 && !tie_break && open_list.value_or(OpenListKind::buckets) == OpenListKind::buckets;
  }
  [[nodiscard]] const Table* bounds() const { return kHasTables && traits.has_any(kGoalBounds) ? table : nullptr; }
  [[nodiscard]] const Table* landmarks() const { return kHasTables && traits.has_any(kLandmarks) ? table : nullptr; }

  Traits traits;
  // The algorithm's prepared table, if it has one.
  const Table* table = nullptr;
  std::optional<Heuristic> heuristic;
  const HeuristicFunction* own_heuristic = nullptr;
  double weight = 1;
  std::optional<OpenListKind> open_list;
  std::optional<TieBreak> tie_break;
  std::uint64_t max_expansions = kUnlimited;

  bool optimal = false;
  LoopRules rules;
};

}  // namespace wayfront
