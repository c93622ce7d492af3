#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "wayfront/indexes/index_cache.hpp"
#include "wayfront/maps/graph/graph_map.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// A graph with a cache for its indexes. Searches fill the cache, so two threads must not search one at once.
class Graph : public GraphMap, public IndexCache<Graph> {
 public:
  // `positions` is empty, or has one for each node.
  Graph(std::uint32_t node_count, EdgeList edges, std::vector<Position> positions = {})
      : GraphMap(node_count, std::move(edges), std::move(positions)) {}
};

// False only if there is certainly no path.
bool may_connect(Graph& graph, NodeId a, NodeId b);

// The most that a heuristic can be, as a multiple of the true cost. Infinity if an edge covers a distance for nothing.
double overestimate(Graph& graph, Heuristic heuristic);

NodeId nearest_node(Graph& graph, Position position);

}  // namespace wayfront
