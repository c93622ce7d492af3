#include "wayfront/maps/navmesh/mesh_surface.hpp"

#include <algorithm>

namespace wayfront {
namespace {

MeshPoint along(const MeshPoint& from, const MeshPoint& direction, double fraction) {
  return {from.x + direction.x * fraction, from.y + direction.y * fraction, from.z + direction.z * fraction};
}

// The height at a point inside the polygon.
double height_inside(const NavMesh& mesh, std::int32_t polygon, Position point) {
  const std::int32_t first = mesh.hub(polygon);
  const MeshPoint hub = mesh.origin(first);
  double height = hub.z;
  for (std::int32_t id = mesh.next(first); mesh.next(id) != first; id = mesh.next(id)) {
    const MeshPoint right = mesh.origin(id);
    const MeshPoint left = mesh.origin(mesh.next(id));
    const double area = side(hub.plan(), right.plan(), left.plan());
    const double towards_left = side(hub.plan(), right.plan(), point);
    const double towards_right = side(left.plan(), hub.plan(), point);
    if (area <= 0 || towards_left < 0 || towards_right < 0) continue;
    height = hub.z + (towards_right * (right.z - hub.z) + towards_left * (left.z - hub.z)) / area;
    // Along a dented side, a sliver of the fan may point this way and end before the point.
    if (towards_left + towards_right <= area) break;
  }
  return height;
}

}  // namespace

MeshPoint nearest_in_polygon(const NavMesh& mesh, std::int32_t polygon, Position point) {
  MeshPoint on_border;
  double squared_gap = kInfinity;
  bool inside = false;
  for (std::int32_t id = mesh.first_edge(polygon); id < mesh.end_edge(polygon); ++id) {
    const MeshPoint a = mesh.origin(id);
    const MeshPoint b = mesh.origin(mesh.next(id));
    // Counting crossings stays right where rounding has dented a straight side.
    if ((a.y > point.y) != (b.y > point.y) && (side(a.plan(), b.plan(), point) > 0) == (b.y > a.y)) inside = !inside;
    const double fraction = nearest_fraction(a.plan(), b.plan(), point);
    const Position nearest = between(a.plan(), b.plan(), fraction);
    if (squared_distance(nearest, point) >= squared_gap) continue;
    squared_gap = squared_distance(nearest, point);
    on_border = fraction == 1 ? b : MeshPoint{nearest.x, nearest.y, a.z + (b.z - a.z) * fraction};
  }
  if (!inside) return on_border;
  const bool has_own_height = mesh.has_relief() && squared_gap > mesh.tolerance() * mesh.tolerance();
  return {point.x, point.y, has_own_height ? height_inside(mesh, polygon, point) : on_border.z};
}

// It is on an edge of one of the fan's triangles, or else at the foot of the perpendicular to one.
MeshPoint nearest_on_surface(const NavMesh& mesh, std::int32_t polygon, const MeshPoint& point) {
  const MeshPoint hub = mesh.origin(mesh.hub(polygon));
  MeshPoint nearest = hub;
  const auto consider = [&](const MeshPoint& candidate) {
    if (dot(candidate - point, candidate - point) < dot(nearest - point, nearest - point)) nearest = candidate;
  };
  for (std::int32_t id = mesh.first_edge(polygon); id < mesh.end_edge(polygon); ++id) {
    const MeshPoint right = mesh.origin(id);
    const MeshPoint left = mesh.origin(mesh.next(id));
    for (const MeshPoint& direction : {left - right, hub - right}) {
      const double length = dot(direction, direction);
      if (length > 0) consider(along(right, direction, std::clamp(dot(point - right, direction) / length, 0.0, 1.0)));
    }
    const MeshPoint normal = cross(right - hub, left - hub);
    if (normal.z <= 0) continue;
    const MeshPoint foot = along(point, normal, dot(hub - point, normal) / dot(normal, normal));
    if (side(hub.plan(), right.plan(), foot.plan()) > 0 && side(right.plan(), left.plan(), foot.plan()) > 0 &&
        side(left.plan(), hub.plan(), foot.plan()) > 0) {
      consider(foot);
    }
  }
  return nearest;
}

}  // namespace wayfront
