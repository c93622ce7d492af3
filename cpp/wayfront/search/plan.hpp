#pragma once

#include <cstdint>
#include <optional>

#include "wayfront/frontier/open_list.hpp"
#include "wayfront/prepare/table.hpp"
#include "wayfront/query.hpp"
#include "wayfront/search/best_first.hpp"

namespace wayfront {

// A query's options, checked, with the defaults filled in and without those that mean nothing to the algorithm.
struct Plan {
  // `choice` is the algorithm to run: the one asked for, what `auto` means on this map, or a stand-in.
  Plan(const Options& options, Algorithm choice);

  // Settles `optimal` and `rules`. `overshoot` is the most that the heuristic can be, as a multiple of the true cost.
  void judge(double overshoot, bool equal_costs);

  [[nodiscard]] OpenList::Order order(double rise) const;
  // Whether ties are to go by the order in which nodes came, and so not to the straighter way.
  [[nodiscard]] bool keeps_ties() const { return tie_break == TieBreak::first || tie_break == TieBreak::last; }

  Algorithm algorithm;
  std::optional<Heuristic> heuristic;
  OwnHeuristic own_heuristic = nullptr;
  double weight = 1;
  std::optional<OpenListKind> open_list;
  std::optional<TieBreak> tie_break;
  std::uint64_t max_expansions = kUnlimited;

  bool optimal = false;
  LoopRules rules;
};

// The algorithm itself, or the one that stands in for it since an edit threw its table away. Throws if it needs a table
// and never had one.
Algorithm with_table_or_stand_in(Algorithm algorithm, const Shelf& shelf);

// For `auto`: the fastest of the algorithms that fit every grid and graph, and whose table is there.
std::optional<Algorithm> fastest_prepared(const Options& options, const Shelf& shelf);

}  // namespace wayfront
