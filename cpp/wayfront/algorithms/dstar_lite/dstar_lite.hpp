// D* Lite (Koenig and Likhachev, 2002): A* back from the goal, which keeps its work, and repairs it after an edit.
//
// A node has two costs to the goal: the one that it has settled on, and the best offer from its neighbours. Where they
// differ, the node waits in the frontier. A lower offer is accepted and passed on, as in A*. A higher one means that
// the way has got worse, so the node withdraws its cost, and those who relied on it look again. The search stops once
// all that waits is too dear to matter to the start. It has a loop of its own, since no other search takes a cost back.
#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/loop/segment.hpp"
#include "wayfront/policies/grid/grid_filter.hpp"

namespace wayfront {

class DStarLite final : public Segment<NodeId> {
 public:
  DStarLite(const GridFilter& filter, NodeId start, NodeId goal, Workspace& workspace);

  bool resume(const NodeId& start) override;
  Progress advance(std::uint64_t budget) override;
  [[nodiscard]] Stats stats() const override { return stats_; }
  // Until it has finished, it knows no way on from the start.
  void append_path(std::vector<NodeId>& path) const override;

 private:
  [[nodiscard]] static double cost_in(Nodes<WideRecord> table, NodeId node);
  [[nodiscard]] double least_cost(NodeId node) const;
  [[nodiscard]] double estimate(NodeId node) const { return filter_.estimate(start_, node, {}); }
  [[nodiscard]] double key(NodeId node) const { return least_cost(node) + (estimate(node) + drift_); }
  [[nodiscard]] double through(NodeId node, double move) const;
  [[nodiscard]] bool is_waiting(NodeId node) const;
  void enqueue(NodeId node);
  void tell(EventKind kind, NodeId node) const;
  void offer(NodeId node, double cost, NodeId by);
  void look_again(NodeId node);
  void clear_out();
  void expand(NodeId node);

  const GridFilter& filter_;
  Workspace& workspace_;
  Nodes<WideRecord> settled_;
  // A record's parent is the neighbour that made the offer. It is closed unless the node is waiting.
  Nodes<WideRecord> offered_;
  NodeId start_;
  NodeId goal_;
  // How far the start has moved. Adding it to new keys keeps the old ones lower bounds, so none need be sorted again.
  double drift_ = 0;
  double steepness_;
  std::uint64_t version_;
  std::uint32_t waiting_ = 0;
  // In the frontier, outdated ones included.
  std::uint32_t entries_ = 0;
  bool found_ = false;
  Stats stats_;
};

}  // namespace wayfront
