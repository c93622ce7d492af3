#include "wayfront/maps/navmesh/mesh_location.hpp"

#include <cmath>
#include <tuple>
#include <utility>

#include "wayfront/base/small_sort.hpp"
#include "wayfront/maps/navmesh/navmesh_checks.hpp"

namespace wayfront {
namespace {

// Heights this many tolerances apart are one floor. It is generous, as a steep slope magnifies an error in plan.
constexpr double kFloorTolerances = 1e4;

// Each try at stepping off a wall goes this many times further than the last.
constexpr double kStepGrowth = 8;

}  // namespace

bool MeshLocation::locate(const NavMesh& mesh, const MeshPoint& place) {
  check_place({place.x, place.y, std::isnan(place.z) ? 0 : place.z});
  const double squared_tolerance = mesh.tolerance() * mesh.tolerance();
  const auto misfit = [&place](double height) { return std::isnan(place.z) ? height : std::abs(height - place.z); };
  polygons_.clear();
  point_ = {place.x, place.y, kInfinity};
  mesh.index().visit_near(place.plan(), squared_tolerance, [&](std::int32_t polygon) {
    const MeshPoint nearest = nearest_in_polygon(mesh, polygon, place.plan());
    if (squared_distance(nearest.plan(), place.plan()) <= squared_tolerance) {
      polygons_.push_back(polygon);
      // Of two floors equally near, it is the lower that one would land on.
      if (std::pair(misfit(nearest.z), nearest.z) < std::pair(misfit(point_.z), point_.z)) point_.z = nearest.z;
    }
    return squared_tolerance;
  });
  was_shared_ = polygons_.size() > 1;
  if (was_shared_) {
    // Only those on that floor count and, unless rounding hides it, only those on the point's own side of an edge.
    const auto gap_to = [&](std::int32_t polygon) {
      const MeshPoint nearest = nearest_in_polygon(mesh, polygon, place.plan());
      const bool is_on_floor = std::abs(nearest.z - point_.z) <= kFloorTolerances * mesh.tolerance();
      return is_on_floor ? distance(nearest.plan(), place.plan()) : kInfinity;
    };
    double least = kInfinity;
    for (const std::int32_t polygon : polygons_) least = std::min(least, gap_to(polygon));
    keep([&](std::int32_t polygon) { return gap_to(polygon) <= least + mesh.rounding(); });
    sort_numbers(polygons_, std::less{});
  }
  return !polygons_.empty();
}

void MeshLocation::keep(FunctionRef<bool(std::int32_t)> is_kept) {
  std::erase_if(polygons_, [&](std::int32_t polygon) { return !is_kept(polygon); });
}

void MeshLocation::keep_in_reach_of(const NavMesh& mesh, const MeshLocation& other) {
  keep([&](std::int32_t polygon) { return other.reaches(mesh, polygon); });
}

void MeshLocation::spread_through_doorways(const NavMesh& mesh) {
  for (std::size_t i = 0; i < beside_.size(); ++i) {
    for (std::int32_t id = mesh.first_edge(beside_[i]); id < mesh.end_edge(beside_[i]); ++id) {
      const std::int32_t across = mesh.neighbour(id);
      if (across == NavMesh::kNone || is_beside(across)) continue;
      const double squared_gap =
          squared_distance_to_segment(mesh.edge(id).from, mesh.edge(mesh.next(id)).from, point_.plan());
      if (squared_gap <= mesh.tolerance() * mesh.tolerance()) beside_.push_back(across);
    }
  }
}

void MeshLocation::span_steps(const NavMesh& mesh) {
  beside_ = polygons_;
  spread_through_doorways(mesh);
  if (beside_.size() == polygons_.size()) return;
  was_shared_ = true;
  polygons_.swap(beside_);
  sort_numbers(polygons_, std::less{});
}

bool MeshLocation::keep_to_side_of(const NavMesh& mesh, std::int32_t polygon) {
  if (polygons_.size() == 1 && polygons_.front() == polygon) return false;
  beside_.assign(1, polygon);
  spread_through_doorways(mesh);
  const std::size_t count = polygons_.size();
  keep([this](std::int32_t own) { return is_beside(own); });
  const bool has_left = polygons_.size() < count;
  if (polygons_.empty()) polygons_.push_back(polygon);
  return has_left;
}

bool MeshLocation::step_off_wall(const NavMesh& mesh, std::int32_t polygon) {
  const MeshPoint given = point_;
  // It may have left the other side already, which a later query from this point would not know.
  if (was_shared_) locate(mesh, given);
  if (!keep_to_side_of(mesh, polygon)) return false;
  const Position centre = mesh.centre(polygon);
  const double room = distance(given.plan(), centre);
  // NOLINTNEXTLINE(bugprone-float-loop-counter): it grows eightfold
  for (double step = kStepGrowth * mesh.rounding(); step < room / kFloorTolerances; step *= kStepGrowth) {
    const Position moved = between(given.plan(), centre, step / room);
    if (locate(mesh, {moved.x, moved.y, given.z}) && !keep_to_side_of(mesh, polygon)) return true;
  }
  // Polygons that overlap at one height cannot be told apart by any point.
  locate(mesh, given);
  return keep_to_side_of(mesh, polygon);
}

void MeshLocation::snap(const NavMesh& mesh, const MeshPoint& place, const MeshLocation* start) {
  struct Candidate {
    double squared_gap = kInfinity;
    MeshPoint point;
    std::int32_t polygon = NavMesh::kNone;

    // Ties are settled by the mesh, not by the shape of its index.
    [[nodiscard]] auto rank() const { return std::tuple(squared_gap, point.z, polygon); }
  };
  Candidate best;
  const bool in_space = mesh.has_relief() && !std::isnan(place.z);
  mesh.index().visit_near(place.plan(), kInfinity, [&](std::int32_t polygon) {
    if (start != nullptr && !start->reaches(mesh, polygon)) return best.squared_gap;
    const MeshPoint point =
        in_space ? nearest_on_surface(mesh, polygon, place) : nearest_in_polygon(mesh, polygon, place.plan());
    const double rise = in_space ? point.z - place.z : 0;
    const Candidate candidate{squared_distance(point.plan(), place.plan()) + rise * rise, point, polygon};
    if (candidate.rank() < best.rank()) best = candidate;
    return best.squared_gap;
  });
  locate(mesh, best.point);
  if (!is_in(best.polygon)) polygons_.assign(1, best.polygon);
}

}  // namespace wayfront
