// Dijkstra's algorithm run to its end, for the tables that need the cheapest way to everywhere.
#pragma once

#include <vector>

#include "wayfront/loop/launch.hpp"

namespace wayfront {

// The cheapest ways between one node and all the others.
struct ShortestPathTree {
  // In the search's own units, or infinity for a node out of reach.
  std::vector<double> costs;
  // The next node towards the root, or `kNoNode`.
  std::vector<NodeId> parents;
  // What one of those units is worth.
  double unit = 1;

  // Finishes a search that has no goal, and takes its records.
  template <class Record, class Expander>
  void grow(Segment<NodeId>& segment, const Launch& launch, Nodes<Record> nodes, const Expander& expander) {
    segment.advance(kUnlimited);
    costs.resize(launch.node_count);
    parents.resize(launch.node_count);
    unit = launch.unit;
    for (NodeId node = 0; node < launch.node_count; ++node) {
      const Record& record = nodes[node];
      const bool seen = record.is_seen(nodes.mark);
      costs[node] = seen ? static_cast<double>(record.g()) : kInfinity;
      parents[node] = seen ? expander.parent(node, record) : kNoNode;
    }
  }
};

}  // namespace wayfront
