// What a variant of the search is made of. Each choice is one policy of the core's loop, or a part of one.
//
// Choices that change a type are templates. The rest are told apart at run time, by branches that are always predicted:
// that is what lets any of them be combined, with the loop compiled only six times.
#pragma once

#include <cstdint>
#include <optional>

#include "wayfront/query.hpp"

namespace wayfront::lessons {

// These are in the order of web/benchmark/variants/catalogue.ts.
enum class FrontierKind : std::uint8_t {
  sorted_list,
  scanned_list,
  searched_heap,
  indexed_heap,
  lazy_heap,
  scanned_buckets,
  loose_buckets,
};
enum class NodesKind : std::uint8_t { closed_list, hash_set, full_reset, visited_reset, stamps };
enum class Neighbours : std::uint8_t { tested, mask, table };
enum class PruningKind : std::uint8_t { none, parent, goal_bounds };
enum class Costs : std::uint8_t { eager, lazy };
enum class Paths : std::uint8_t { copied, parents };
enum class Buffers : std::uint8_t { fresh, reused };
enum class Numbers : std::uint8_t { floating, fixed_32, fixed_16 };
enum class Teleports : std::uint8_t { routed, distrusted };
enum class Closed : std::uint8_t { left, reopened };

struct Choices {
  FrontierKind frontier;
  NodesKind nodes;
  Neighbours neighbours;
  PruningKind pruning;
  Costs costs;
  Paths paths;
  Buffers buffers;
  Numbers numbers;
  Teleports teleports;
  Closed closed;
  // A cell's cost is the sum of this many layers.
  std::uint32_t layers;
  // How many buckets the cheapest step spans.
  std::uint32_t spread;
  TieBreak tie_break;
  std::optional<Heuristic> heuristic;
  double weight;

  // Loose buckets expand nodes out of order, and pruning relies on each parent being a cheapest one.
  [[nodiscard]] bool reopens() const {
    return closed == Closed::reopened || frontier == FrontierKind::loose_buckets || pruning == PruningKind::parent;
  }
};

// What one search did, besides expanding nodes.
struct Tally {
  std::uint32_t costs = 0;
  std::uint32_t estimates = 0;
  // The sizes of the buckets that nodes were taken from, added up, and how many were taken.
  std::uint64_t crowding = 0;
  std::uint32_t taken = 0;
};

}  // namespace wayfront::lessons
