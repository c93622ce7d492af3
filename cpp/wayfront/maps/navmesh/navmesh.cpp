#include "wayfront/maps/navmesh/navmesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "wayfront/maps/navmesh/mesh_fan.hpp"
#include "wayfront/maps/navmesh/mesh_repair.hpp"

namespace wayfront {

NavMesh::NavMesh(NavMeshData data) : data_(std::move(data)) {
  {
    MeshFaces faces = repair_mesh(data_);
    has_relief_ = faces.has_relief;
    tolerance_ = faces.tolerance;
    height_tolerance_ = faces.weld_distance / 10;
    vertices_ = std::move(faces.nodes);
    add_polygons(faces);
  }
  for (std::int32_t id = 0; id < std::ssize(edges_); ++id) {
    spacing_ += distance(edge(id).from, edge(next(id)).from);
    rounding_ = std::max(rounding_, 4e-15 * (std::abs(edge(id).from.x) + std::abs(edge(id).from.y)));
  }
  spacing_ /= static_cast<double>(edges_.size());
  number_pivots();
  label_regions();
  build_index();
  for (std::int32_t polygon = 0; polygon < polygon_count(); ++polygon) split_if_dented(polygon);
}

void NavMesh::add_edge(const Edge& edge, double height) {
  in_cell_.push_back(static_cast<std::int32_t>(edges_.size()));
  edges_.push_back(edge);
  heights_.push_back(height);
}

// Of the edges from `first_edge` on.
void NavMesh::add_cell(std::int32_t whole, std::int32_t first_edge) {
  const auto id = static_cast<std::int32_t>(polygons_.size());
  polygons_.push_back({first_edge, static_cast<std::int32_t>(edges_.size()), kNone, id, id + 1, whole, first_edge});
  if (first_edge < end_edge(id)) polygons_.back().centre = mean_of(corners_of(id));
}

std::vector<Position> NavMesh::corners_of(std::int32_t polygon) const {
  std::vector<Position> corners;
  for (std::int32_t id = first_edge(polygon); id < end_edge(polygon); ++id) corners.push_back(edge(id).from);
  return corners;
}

void NavMesh::add_polygons(MeshFaces& faces) {
  walls_from_.resize(vertices_.size());
  auto given = data_.corners.begin();
  for (std::int32_t polygon = 0; polygon < polygon_count(); ++polygon) {
    for (std::int32_t id = faces.first_side(polygon); id < faces.first_side(polygon + 1); ++id) {
      const MeshFaces::Side& side = faces.at(id);
      add_edge({vertex(side.node), side.node, polygon, side.twin}, side.z);
      if (side.twin == kNone) ++walls_from_[static_cast<std::size_t>(side.node)];
      if (!side.fenced) continue;
      for (const std::int32_t end : {id, faces.next(id)}) ++walls_from_[static_cast<std::size_t>(faces.at(end).node)];
    }
    add_cell(polygon, faces.first_side(polygon));
    if (has_relief_)
      polygons_.back().hub = choose_hub(polygon, data_.vertices[static_cast<std::size_t>(*given)].plan());
    given += data_.sizes[static_cast<std::size_t>(polygon)];
  }
}

// Engines draw a polygon as a fan from its first corner. But if a side is straight in plan and has a ridge on it, a fan
// from anywhere else could leave the ridge out.
std::int32_t NavMesh::choose_hub(std::int32_t polygon, Position first_given) const {
  std::int32_t hub = first_edge(polygon);
  for (std::int32_t id = first_edge(polygon); id < end_edge(polygon); ++id) {
    const MeshPoint before = origin(previous(id));
    const MeshPoint after = origin(next(id));
    const double fraction = nearest_fraction(before.plan(), after.plan(), edge(id).from);
    if (distance(between(before.plan(), after.plan(), fraction), edge(id).from) <= height_tolerance_ &&
        std::abs(before.z + (after.z - before.z) * fraction - origin(id).z) > 10 * height_tolerance_) {
      return id;
    }
    if (squared_distance(edge(id).from, first_given) < squared_distance(edge(hub).from, first_given)) hub = id;
  }
  return hub;
}

void NavMesh::number_pivots() {
  for (std::int32_t wall = 0; wall < std::ssize(edges_); ++wall) {
    if (edge(wall).twin != kNone) continue;
    // Swing about the wall's first vertex, polygon by polygon, as far as the next wall.
    for (std::int32_t id = wall; id != kNone; id = edge(previous(id)).twin) {
      edges_[static_cast<std::size_t>(id)].pivot = pivot_count_;
    }
    ++pivot_count_;
  }
}

void NavMesh::label_regions() {
  std::vector<std::int32_t> pending;
  for (std::int32_t seed = 0; seed < polygon_count(); ++seed) {
    const auto reach = [&](std::int32_t polygon) {
      if (region(polygon) != kNone) return;
      polygons_[static_cast<std::size_t>(polygon)].region = seed;
      pending.push_back(polygon);
    };
    reach(seed);
    while (!pending.empty()) {
      Polygon& polygon = polygons_[static_cast<std::size_t>(pending.back())];
      pending.pop_back();
      int ways_out = 0;
      for (std::int32_t id = polygon.first_edge; id < polygon.end_edge; ++id) {
        if (edge(id).twin == kNone) continue;
        ++ways_out;
        reach(neighbour(id));
      }
      polygon.dead_end = ways_out == 1;
    }
  }
}

void NavMesh::build_index() {
  std::vector<PlanBox> boxes(polygons_.size());
  for (const Edge& edge : edges_) boxes[static_cast<std::size_t>(edge.polygon)].include(edge.from);
  index_ = MeshIndex(boxes);
}

void NavMesh::split_if_dented(std::int32_t polygon) {
  const std::vector<Position> corners = corners_of(polygon);
  if (!is_dented(corners)) return;
  const MeshFan fan(corners);
  const std::int32_t first = first_edge(polygon);
  const auto size = static_cast<std::int32_t>(corners.size());
  const Edge hub{fan.hub, static_cast<std::int32_t>(vertices_.size())};
  vertices_.push_back(fan.hub);
  polygons_[static_cast<std::size_t>(polygon)].first_cell = static_cast<std::int32_t>(polygons_.size());

  // The edges inside the polygon that wait for their twins, as their two corners and their number.
  std::vector<std::array<std::int32_t, 3>> waiting;
  for (std::size_t i = 0; i < fan.triangles.size(); ++i) {
    const std::int32_t from = fan.triangles[i];
    const std::int32_t to = fan.triangles[i % 3 == 2 ? i - 2 : i + 1];
    const auto id = static_cast<std::int32_t>(edges_.size());
    Edge own = from == size ? hub : edge(first + from);
    own.polygon = static_cast<std::int32_t>(polygons_.size());
    if (from < size && to == (from + 1) % size) {
      in_cell_[static_cast<std::size_t>(first) + static_cast<std::size_t>(from)] = id;
    } else if (const auto twin = std::ranges::find_if(waiting, [&](auto& e) { return e[0] == to && e[1] == from; });
               twin != waiting.end()) {
      own.twin = (*twin)[2];
      edges_[static_cast<std::size_t>(own.twin)].twin = id;
      waiting.erase(twin);
    } else {
      waiting.push_back({from, to, id});
    }
    // Heights are the polygon's business.
    add_edge(own, 0);
    if (i % 3 == 2) add_cell(polygon, id - 2);
  }
  polygons_[static_cast<std::size_t>(polygon)].end_cell = static_cast<std::int32_t>(polygons_.size());
}

}  // namespace wayfront
