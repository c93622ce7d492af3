// The loop's policies behind virtual calls. Each `erase_` function copies a policy into the arena, and returns a small
// object that stands for it, of a type that does not depend on the policy's.
#pragma once

#include <vector>

#include "wayfront/base/direction.hpp"
#include "wayfront/base/function_ref.hpp"
#include "wayfront/loop/best_first.hpp"
#include "wayfront/loop/segment.hpp"

namespace wayfront {

template <class RecordType>
struct AnyExpander {
  using Record = RecordType;
  using Cost = typename Record::Cost;

  struct Reach {
    FunctionRef<bool(NodeId, Cost, Direction, NodeId)> call;

    bool operator()(NodeId next, Cost cost, Direction direction, NodeId from = kNoNode) const {
      return call(next, cost, direction, from);
    }
  };

  struct Interface {
    virtual void for_each(NodeId node, const Record& record, Reach reach) const = 0;
    [[nodiscard]] virtual NodeId parent(NodeId node, const Record& record) const = 0;
    virtual void append_skipped(NodeId node, const Record& record, std::vector<NodeId>& path) const = 0;

   protected:
    ~Interface() = default;
  };

  template <class Expander>
  struct Holder final : Interface {
    explicit Holder(const Expander& held) : expander(held) {}

    void for_each(NodeId node, const Record& record, Reach reach) const override {
      expander.for_each(node, record, reach);
    }
    [[nodiscard]] NodeId parent(NodeId node, const Record& record) const override {
      return expander.parent(node, record);
    }
    void append_skipped(NodeId node, const Record& record, std::vector<NodeId>& path) const override {
      if constexpr (requires { expander.append_skipped(node, record, path); })
        expander.append_skipped(node, record, path);
    }

    Expander expander;
  };

  const Interface* expander;

  template <class SomeReach>
  void for_each(NodeId node, const Record& record, SomeReach reach) const {
    expander->for_each(node, record, {reach});
  }
  [[nodiscard]] NodeId parent(NodeId node, const Record& record) const { return expander->parent(node, record); }
  void append_skipped(NodeId node, const Record& record, std::vector<NodeId>& path) const {
    expander->append_skipped(node, record, path);
  }
};

// Whole costs have 43 bits, so they pass through doubles unharmed.
struct AnyGoal {
  struct Interface {
    [[nodiscard]] virtual bool is_met_by(NodeId node) const = 0;
    [[nodiscard]] virtual double estimate(NodeId node) const = 0;
    [[nodiscard]] virtual double remoteness(NodeId node) const = 0;

   protected:
    ~Interface() = default;
  };

  template <class Goal>
  struct Holder final : Interface {
    explicit Holder(const Goal& held) : goal(held) {}

    [[nodiscard]] bool is_met_by(NodeId node) const override { return goal.is_met_by(node); }
    [[nodiscard]] double estimate(NodeId node) const override { return static_cast<double>(estimate_once(goal, node)); }
    [[nodiscard]] double remoteness(NodeId node) const override { return goal.remoteness(node); }

    Goal goal;
  };

  const Interface* goal;

  [[nodiscard]] bool is_met_by(NodeId node) const { return goal->is_met_by(node); }
  [[nodiscard]] double estimate(NodeId node) const { return goal->estimate(node); }
  [[nodiscard]] double remoteness(NodeId node) const { return goal->remoteness(node); }
};

struct AnyFrontier {
  using NodeTest = FunctionRef<bool(NodeId)>;

  struct Interface {
    virtual void push(NodeId node, double g, double h) = 0;
    virtual void improve(NodeId node, double g, double h) = 0;
    virtual NodeId pop(NodeTest is_closed) = 0;
    virtual bool postpone(NodeId goal, NodeTest is_cheaper) = 0;

   protected:
    ~Interface() = default;
  };

  template <class Frontier>
  struct Holder final : Interface {
    explicit Holder(Frontier held) : frontier(held) {}

    void push(NodeId node, double g, double h) override { frontier.push(node, g, h); }
    void improve(NodeId node, double g, double h) override {
      if constexpr (requires { frontier.improve(node, g, h); }) {
        frontier.improve(node, g, h);
      } else {
        push(node, g, h);
      }
    }
    NodeId pop(NodeTest is_closed) override { return frontier.pop(is_closed); }
    bool postpone(NodeId goal, NodeTest is_cheaper) override {
      if constexpr (requires { frontier.postpone(goal, is_cheaper); }) {
        return frontier.postpone(goal, is_cheaper);
      } else {
        return false;
      }
    }

    Frontier frontier;
  };

  Interface* frontier;

  void push(NodeId node, double g, double h) const { frontier->push(node, g, h); }
  void improve(NodeId node, double g, double h) const { frontier->improve(node, g, h); }
  [[nodiscard]] NodeId pop(NodeTest is_closed) const { return frontier->pop(is_closed); }
  [[nodiscard]] bool postpone(NodeId goal, NodeTest is_cheaper) const { return frontier->postpone(goal, is_cheaper); }
};

template <class Expander>
AnyExpander<typename Expander::Record> erase_expander(Arena& arena, const Expander& expander) {
  return {&arena.make<typename AnyExpander<typename Expander::Record>::template Holder<Expander>>(expander)};
}

template <class Goal>
AnyGoal erase_goal(Arena& arena, const Goal& goal) {
  return {&arena.make<AnyGoal::Holder<Goal>>(goal)};
}

// `Frontier` is a reference, or a small object that refers to the real frontier.
template <class Frontier>
AnyFrontier erase_frontier(Arena& arena, Frontier&& frontier) {
  return {&arena.make<AnyFrontier::Holder<Frontier>>(std::forward<Frontier>(frontier))};
}

}  // namespace wayfront
