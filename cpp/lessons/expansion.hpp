// The choices of how a search finds a node's neighbours, which of them it tries, and when it works out their costs.
#pragma once

#include <array>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "lessons/dispatch.hpp"
#include "lessons/goal.hpp"
#include "lessons/nodes.hpp"
#include "wayfront/indexes/pruning.hpp"
#include "wayfront/maps/grid/move_lengths.hpp"

namespace wayfront::lessons {

// The cost function.
template <class Cost>
class Prices {
 public:
  // `straight` is what a straight step into a cell that costs 1 is counted as.
  Prices(const MapArrays& map, std::uint32_t layer_count, Cost straight)
      : cells_(layer_count > 1 ? map.split_costs(layer_count) : map.costs),
        node_count_(map.node_count),
        round_(map.is_grid() ? map.least_cost : 1) {
    for (Direction direction = 0; direction < kDirectionCount; ++direction) {
      const double length = straight * map.lattice.length(direction);
      lengths_[direction] = static_cast<Cost>(std::is_integral_v<Cost> ? std::round(length) : length);
      least_[direction] = times(direction, map.least_cost);
    }
  }

  [[nodiscard]] Cost least(Direction direction) const { return least_[direction]; }

  [[nodiscard]] WAYFRONT_INLINE Cost of(NodeId entered, Direction direction) const {
    if (cells_.empty()) return least_[direction];
    double cost = 0;
    for (std::size_t at = entered; at < cells_.size(); at += node_count_) cost += cells_[at];
    return times(direction, cost);
  }

 private:
  [[nodiscard]] WAYFRONT_INLINE Cost times(Direction direction, double cost) const {
    if constexpr (std::is_integral_v<Cost>) {
      return lengths_[direction] * static_cast<Cost>(cost);
    } else {
      return round_(lengths_[direction] * cost);
    }
  }

  // Layer after layer. Empty where there is one layer, and all of it is the same.
  std::vector<double> cells_;
  std::uint32_t node_count_;
  CostRounding round_;
  std::array<Cost, kDirectionCount> lengths_{};
  std::array<Cost, kDirectionCount> least_{};
};

[[noreturn]] inline void overflow() { throw std::overflow_error("fixed point"); }

template <class Record, bool ByTable>
struct Expansion {
  using Cost = typename Record::Cost;
  static constexpr bool kIsFixed = std::is_integral_v<Cost>;

  const MapArrays* map;
  // Null where neighbours are tested, or there is no grid.
  const std::uint8_t* exits;
  const Prices<Cost>* prices;
  // Each is null unless its policy is chosen.
  const Pruning* pruning;
  const CellBoxes* bounds;
  Box goal_box;
  typename NodeStorage<Record>::View nodes;
  const Goal<Cost>* goal;
  bool is_eager;
  bool reopens;
  Tally* tally;

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    const auto offer = [&](NodeId next, Direction direction, auto price) WAYFRONT_INLINE {
      if (!is_eager && is_settled(nodes[next], record)) return;
      ++tally->costs;
      const Cost cost = price();
      if (is_eager) foresee(next);
      if constexpr (kIsFixed) {
        if (cost > Record::kMost - record.g()) overflow();
      }
      reach(next, cost, direction);
    };
    const auto step = [&](Direction direction) WAYFRONT_INLINE {
      const NodeId next = node + map->lattice.offset(direction);
      offer(next, direction, [&]() WAYFRONT_INLINE { return prices->of(next, direction); });
    };
    if constexpr (ByTable) {
      dispatch(worth_making(node, record.direction()), step);
    } else {
      for_each_direction(worth_making(node, record.direction()), step);
    }
    if constexpr (!kIsFixed) {
      for (const LinkArc& arc : map->arcs_from(node)) offer(arc.to, kNoDirection, [&] { return arc.cost; });
    }
  }

  [[nodiscard]] NodeId parent(NodeId node, const Record& record) const {
    if constexpr (kIsFixed) {
      return record.direction() == kNoDirection ? kNoNode : node - map->lattice.offset(record.direction());
    } else {
      return record.parent();
    }
  }

 private:
  // Whether no move from `from` can improve a node, whatever it costs.
  [[nodiscard]] WAYFRONT_INLINE bool is_settled(const Record& known, const Record& from) const {
    return known.is_seen(nodes.mark) && (known.g() <= from.g() || (known.is_closed() && !reopens));
  }

  WAYFRONT_INLINE void foresee(NodeId next) const {
    ++tally->estimates;
    *goal->foresight = {next, goal->work_out(next)};
  }

  [[nodiscard]] WAYFRONT_INLINE Directions exits_of(NodeId node) const {
    if (exits != nullptr) return exits[node];
    return map->is_grid() ? map->test_exits(node) : 0;
  }

  [[nodiscard]] WAYFRONT_INLINE Directions worth_making(NodeId node, Direction arrival) const {
    if (bounds != nullptr) return exits_of(node) & bounds[node].holding(goal_box);
    if (pruning == nullptr) return exits_of(node);
    const Lattice& lattice = map->lattice;
    const NodeId from = node - lattice.offset(arrival);
    const unsigned parity = lattice.rules().shape == Shape::square ? 0 : lattice.parity(lattice.cell_of(from));
    return exits_of(node) & pruning->worth_making(parity, arrival, exits_of(from));
  }
};

}  // namespace wayfront::lessons
