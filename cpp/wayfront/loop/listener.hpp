#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/base/node.hpp"

namespace wayfront {

enum class EventKind : std::uint8_t { expanded, generated, improved, reopened };

// What a stepped search has done, as parallel arrays with an entry for each event.
struct EventLog {
  bool recording = true;
  std::vector<std::uint8_t> kind;
  std::vector<NodeId> node;
  std::vector<NodeId> parent;
  std::vector<double> g;
  std::vector<double> h;
  // A `Travel` value.
  std::vector<std::uint8_t> side;
  // From Polyanya only, six for each event: x and y of the root, then of the interval's two ends.
  std::vector<double> intervals;

  void add(EventKind event, NodeId at, NodeId from, double cost, double estimate, Travel travel);
  void clear();
};

// The listener of a timed run. The compiler removes every trace of it.
struct NullListener {
  static constexpr bool is_listening() { return false; }
  static void hear(EventKind /*kind*/, NodeId /*node*/, NodeId /*parent*/, double /*g*/, double /*h*/) {}
};

// The listener of an animation.
struct Recorder {
  EventLog* log;
  // What one unit of the search's own costs is worth.
  double unit;
  Travel travel;
  // The straight step of `tie_breaking_lengths`, or 0. What those add to diagonals is no part of a cost.
  double tied_step = 0;

  [[nodiscard]] bool is_listening() const { return log->recording; }
  void hear(EventKind kind, NodeId node, NodeId parent, double g, double h) const;
};

}  // namespace wayfront
