// The one search loop. Every algorithm but D* Lite is this loop with other policies:
//
//                  frontier           moves              goal's estimate
//   breadth-first  queue              neighbours         none
//   depth-first    stack              neighbours         none
//   Dijkstra       ordered by g       neighbours         none
//   greedy         ordered by h       neighbours         a distance
//   A*             ordered by g + h   neighbours         a distance
//   bucket A*      loose buckets      pruned neighbours  a distance
//   jump search    ordered by g + h   jump points        a distance
//   goal bounding  ordered by g + h   those whose box holds the goal
//   ALT            buckets or g + h   pruned neighbours  from landmarks
//   Theta*         ordered by g + h   sight lines        a straight line
//
// Bidirectional search runs two of them at once, HPA* two in turn, and IDA* one again and again.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "wayfront/base/direction.hpp"
#include "wayfront/base/inline.hpp"
#include "wayfront/loop/listener.hpp"
#include "wayfront/loop/segment.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// Where a search can go from a node. `for_each` calls `reach(next, cost, direction)` for each move, which returns
// whether that is the best way to `next` so far. A fourth argument names an earlier node that the move sets out from.
template <class Expander, class Record>
concept ExpansionPolicy = requires(const Expander expander, NodeId node, const Record record,
                                   bool (*reach)(NodeId, typename Record::Cost, Direction)) {
  expander.for_each(node, record, reach);
  { expander.parent(node, record) } -> std::same_as<NodeId>;
};

// What a search is after. `remoteness` grows with the straight-line distance, and picks the end of a partial path.
template <class Goal>
concept GoalPolicy = requires(const Goal goal, NodeId node) {
  { goal.is_met_by(node) } -> std::same_as<bool>;
  { goal.estimate(node) } -> std::convertible_to<double>;
  { goal.remoteness(node) } -> std::same_as<double>;
};

// The nodes that wait to be expanded. A node whose g improves is pushed again, unless the frontier has an `improve` to
// move it, or an `offer` that does either. So `pop`, which is called only while a node waits, may come upon closed
// ones: it drops or returns them.
template <class Frontier>
concept FrontierPolicy = requires(Frontier frontier, NodeId node, bool (*is_closed)(NodeId)) {
  frontier.push(node, 0, 0);
  { frontier.pop(is_closed) } -> std::same_as<NodeId>;
};

// What a search does on finding a cheaper way to a node that it has seen.
enum class Revisit : std::uint8_t { never, while_open, always };

struct LoopRules {
  Revisit revisit = Revisit::while_open;
  // Whether the search may be cut short, and so must know which node came nearest to the goal.
  bool tracks_nearest = false;
};

// The same rules, with more and more of them known to the compiler.
struct UntrackedRules {
  explicit UntrackedRules(LoopRules rules) : revisit(rules.revisit) {}
  operator LoopRules() const { return {.revisit = revisit}; }

  Revisit revisit;
};

struct AlwaysRevisit {
  explicit AlwaysRevisit(LoopRules /*rules*/) {}
  operator LoopRules() const { return {.revisit = Revisit::always}; }
};

// Appends the nodes from `last` back to the search's start.
template <class Expander, class NodeSet>
void retrace(const Expander& expander, const NodeSet& nodes, NodeId last, std::vector<NodeId>& path) {
  for (NodeId node = last; node != kNoNode; node = expander.parent(node, nodes[node])) {
    path.push_back(node);
    if constexpr (requires { expander.append_skipped(node, nodes[node], path); }) {
      expander.append_skipped(node, nodes[node], path);
    }
  }
}

// Appends the nodes from the search's start to `last`.
template <class Expander, class NodeSet>
void trace(const Expander& expander, const NodeSet& nodes, NodeId last, std::vector<NodeId>& path) {
  const auto first = static_cast<std::ptrdiff_t>(path.size());
  retrace(expander, nodes, last, path);
  std::reverse(path.begin() + first, path.end());
}

// What is not in the loop is compiled once for each policy, and not again for each combination of them.
template <class Goal>
[[gnu::noinline]] auto estimate_once(const Goal& goal, NodeId node) {
  return goal.estimate(node);
}

template <class Frontier, class Estimate>
[[gnu::noinline]] void push_once(Frontier& frontier, NodeId node, Estimate h) {
  frontier.push(node, 0, h);
}

template <class NodeSet>
struct IsClosed {
  NodeSet nodes;

  WAYFRONT_INLINE bool operator()(NodeId node) const { return nodes[node].is_closed(); }
};

// `Frontier` is a reference, or a small object that refers to the real frontier.
template <class NodeSet, ExpansionPolicy<typename NodeSet::Record> Expander, GoalPolicy Goal, FrontierPolicy Frontier,
          class Listener, class Rules>
class BestFirst final : public Segment<NodeId> {
  using Record = typename NodeSet::Record;
  using Cost = typename Record::Cost;

