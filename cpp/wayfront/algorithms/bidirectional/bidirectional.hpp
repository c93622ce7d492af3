#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "wayfront/loop/best_first.hpp"
#include "wayfront/open_lists/open_list.hpp"

namespace wayfront {

// The policies of one of the two searches.
template <class NodeSetType, class Expander, class Goal, class Listener>
struct BidirectionalHalf {
  using NodeSet = NodeSetType;

  NodeId start;
  NodeSet nodes;
  Expander expander;
  Goal goal;
  OpenList* list;
  Listener listener;
};

template <class NodeSet, class Expander, class Goal, class Listener>
BidirectionalHalf<NodeSet, Expander, Goal, Listener> make_half(NodeId start, NodeSet nodes, Expander expander,
                                                               Goal goal, OpenList* list, Listener listener) {
  return {start, nodes, expander, goal, list, listener};
}

// One search from each end. Their first meeting need not be the cheapest, so they go on until none can be cheaper.
//
// Each side orders its nodes by g + (estimate to its goal - estimate to its start) / 2. Those two terms cancel between
// the sides, so for any node the two priorities add up to the cost of a path through it. Once the two frontiers' least
// priorities add up to the best meeting so far, that meeting is the cheapest.
template <class Half>
class Bidirectional final : public Segment<NodeId> {
  using NodeSet = typename Half::NodeSet;

 public:
  Bidirectional(const Half& forwards, const Half& backwards, LoopRules rules)
      : halves_{forwards, backwards}, loops_{begin(0, rules), begin(1, rules)} {
    meet_at(forwards.start);
  }

  Progress advance(std::uint64_t budget) override {
    for (; budget > 0; --budget) {
      // The smaller frontier is the cheaper to push back.
      Loop& loop = loops_[loops_[1].open_count() < loops_[0].open_count() ? 1 : 0];
      const bool exhausted = loop.advance(1) == Progress::exhausted;
      max_open_ = std::max(max_open_, loops_[0].open_count() + loops_[1].open_count());
      const bool met = meeting_ != kNoNode;
      done_ = met && (exhausted || least_priority(0) + least_priority(1) >= best_);
      if (done_) return Progress::found;
      if (exhausted) return Progress::exhausted;
    }
    return Progress::paused;
  }

  [[nodiscard]] Stats stats() const override {
    Stats both = loops_[0].stats();
    both.append(loops_[1].stats());
    both.max_open = max_open_;
    return both;
  }

  void append_path(std::vector<NodeId>& path) const override {
    trace(halves_[0].expander, halves_[0].nodes, done_ ? meeting_ : loops_[0].last(), path);
    if (!done_) return;
    path.pop_back();
    retrace(halves_[1].expander, halves_[1].nodes, meeting_, path);
  }

 private:
  // The policies of one side's loop.
  struct Side {
    Bidirectional* owner;
    std::size_t index;

    [[nodiscard]] const Half& half() const { return owner->halves_[index]; }

    template <class Reach>
    void for_each(NodeId node, const typename NodeSet::Record& record, Reach reach) const {
      half().expander.for_each(node, record,
                               [&](NodeId next, auto cost, Direction direction, NodeId /*from*/ = kNoNode) {
                                 const bool best = reach(next, cost, direction);
                                 if (best) owner->meet_at(next);
                                 return best;
                               });
    }
    [[nodiscard]] NodeId parent(NodeId node, const typename NodeSet::Record& record) const {
      return half().expander.parent(node, record);
    }

    [[nodiscard]] static bool is_met_by(NodeId /*node*/) { return false; }
    [[nodiscard]] double estimate(NodeId node) const { return estimate_once(half().goal, node); }
    [[nodiscard]] double remoteness(NodeId node) const { return half().goal.remoteness(node); }

    void push(NodeId node, double g, double h) const { half().list->push(node, g, balanced(node, h)); }
    void offer(NodeId node, double g, double h, bool improved) const {
      half().list->offer(node, g, balanced(node, h), improved);
    }
    template <class Test>
    [[nodiscard]] NodeId pop(Test is_closed) const {
      return half().list->pop(is_closed);
    }
    [[nodiscard]] double balanced(NodeId node, double h) const {
      return (h - estimate_once(owner->halves_[1 - index].goal, node)) / 2;
    }
  };
  using Loop = BestFirst<NodeSet, Side, Side, Side, decltype(Half::listener), LoopRules>;

  Loop begin(std::size_t index, LoopRules rules) {
    const Side side{this, index};
    return Loop(side.half().start, side.half().nodes, side, side, side, side.half().listener, rules);
  }

  void meet_at(NodeId node) {
    const auto& ahead = halves_[0].nodes[node];
    const auto& behind = halves_[1].nodes[node];
    if (!ahead.is_seen(halves_[0].nodes.mark) || !behind.is_seen(halves_[1].nodes.mark)) return;
    const auto cost = static_cast<double>(ahead.g() + behind.g());
    if (cost < best_) {
      best_ = cost;
      meeting_ = node;
    }
  }

  double least_priority(std::size_t index) {
    const Half& half = halves_[index];
    return half.list->least_priority(IsClosed<NodeSet>{half.nodes});
  }

  std::array<Half, 2> halves_;
  std::array<Loop, 2> loops_;
  double best_ = kInfinity;
  NodeId meeting_ = kNoNode;
  std::uint32_t max_open_ = 2;
  bool done_ = false;
};

}  // namespace wayfront
