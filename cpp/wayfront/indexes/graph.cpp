#include "wayfront/indexes/graph.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "wayfront/base/disjoint_sets.hpp"
#include "wayfront/error.hpp"
#include "wayfront/indexes/point_index.hpp"
#include "wayfront/maps/named_distance.hpp"

namespace wayfront {
namespace {

struct GraphRegions : DisjointSets {
  explicit GraphRegions(const GraphMap& graph) {
    reset(graph.node_count());
    for (std::size_t i = 0; i < graph.edges().from.size(); ++i) join(graph.edges().from[i], graph.edges().to[i]);
  }
};

struct Overestimates {
  std::array<std::optional<double>, kHeuristicNames.size()> known;
};

}  // namespace

bool may_connect(Graph& graph, NodeId a, NodeId b) { return graph.index<GraphRegions>().are_joined(a, b); }

double overestimate(Graph& graph, Heuristic heuristic) {
  const std::span<const Position> positions = graph.positions();
  if (positions.empty() || heuristic == Heuristic::zero) return 0;
  if (heuristic == Heuristic::euclidean_squared) return kInfinity;
  std::optional<double>& known = graph.index<Overestimates>().known[static_cast<std::size_t>(heuristic)];
  if (!known) {
    const EdgeList& edges = graph.edges();
    double most = 0;
    for (std::size_t i = 0; i < edges.from.size(); ++i) {
      const double distance = named_distance(heuristic, positions[edges.from[i]], positions[edges.to[i]]);
      if (distance > 0) most = std::max(most, distance / edges.cost[i]);
    }
    known = most;
  }
  return *known;
}

NodeId nearest_node(Graph& graph, Position position) {
  if (graph.positions().empty())
    refuse(ErrorCode::unsupported, {"This graph has no positions, so no node is nearest."});
  return graph.index<PointIndex>().nearest(graph.positions(), position);
}

}  // namespace wayfront