 public:
  BestFirst(NodeId start, NodeSet nodes, const Expander& expander, const Goal& goal, Frontier frontier,
            Listener listener, Rules rules)
      : nodes_(nodes),
        expander_(expander),
        goal_(goal),
        frontier_(frontier),
        listener_(listener),
        rules_(rules),
        last_(start) {
    nodes[start].open(nodes.mark, 0, kNoNode, kNoDirection);
    const auto h = estimate_once(goal, start);
    push_once<std::remove_reference_t<Frontier>>(frontier_, start, h);
    if (listener_.is_listening()) listener_.hear(EventKind::generated, start, kNoNode, 0, h);
  }

  Progress advance(std::uint64_t budget) override {
    // As locals these stay in registers. As members, each write to a record would force them to be read again.
    const NodeSet nodes = nodes_;
    const Expander expander = expander_;
    const Goal goal = goal_;
    const LoopRules rules = rules_;
    Frontier frontier = frontier_;
    std::uint32_t open = open_;
    std::uint32_t max_open = max_open_;
    std::uint64_t left = budget;
    Progress progress = Progress::paused;

    while (open > 0 && left > 0) {
      const NodeId node = frontier.pop(IsClosed<NodeSet>{nodes});
      const Record record = nodes[node];
      if (record.is_closed()) continue;
      const bool arrived = goal.is_met_by(node);
      if (arrived && is_premature(frontier, node)) continue;

      nodes[node].close();
      --open;
      --left;
      if (listener_.is_listening()) {
        listener_.hear(EventKind::expanded, node, expander.parent(node, record), record.g(), goal.estimate(node));
      }
      if (arrived) {
        last_ = node;
        progress = Progress::found;
        break;
      }
      if (rules.tracks_nearest) consider_nearest(node);

      expander.for_each(node, record,
                        [&](NodeId next, Cost cost, Direction direction, NodeId from = kNoNode) WAYFRONT_INLINE {
                          const NodeId parent = from == kNoNode ? node : from;
                          const Cost g = (from == kNoNode ? record.g() : nodes[from].g()) + cost;
                          Record& known = nodes[next];
                          if (!known.is_improved_by(nodes.mark, g)) return false;

                          EventKind kind = EventKind::generated;
                          if (known.is_seen(nodes.mark)) {
                            if (rules.revisit < (known.is_closed() ? Revisit::always : Revisit::while_open))
                              return false;
                            kind = known.is_closed() ? EventKind::reopened : EventKind::improved;
                            if (kind == EventKind::reopened) ++reopened_;
                          }
                          if (kind != EventKind::improved) ++open;
                          known.open(nodes.mark, g, parent, direction);
                          const auto h = goal.estimate(next);
                          if constexpr (requires { frontier.offer(next, g, h, true); }) {
                            frontier.offer(next, g, h, kind == EventKind::improved);
                          } else if constexpr (requires { frontier.improve(next, g, h); }) {
                            kind == EventKind::improved ? frontier.improve(next, g, h) : frontier.push(next, g, h);
                          } else {
                            frontier.push(next, g, h);
                          }
                          if (listener_.is_listening()) listener_.hear(kind, next, parent, g, h);
                          return true;
                        });
      max_open = std::max(max_open, open);
    }

    if constexpr (!std::is_reference_v<Frontier>) frontier_ = frontier;
    expanded_ += budget - left;
    open_ = open;
    max_open_ = max_open;
    return progress == Progress::paused && open == 0 ? Progress::exhausted : progress;
  }

  [[nodiscard]] Stats stats() const override {
    // Each time a node enters the frontier it is new or reopened, and it is there still or has been expanded.
    return {.expanded = expanded_,
            .generated = expanded_ + open_ - reopened_,
            .reopened = reopened_,
            .max_open = max_open_};
  }

  void append_path(std::vector<NodeId>& path) const override { trace(expander_, nodes_, last_, path); }

  [[nodiscard]] std::uint32_t open_count() const { return open_; }
  // The node that met the goal or, until then, the nearest one.
  [[nodiscard]] NodeId last() const { return last_; }

 private:
  // A frontier that is only roughly in order may yield the goal while a cheaper way to it is still possible.
  WAYFRONT_INLINE bool is_premature(Frontier& frontier, NodeId goal) {
    const auto is_cheaper = [this, goal](NodeId node) {
      return !nodes_[node].is_closed() && nodes_[node].g() + estimate_once(goal_, node) < nodes_[goal].g();
    };
    if constexpr (requires { frontier.postpone(goal, is_cheaper); }) {
      return frontier.postpone(goal, is_cheaper);
    } else {
      return false;
    }
  }

  [[gnu::noinline]] void consider_nearest(NodeId node) {
    const double remoteness = goal_.remoteness(node);
    if (remoteness < least_remoteness_ || (remoteness == least_remoteness_ && nodes_[node].g() < nodes_[last_].g())) {
      least_remoteness_ = remoteness;
      last_ = node;
    }
  }

  NodeSet nodes_;
  Expander expander_;
  Goal goal_;
  Frontier frontier_;
  [[no_unique_address]] Listener listener_;
  [[no_unique_address]] Rules rules_;
  std::uint64_t expanded_ = 0;
  std::uint64_t reopened_ = 0;
  std::uint32_t open_ = 1;
  std::uint32_t max_open_ = 1;
  NodeId last_;
  double least_remoteness_ = kInfinity;
};

}  // namespace wayfront
