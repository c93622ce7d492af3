#include "wayfront/maps/navmesh/mesh_repair.hpp"

#include "wayfront/maps/navmesh/mesh_joins.hpp"
#include "wayfront/maps/navmesh/mesh_seams.hpp"
#include "wayfront/maps/navmesh/navmesh_checks.hpp"

namespace wayfront {
namespace {

// Snapping can flatten a sliver, which leaves a new seam between its neighbours.
constexpr int kMostSnappings = 4;

void check_repaired(MeshFaces& faces) {
  const std::int32_t first_fence = faces.first_side(faces.polygon_count);
  if (first_fence == 0) refuse(ErrorCode::invalid_map, {"No polygon has any area in plan. Is the right axis up?"});
  for (std::int32_t id = first_fence; id < faces.side_count(); ++id) {
    if (faces.at(id).twin != MeshFaces::kNone) continue;
    const Position at = faces.from(id);
    refuse_fence(faces.at(id).face - faces.polygon_count,
                 {"must lie along the sides of polygons, but leaves them at ", {at.x, at.y}, "."});
  }
}

}  // namespace

MeshFaces repair_mesh(const NavMeshData& data) {
  MeshFaces faces(data);
  const auto join_afresh = [&](Reach reach) {
    faces.rebuild();
    join_sides(faces, data, reach);
  };
  join_sides(faces, data, Reach::level);
  for (int i = 0; i < kMostSnappings; ++i) {
    // The seams that are exact are closed first, so that a mesh which has only those keeps every corner where it is.
    MeshSeams seams(faces);
    if (!(i == 0 && seams.snap(faces.tolerance)) && !seams.snap(faces.weld_distance)) break;
    join_afresh(Reach::level);
  }
  if (faces.has_relief) {
    join_afresh(Reach::step_somewhere);
    if (split_at_highest_step(faces, data.max_step)) join_afresh(Reach::step_throughout);
  }
  check_repaired(faces);
  return faces;
}

}  // namespace wayfront
