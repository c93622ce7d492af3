#include "wayfront/maps/navmesh/mesh_seams.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace wayfront {

MeshSeams::MeshSeams(MeshFaces& faces)
    : faces_(faces), side_is_on_seam_(faces.sides.size()), node_is_on_seam_(faces.nodes.size()) {
  bool has_loose_fence = false;
  for (std::int32_t id = faces.first_side(faces.polygon_count); id < faces.side_count(); ++id) {
    has_loose_fence |= is_loose(id);
  }
  // For each node, a chain of the ends that are there. End 2i is where side i begins, and 2i + 1 where it ends.
  std::vector<std::int32_t> heads(faces.nodes.size(), MeshFaces::kNone);
  std::vector<std::int32_t> links(2 * faces.sides.size());
  std::vector<PlanBox> boxes(faces.nodes.size());
  const auto matters = [&](std::int32_t id) { return is_loose(id) || (has_loose_fence && !faces.is_fence(id)); };
  for (std::int32_t end = 0; end < 2 * faces.side_count(); ++end) {
    // A side that is too short to lie along another must go when a seam's nodes move past its ends.
    if (!matters(end / 2) && faces.length(end / 2) > faces.weld_distance) continue;
    const std::int32_t node = faces.at(end % 2 == 0 ? end / 2 : faces.next(end / 2)).node;
    links[static_cast<std::size_t>(end)] = std::exchange(heads[static_cast<std::size_t>(node)], end);
    boxes[static_cast<std::size_t>(node)].include(faces.position(node));
  }
  index_ = MeshIndex(boxes);

  // Of two sides that lie along each other, one has an end on the other.
  for (std::int32_t id = 0; id < faces.side_count(); ++id) {
    if (!matters(id)) continue;
    index_.visit_along(faces.from(id), faces.from(faces.next(id)), faces.weld_distance, [&](std::int32_t node) {
      for (std::int32_t end = heads[static_cast<std::size_t>(node)]; end != MeshFaces::kNone;
           end = links[static_cast<std::size_t>(end)]) {
        const std::int32_t other = end / 2;
        const bool could_meet = (is_loose(id) && is_loose(other)) || faces.is_fence(id) || faces.is_fence(other);
        if (!could_meet || !lie_along(id, other)) continue;
        mark(id);
        mark(other);
      }
    });
  }
}

bool MeshSeams::is_loose(std::int32_t id) const {
  return faces_.at(id).twin == MeshFaces::kNone && !faces_.at(id).fenced;
}

// They run opposite ways, and of the ends that lie on the other side, two are well apart.
bool MeshSeams::lie_along(std::int32_t one, std::int32_t other) const {
  const std::array ends{faces_.from(one), faces_.from(faces_.next(one)), faces_.from(other),
                        faces_.from(faces_.next(other))};
  if (faces_.at(one).face == faces_.at(other).face || dot(ends[1] - ends[0], ends[3] - ends[2]) >= 0) return false;
  const double squared_reach = faces_.weld_distance * faces_.weld_distance;
  PlanBox shared;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    if (squared_distance_to_segment(ends[i ^ 2U], ends[i ^ 3U], ends[i]) <= squared_reach) shared.include(ends[i]);
  }
  return !shared.is_empty() && squared_distance(shared.low, shared.high) > 4 * squared_reach;
}

void MeshSeams::mark(std::int32_t id) {
  side_is_on_seam_[static_cast<std::size_t>(id)] = 1;
  for (const std::int32_t end : {id, faces_.next(id)})
    node_is_on_seam_[static_cast<std::size_t>(faces_.at(end).node)] = 1;
}

bool MeshSeams::snap(double radius) {
  const auto merged = [this](std::int32_t node) -> std::int32_t& {
    return faces_.merged_into[static_cast<std::size_t>(node)];
  };
  const auto is_on_seam = [this](std::int32_t node) { return node_is_on_seam_[static_cast<std::size_t>(node)] != 0; };
  // Calls `visit` with each node that is near the line and has not been merged into another.
  const auto visit_nodes = [&](Position a, Position b, FunctionRef<void(std::int32_t)> visit) {
    index_.visit_along(a, b, radius, [&](std::int32_t node) {
      if (merged(node) == node && squared_distance_to_segment(a, b, faces_.position(node)) <= radius * radius) {
        visit(node);
      }
    });
  };

  bool has_merged = false;
  for (std::int32_t node = 0; node < std::ssize(node_is_on_seam_); ++node) {
    if (!is_on_seam(node) || merged(node) != node) continue;
    visit_nodes(faces_.position(node), faces_.position(node), [&](std::int32_t other) {
      if (other <= node && is_on_seam(other)) return;
      merged(other) = node;
      has_merged = true;
    });
  }

  for (std::int32_t id = 0; id < faces_.side_count(); ++id) {
    if (side_is_on_seam_[static_cast<std::size_t>(id)] == 0) continue;
    const std::int32_t from = merged(faces_.at(id).node);
    const std::int32_t to = merged(faces_.at(faces_.next(id)).node);
    // Asked in one order, so that a side and its twin get the same nodes.
    const Position a = faces_.position(std::min(from, to));
    const Position b = faces_.position(std::max(from, to));
    visit_nodes(a, b, [&](std::int32_t node) {
      const double fraction = nearest_fraction(a, b, faces_.position(node));
      if (!is_on_seam(node) || node == from || node == to) return;
      faces_.splits.push_back({id, from < to ? fraction : 1 - fraction, node});
    });
  }
  return has_merged || !faces_.splits.empty();
}

}  // namespace wayfront
