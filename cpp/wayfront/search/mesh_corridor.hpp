// The textbook searches on a mesh. They take it as a graph of polygons, and the string is pulled taut through the
// corridor that they find. The best corridor by the polygons' centres need not hold the shortest path.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/search/funnel.hpp"
#include "wayfront/search/mesh_memory.hpp"
#include "wayfront/search/textbook.hpp"
#include "wayfront/space/graph.hpp"

namespace wayfront {

// The loop's moves and goal.
class PolygonGraph {
 public:
  using Record = WideRecord;

  PolygonGraph(const NavMesh& mesh, const MeshLocation& from, const MeshLocation& to, const Plan& plan)
      : mesh_(&mesh),
        from_(&from),
        to_(&to),
        heuristic_(plan.heuristic.value_or(Heuristic::euclidean)),
        weight_(plan.weight) {}

  Leg<NodeId>& start(const Plan& plan, Workspace& workspace) const {
    const Launch launch{workspace, first_node(), static_cast<std::size_t>(mesh_->polygon_count()), 1, plan.rules};
    const Nodes<WideRecord> nodes = workspace.fresh_nodes<WideRecord>(launch.node_count);
    if (plan.algorithm == Algorithm::bfs || plan.algorithm == Algorithm::dfs) {
      return start_loop(launch, nodes, *this, *this, fresh_line(launch, plan));
    }
    return start_loop(launch, nodes, *this, *this, fresh_open_list(launch, plan, mesh_->spacing()));
  }

  template <class Reach>
  void for_each(NodeId node, const WideRecord& record, Reach reach) const {
    if (node == first_node()) {
      for (const std::int32_t other : from_->polygons()) reach(static_cast<NodeId>(other), 0, kNoDirection);
    }
    for (std::int32_t edge = mesh_->first_edge(polygon(node)); edge < mesh_->end_edge(polygon(node)); ++edge) {
      const std::int32_t next = mesh_->neighbour(edge);
      if (next == NavMesh::kNone || next == polygon(record.parent())) continue;
      reach(static_cast<NodeId>(next), cost_across(edge), kNoDirection);
    }
  }

  [[nodiscard]] static NodeId parent(NodeId /*node*/, const WideRecord& record) { return record.parent(); }
  [[nodiscard]] bool is_met_by(NodeId node) const { return to_->is_in(polygon(node)); }

  [[nodiscard]] double estimate(NodeId node) const {
    return weight_ * named_distance(heuristic_, position(polygon(node)), goal());
  }

  [[nodiscard]] double remoteness(NodeId node) const {
    return squared_distance(nearest_in_polygon(*mesh_, polygon(node), goal()).plan(), goal());
  }

  // Fills in the route after its start. Returns its end: the goal, or the point of the last polygon nearest to that.
  MeshPoint trace(std::span<const NodeId> corridor, MeshRoute& route) const {
    for (std::size_t i = 1; i < corridor.size(); ++i) {
      if (from_->is_in(polygon(corridor[i]))) {
        route.crossings.clear();
      } else {
        const std::int32_t edge = cheapest_edge(polygon(corridor[i - 1]), polygon(corridor[i]));
        route.crossings.push_back(first_edge_of_portal(*mesh_, edge));
      }
    }
    const NodeId last = corridor.back();
    const MeshPoint end = is_met_by(last) ? to_->point() : nearest_in_polygon(*mesh_, polygon(last), goal());
    route.last_polygon = polygon(last);
    pull_string(*mesh_, end.plan(), route);
    return end;
  }

 private:
  static std::int32_t polygon(NodeId node) { return static_cast<std::int32_t>(node); }
  [[nodiscard]] Position goal() const { return to_->point().plan(); }

  // Of the polygons that the start is in, one that holds the goal too is best.
  [[nodiscard]] NodeId first_node() const {
    const std::span polygons = from_->polygons();
    const auto both = std::ranges::find_if(polygons, [this](std::int32_t own) { return to_->is_in(own); });
    return static_cast<NodeId>(both == polygons.end() ? polygons.front() : *both);
  }

  [[nodiscard]] Position position(std::int32_t id) const {
    if (from_->is_in(id)) return from_->point().plan();
    return to_->is_in(id) ? goal() : mesh_->centre(id);
  }

  // The shortest line between two polygons' positions that passes through the edge.
  [[nodiscard]] double cost_across(std::int32_t edge) const {
    const Position here = position(mesh_->edge(edge).polygon);
    const Position there = position(mesh_->neighbour(edge));
    return length_through(here, mesh_->edge(edge).from, mesh_->edge(mesh_->edge(edge).twin).from, there);
  }

  [[nodiscard]] std::int32_t cheapest_edge(std::int32_t from, std::int32_t to) const {
    std::int32_t best = NavMesh::kNone;
    for (std::int32_t edge = mesh_->first_edge(from); edge < mesh_->end_edge(from); ++edge) {
      if (mesh_->neighbour(edge) == to && (best == NavMesh::kNone || cost_across(edge) < cost_across(best)))
        best = edge;
    }
    return best;
  }

  const NavMesh* mesh_;
  const MeshLocation* from_;
  const MeshLocation* to_;
  Heuristic heuristic_;
  double weight_;
};

}  // namespace wayfront
