#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "wayfront/loop/launch.hpp"

namespace wayfront {

// IDA*: depth-first rounds, each of which stops where g + h passes a bound. The next round's bound is the least value
// that was turned away, so the first round to reach the goal does so at the least cost.
//
// A map has exponentially many paths to each node, so the cheapest known way to each is kept from round to round, and
// dearer ones are not followed. That gives up IDA*'s small memory for a time that is only quadratic.
//
// Plain iterative deepening bounds the number of moves in place of g + h. Each round then knows the depth of every node
// above its bound from the round before, and so enters a node once, at that depth.
template <class RecordType>
class Deepening final : public Segment<NodeId> {
  using Record = RecordType;

 public:
  Deepening(const Launch& launch, AnyExpander<Record> expander, AnyGoal goal, bool counts_moves)
      : launch_(launch),
        counts_moves_(counts_moves),
        nearest_(launch.start),
        cheapest_(launch.workspace.fresh_nodes<Record>(launch.node_count, 1)),
        expander_(expander),
        bounded_(erase_expander(launch.workspace.arena, Bounded{this})),
        goal_(goal),
        stack_(erase_frontier(launch.workspace.arena, launch.workspace.deque)),
        next_bound_(goal.estimate(launch.start)),
        round_(begin_round()) {
    cheapest_[launch.start].open(cheapest_.mark, 0, kNoNode, kNoDirection);
  }

  Progress advance(std::uint64_t budget) override {
    while (true) {
      const std::uint64_t before = round_.stats().expanded;
      const Progress progress = round_.advance(budget);
      budget -= round_.stats().expanded - before;
      if (progress == Progress::found || goal_.remoteness(round_.last()) < goal_.remoteness(nearest_)) {
        nearest_ = round_.last();
      }
      if (progress != Progress::exhausted || next_bound_ == kInfinity) return progress;
      earlier_.append(round_.stats());
      round_ = begin_round();
    }
  }

  [[nodiscard]] Stats stats() const override {
    Stats all = earlier_;
    all.append(round_.stats());
    return all;
  }

  void append_path(std::vector<NodeId>& path) const override { trace(expander_, cheapest_, nearest_, path); }

 private:
  // The moves of a round.
  struct Bounded {
    using Record = RecordType;

    Deepening* owner;

    template <class Reach>
    void for_each(NodeId node, const Record& record, Reach reach) const {
      owner->expander_.for_each(node, record, [&](NodeId next, auto cost, Direction direction, NodeId /*from*/) {
        const auto measure = owner->counts_moves_ ? owner->cheapest_[node].g() + 1 : record.g() + cost;
        return owner->admits(next, measure, node, direction) && reach(next, cost, direction);
      });
    }
    [[nodiscard]] NodeId parent(NodeId node, const Record& record) const {
      return owner->expander_.parent(node, record);
    }
  };

  GeneralLoop<Record> begin_round() {
    bound_ = std::exchange(next_bound_, kInfinity);
    launch_.workspace.deque.reset(Deque::Serves::newest);
    launch_.rules = {.revisit = counts_moves_ ? Revisit::never : Revisit::always, .tracks_nearest = true};
    return general_loop(launch_, launch_.workspace.template fresh_nodes<Record>(launch_.node_count), bounded_, goal_,
                        stack_);
  }

  bool admits(NodeId node, typename Record::Cost g, NodeId parent, Direction direction) {
    Record& known = cheapest_[node];
    if (known.is_improved_by(cheapest_.mark, g)) known.open(cheapest_.mark, g, parent, direction);
    if (g > known.g()) return false;
    const double f = static_cast<double>(g) + goal_.estimate(node);
    if (f > bound_) next_bound_ = std::min(next_bound_, f);
    return f <= bound_;
  }

  Launch launch_;
  bool counts_moves_;
  NodeId nearest_;
  Nodes<Record> cheapest_;
  AnyExpander<Record> expander_;
  AnyExpander<Record> bounded_;
  AnyGoal goal_;
  AnyFrontier stack_;
  double bound_ = 0;
  double next_bound_;
  Stats earlier_;
  GeneralLoop<Record> round_;
};

}  // namespace wayfront
