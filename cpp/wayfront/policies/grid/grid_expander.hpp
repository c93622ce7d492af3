// The moves of any grid, as a move policy of the search loop.
#pragma once

#include <cstdint>
#include <span>
#include <type_traits>

#include "wayfront/base/inline.hpp"
#include "wayfront/indexes/byte_costs.hpp"
#include "wayfront/indexes/pruning.hpp"
#include "wayfront/loop/records.hpp"
#include "wayfront/maps/grid/links.hpp"
#include "wayfront/maps/grid/move_lengths.hpp"
#include "wayfront/maps/grid/passages.hpp"
#include "wayfront/policies/move_bounds.hpp"

namespace wayfront {

// Where there are no links, and the cells' costs are all the same or fit in `ByteCosts`: whole numbers, for small
// records.
struct WholeCosts {
  using Record = SmallRecord;

  WholeLengths lengths;
  // Null where every cell costs the same.
  const std::uint8_t* bytes;
  // For the cells with penalties, whose bytes are 0.
  const Terrain* terrain;

  [[nodiscard]] WAYFRONT_INLINE Record::Cost of(NodeId entered, Direction direction) const {
    if (bytes == nullptr) return lengths.of(direction);
    if (bytes[entered] != 0) [[likely]] {
      return lengths.of(direction) * (bytes[entered] & ByteCosts::kMost);
    }
    return (lengths.of(direction) * static_cast<Record::Cost>((*terrain)[entered])) +
           (lengths.straight * static_cast<Record::Cost>(terrain->penalties[entered]));
  }
  [[nodiscard]] WAYFRONT_INLINE bool is_flat_around(NodeId node) const {
    return bytes == nullptr || (bytes[node] >> ByteCosts::kFlatShift) != 0;
  }
};

// On any grid, for wide records.
struct RealCosts {
  using Record = WideRecord;

  // Null where every cell costs 1.
  const double* cells;
  double diagonal_length;
  CostRounding round;
  bool flat;
  // Null where there are none.
  const double* penalties;

  [[nodiscard]] WAYFRONT_INLINE double of(NodeId entered, Direction direction) const {
    const double length = direction < kStraightCount ? 1 : diagonal_length;
    const double cost = cells == nullptr ? length : length * cells[entered];
    return round(penalties == nullptr ? cost : cost + penalties[entered]);
  }
  [[nodiscard]] bool is_flat_around(NodeId /*node*/) const { return flat; }
};

// Which of a cell's exits a search tries. Links are always tried.
struct MoveMask {
  // The grid's, or those of a part of it.
  const std::uint8_t* exits;
  // For rough ground and for flat, or null for no pruning. Only forwards.
  const Pruning* rough = nullptr;
  const Pruning* flat = nullptr;
  CellBounds bounds{};
};

template <class Costs>
class GridExpander {
 public:
  using Record = typename Costs::Record;

  // `hops` is null where there are no links.
  GridExpander(const Passages& passages, const LinkArcs* link_arcs, Costs costs, Travel travel, const MoveMask& mask)
      : passages_(&passages), link_arcs_(link_arcs), costs_(costs), travel_(travel), mask_(mask) {}

  template <class Reach>
  WAYFRONT_INLINE void for_each(NodeId node, const Record& record, Reach reach) const {
    for_each_of(worth_making(node, record.direction()), node, reach);
  }

  template <class Reach>
  WAYFRONT_INLINE void for_each_of(Directions directions, NodeId node, Reach reach) const {
    if constexpr (std::is_same_v<Record, WideRecord>) {
      // One loop for steps and links, since `reach` is the bulk of a search's code.
      std::span<const LinkArc> link_arcs = link_arcs_ == nullptr ? std::span<const LinkArc>() : link_arcs_->from(node);
      while (directions != 0 || !link_arcs.empty()) {
        const Direction direction = first_of(directions | only(kNoDirection));
        LinkArc move{node, node + lattice().offset(direction), 0};
        if (directions != 0) {
          directions &= directions - 1;
          move.cost = cost_of(node, move.to, direction);
        } else {
          move = link_arcs.front();
          link_arcs = link_arcs.subspan(1);
          if (passages_->is_wall(lattice().cell_of(move.to))) continue;
          if (costs_.penalties != nullptr) move.cost += costs_.penalties[travel_ == Travel::forwards ? move.to : node];
        }
        reach(move.to, move.cost, direction);
      }
    } else {
      for_each_direction(directions, [&](Direction direction) WAYFRONT_INLINE {
        const NodeId next = node + lattice().offset(direction);
        reach(next, cost_of(node, next, direction), direction);
      });
    }
  }

  [[nodiscard]] NodeId parent(NodeId node, const Record& record) const {
    if constexpr (std::is_same_v<Record, WideRecord>) {
      return record.parent();
    } else {
      return record.direction() == kNoDirection ? kNoNode : node - lattice().offset(record.direction());
    }
  }

 private:
  [[nodiscard]] const Lattice& lattice() const { return passages_->lattice(); }

  [[nodiscard]] WAYFRONT_INLINE auto cost_of(NodeId node, NodeId next, Direction direction) const {
    return costs_.of(travel_ == Travel::forwards ? next : node, direction);
  }

  [[nodiscard]] WAYFRONT_INLINE Directions worth_making(NodeId node, Direction arrival) const {
    if (mask_.rough == nullptr) {
      if (travel_ == Travel::backwards) return passages_->inbound(node);
      return mask_.exits[node] & (mask_.bounds.exist() ? mask_.bounds.towards_goal(node) : kAllDirections);
    }
    const NodeId parent = node - lattice().offset(arrival);
    const unsigned parity = lattice().rules().shape == Shape::square ? 0 : lattice().parity(lattice().cell_of(parent));
    const Pruning& pruning = *(costs_.is_flat_around(node) ? mask_.flat : mask_.rough);
    return mask_.exits[node] & pruning.worth_making(parity, arrival, mask_.exits[parent]);
  }

  const Passages* passages_;
  const LinkArcs* link_arcs_;
  Costs costs_;
  Travel travel_;
  MoveMask mask_;
};

}  // namespace wayfront
