// The two places where JPS+ can look its jumps up.
#pragma once

#include <span>
#include <utility>

#include "wayfront/algorithms/jps/jump_point_graph.hpp"
#include "wayfront/algorithms/jps/jump_point_landmarks.hpp"
#include "wayfront/base/inline.hpp"
#include "wayfront/policies/move_bounds.hpp"

namespace wayfront {

// The jump table, which is repaired after an edit. Nodes are cells.
class JumpsInTable {
 public:
  JumpsInTable(const Jumps& jumps, CellBounds bounds, NodeId goal)
      : jumps_(&jumps), bounds_(bounds), goal_(goal), goal_cell_(cell_of(goal)) {}

  void take_landmarks(const JumpPointGraph& graph, const JumpPointLandmarks::Estimate& landmarks) {
    graph_ = &graph;
    landmarks_ = landmarks;
  }
  [[nodiscard]] const JumpPointLandmarks::Estimate& landmarks() const { return landmarks_; }
  // Only where there are landmarks.
  [[nodiscard]] NodeId id_of(NodeId node) const { return graph_->id_of(node); }

  [[nodiscard]] const Jumps& jumps() const { return *jumps_; }
  [[nodiscard]] bool has_bounds() const { return bounds_.exist(); }
  [[nodiscard]] const CellBounds& bounds() const { return bounds_; }
  [[nodiscard]] NodeId goal() const { return goal_; }
  [[nodiscard]] Cell goal_cell() const { return goal_cell_; }
  [[nodiscard]] Cell cell_of(NodeId node) const { return jumps_->squares().lattice().cell_of(node); }

  [[nodiscard]] Directions first_moves(NodeId node) const { return bounded(node, jumps_->squares().exits(node)); }
  [[nodiscard]] Directions moves_from(JumpEnd end) const {
    return bounded(end.node(), jumps_->squares().worth_making(end.node(), end.arrival()));
  }

  [[nodiscard]] bool is_clear(NodeId node, bool /*is_start*/, const Bend& bend) const {
    return jumps_->is_clear(node, bend);
  }

  // The ends of the jumps in some of the `waiting` directions, which it takes out of that set.
  [[nodiscard]] std::span<const JumpEnd> take_ends(NodeId node, bool /*is_start*/, Directions& waiting) const {
    return jumps_->ends(node, std::exchange(waiting, 0));
  }

 private:
  [[nodiscard]] Directions bounded(NodeId node, Directions moves) const {
    return bounds_.exist() ? moves & bounds_.towards_goal(node) : moves;
  }

  const Jumps* jumps_;
  CellBounds bounds_;
  NodeId goal_;
  Cell goal_cell_;
  const JumpPointGraph* graph_ = nullptr;
  JumpPointLandmarks::Estimate landmarks_;
};

// The jump point graph, which lasts until the next edit. Nodes are its ids. The start's jumps come from the table.
class JumpsInGraph {
 public:
  JumpsInGraph(const JumpsInTable& table, const JumpPointGraph& graph, NodeId start)
      : table_(&table),
        graph_(&graph),
        points_(graph.points()),
        ends_(graph.ends()),
        bounds_(table.bounds()),
        start_(start),
        goal_(graph.id_of(table.goal())),
        goal_cell_(table.goal_cell()) {}

  // A start that is no jump point might share the goal's id, so it takes the one after the last.
  [[nodiscard]] NodeId start() const {
    const NodeId id = graph_->id_of(start_);
    return id % 2 == 1 || start_ == table_->goal() ? id : graph_->id_count() + 1;
  }
  [[nodiscard]] NodeId node_count() const { return graph_->id_count() + 2; }

  [[nodiscard]] const JumpPointLandmarks::Estimate& landmarks() const { return table_->landmarks(); }
  [[nodiscard]] static NodeId id_of(NodeId id) { return id; }
  [[nodiscard]] const Jumps& jumps() const { return table_->jumps(); }
  [[nodiscard]] bool has_bounds() const { return bounds_.exist(); }
  [[nodiscard]] NodeId goal() const { return goal_; }
  [[nodiscard]] Cell goal_cell() const { return goal_cell_; }
  [[nodiscard]] WAYFRONT_INLINE Cell cell_of(NodeId id) const {
    if (id % 2 == 1) [[likely]] {
      return points_[id / 2].cell();
    }
    return id == goal_ ? goal_cell_ : table_->cell_of(start_);
  }

  [[nodiscard]] Directions first_moves(NodeId /*id*/) const { return table_->first_moves(start_); }
  [[nodiscard]] WAYFRONT_INLINE Directions moves_from(JumpEnd end) const {
    const Directions moves = points_[end.node() / 2].onward[end.arrival()];
    // The bounds have a slot for each jump point, in the same order, after one for all other cells.
    return bounds_.exist() ? moves & bounds_.from_slot((end.node() / 2) + 1) : moves;
  }

  [[nodiscard]] WAYFRONT_INLINE bool is_clear(NodeId id, bool is_start, const Bend& bend) const {
    if (is_start) return table_->is_clear(start_, true, bend);
    return points_[id / 2].run[bend.first] >= bend.length &&
           jumps().has_clear_ray(jumps().squares().lattice().node_at(cell_of(id)), bend);
  }

  [[nodiscard]] WAYFRONT_INLINE std::span<const JumpEnd> take_ends(NodeId id, bool is_start,
                                                                   Directions& waiting) const {
    if (is_start) return renamed(jumps().ends(start_, std::exchange(waiting, 0)), *graph_);
    const std::uint32_t* const first = &points_[id / 2].first[first_of(waiting)];
    waiting &= waiting - 1;
    return {ends_ + first[0], ends_ + first[1]};
  }

 private:
  [[gnu::noinline]] static std::span<const JumpEnd> renamed(std::span<JumpEnd> ends, const JumpPointGraph& graph) {
    for (JumpEnd& end : ends) end = {graph.id_of(end.node()), end.arrival()};
    return ends;
  }

  const JumpsInTable* table_;
  const JumpPointGraph* graph_;
  const JumpPointGraph::JumpPoint* points_;
  const JumpEnd* ends_;
  CellBounds bounds_;
  NodeId start_;
  NodeId goal_;
  Cell goal_cell_;
};

}  // namespace wayfront
