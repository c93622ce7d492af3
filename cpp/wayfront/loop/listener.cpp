#include "wayfront/loop/listener.hpp"

#include <cmath>

namespace wayfront {

void EventLog::add(EventKind event, NodeId at, NodeId from, double cost, double estimate, Travel travel) {
  kind.push_back(static_cast<std::uint8_t>(event));
  node.push_back(at);
  parent.push_back(from);
  g.push_back(cost);
  h.push_back(estimate);
  side.push_back(static_cast<std::uint8_t>(travel));
}

void Recorder::hear(EventKind kind, NodeId node, NodeId parent, double g, double h) const {
  const auto true_cost = [this](double cost) {
    const double steps = tied_step == 0 ? 0 : std::floor(cost / tied_step);
    return unit * (std::abs(cost - (steps * tied_step)) <= steps ? steps * tied_step : cost);
  };
  log->add(kind, node, parent, true_cost(g), true_cost(h), travel);
}

void EventLog::clear() {
  kind.clear();
  node.clear();
  parent.clear();
  g.clear();
  h.clear();
  side.clear();
  intervals.clear();
}

}  // namespace wayfront
