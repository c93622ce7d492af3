// The goal policies of grids.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "wayfront/base/inline.hpp"
#include "wayfront/maps/grid/open_distance.hpp"
#include "wayfront/maps/named_distance.hpp"
#include "wayfront/policies/goal_set.hpp"
#include "wayfront/policies/grid/goal_cells.hpp"
#include "wayfront/policies/grid/link_heuristic.hpp"
#include "wayfront/policies/landmarks.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

inline double named_distance(Heuristic heuristic, const Lattice& lattice, Cell from, Cell to) {
  const bool straight = heuristic == Heuristic::euclidean || heuristic == Heuristic::euclidean_squared;
  return named_distance(heuristic, std::abs(from.x - to.x), std::abs(from.y - to.y),
                        straight ? lattice.squared_distance(from, to) : 0, lattice.rules().diagonal_cost);
}

// A cell or, if there are `cells`, any of those. It has the default estimate.
template <class Cost, Shapes Known = Shapes::any>
class CellGoal {
 public:
  CellGoal(const Lattice& lattice, OpenDistance<Cost> open_distance, NodeId goal, const GoalCells* cells = nullptr)
      : lattice_(&lattice),
        cells_(cells),
        divider_(lattice.divider()),
        open_distance_(open_distance),
        goal_(goal),
        axes_(goal == kNoNode ? Axes{} : lattice.axes(lattice.cell_of(goal))) {}

  [[nodiscard]] bool is_met_by(NodeId node) const {
    return cells_ == nullptr ? node == goal_ : cells_->is_met_by(node);
  }

  [[nodiscard]] WAYFRONT_INLINE Cost estimate(NodeId node) const {
    if (cells_ != nullptr) [[unlikely]] {
      return static_cast<Cost>(cells_->estimate(node, static_cast<double>(open_distance_.straight),
                                                static_cast<double>(open_distance_.diagonal)));
    }
    const Cell cell = divider_(node);
    if (Known == Shapes::squares || open_distance_.shape == Shape::square) {
      return open_distance_.across_squares(std::abs(cell.x - axes_[0]), std::abs(cell.y - axes_[1]));
    }
    return open_distance_.between(lattice_->axes(cell), axes_);
  }

  [[nodiscard]] double remoteness(NodeId node) const {
    return cells_ != nullptr ? cells_->remoteness(node) : lattice_->squared_distance(divider_(node), divider_(goal_));
  }

  [[nodiscard]] const Lattice& lattice() const { return *lattice_; }
  [[nodiscard]] NodeId node() const { return goal_; }

 private:
  const Lattice* lattice_;
  const GoalCells* cells_;
  Lattice::Divider divider_;
  OpenDistance<Cost> open_distance_;
  NodeId goal_;
  Axes axes_;
};

// A cell, with any heuristic and weight, on a grid that may have links.
template <class Cost>
class ConfiguredGoal {
 public:
  struct Guidance {
    std::optional<Heuristic> heuristic;
    // The weight, and for a named heuristic also the change into the search's own unit of cost.
    double factor;
    // Null where there are no links.
    const LinkHeuristic* link_heuristic;
    const HeuristicFunction* own_heuristic;
    LandmarkEstimate landmarks{};
    // Estimates in place of all that, for several goals with a named heuristic or links.
    const GoalSet* goal_set = nullptr;
  };

  ConfiguredGoal(CellGoal<Cost> cell, Guidance guidance)
      : cell_(cell),
        guidance_(guidance),
        is_uncommon_(guidance.heuristic || guidance.link_heuristic != nullptr || guidance.landmarks.exists() ||
                     guidance.goal_set != nullptr) {}

  [[nodiscard]] bool is_met_by(NodeId node) const { return cell_.is_met_by(node); }
  [[nodiscard]] double remoteness(NodeId node) const { return cell_.remoteness(node); }

  [[nodiscard]] WAYFRONT_INLINE double estimate(NodeId node) const {
    if (guidance_.heuristic == Heuristic::zero) return 0;
    if (is_uncommon_) return guidance_.factor * uncommon_estimate(node);
    return guidance_.factor * static_cast<double>(cell_.estimate(node));
  }

 private:
  [[nodiscard, gnu::noinline]] double uncommon_estimate(NodeId node) const {
    const Lattice& lattice = cell_.lattice();
    const Cell cell = lattice.cell_of(node);
    if (guidance_.goal_set != nullptr) return guidance_.goal_set->estimate(node);
    if (guidance_.own_heuristic != nullptr) return (*guidance_.own_heuristic)(node, cell_.node());
    if (guidance_.heuristic) return named_distance(*guidance_.heuristic, lattice, cell, lattice.cell_of(cell_.node()));
    auto estimate = static_cast<double>(cell_.estimate(node));
    if (guidance_.link_heuristic != nullptr) estimate = guidance_.link_heuristic->shorten(lattice.axes(cell), estimate);
    return guidance_.landmarks.exists() ? std::max(estimate, guidance_.landmarks.from(node)) : estimate;
  }

  CellGoal<Cost> cell_;
  Guidance guidance_;
  bool is_uncommon_;
};

}  // namespace wayfront
