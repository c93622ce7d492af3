#include "wayfront/maps/navmesh/mesh_joins.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "wayfront/base/small_sort.hpp"
#include "wayfront/maps/navmesh/navmesh_checks.hpp"

namespace wayfront {
namespace {

constexpr std::int32_t kNoSide = MeshFaces::kNone;

// How much higher one side is than another between the same nodes, at its own beginning and end.
struct Rise {
  Rise(MeshFaces& faces, std::int32_t one, std::int32_t other) {
    const bool same_way = faces.at(one).node == faces.at(other).node;
    first = faces.at(one).z - faces.at(same_way ? other : faces.next(other)).z;
    last = faces.at(faces.next(one)).z - faces.at(same_way ? faces.next(other) : other).z;
  }

  [[nodiscard]] double most() const { return std::max(std::abs(first), std::abs(last)); }
  [[nodiscard]] double least() const { return first * last < 0 ? 0 : std::min(std::abs(first), std::abs(last)); }

  double first;
  double last;
};

class Joiner {
 public:
  Joiner(MeshFaces& faces, const NavMeshData& data, Reach reach)
      : faces_(faces), reach_(reach), highest_(data.max_step + faces.weld_distance), uses_(data.vertices.size()) {
    for (const std::int32_t vertex : data.corners) ++uses_[static_cast<std::size_t>(vertex)];
  }

  // Returns false if it has marked faces to be dropped.
  bool join_all() {
    // For each node, a chain of the sides whose lower-numbered end it is.
    std::vector<std::int32_t> heads(faces_.nodes.size(), kNoSide);
    std::vector<std::int32_t> links(faces_.sides.size());
    for (std::int32_t id = 0; id < faces_.side_count(); ++id) {
      std::int32_t& head = heads[static_cast<std::size_t>(std::min(node(id), node(faces_.next(id))))];
      links[static_cast<std::size_t>(id)] = std::exchange(head, id);
    }
    const auto far_end = [this](std::int32_t id) { return std::max(node(id), node(faces_.next(id))); };
    std::vector<std::int32_t> chain;
    for (const std::int32_t head : heads) {
      chain.clear();
      for (std::int32_t id = head; id != kNoSide; id = links[static_cast<std::size_t>(id)]) chain.push_back(id);
      sort_numbers(chain, [&](std::int32_t a, std::int32_t b) {
        return far_end(a) != far_end(b) ? far_end(a) < far_end(b) : a < b;
      });
      for (std::size_t first = 0, end = 0; first < chain.size(); first = end) {
        while (end < chain.size() && far_end(chain[end]) == far_end(chain[first])) ++end;
        join(std::span(chain).subspan(first, end - first));
      }
    }
    return !has_dropped_;
  }

 private:
  [[nodiscard]] std::int32_t node(std::int32_t id) const { return faces_.at(id).node; }
  [[nodiscard]] std::int32_t face(std::int32_t id) const { return faces_.at(id).face; }
  [[nodiscard]] bool is_free(std::int32_t id) const { return faces_.at(id).twin == kNoSide && !faces_.at(id).fenced; }

  [[nodiscard]] bool are_level(std::int32_t one, std::int32_t other) const {
    return Rise(faces_, one, other).most() <= faces_.weld_distance;
  }

  [[nodiscard]] bool share_vertices(std::int32_t one, std::int32_t other) const {
    const MeshFaces::Side& a = faces_.at(one);
    const MeshFaces::Side& b = faces_.at(other);
    return std::minmax(a.given_from, a.given_to) == std::minmax(b.given_from, b.given_to);
  }

  // All the sides between two nodes, in order, so that the fences come last.
  void join(std::span<const std::int32_t> group) {
    std::size_t count = group.size();
    while (count > 0 && faces_.is_fence(group[count - 1])) --count;
    sides_ = group.first(count);
    for (const std::int32_t fence : group.subspan(count)) close(fence);
    for (const std::int32_t one : sides_) {
      for (const std::int32_t other : sides_) {
        if (other < one && node(other) == node(one)) settle_overlap(other, one);
      }
    }
    // The surest first, so that a floor is never joined to the one above it in place of its own neighbour.
    for (int round = 0; round < (reach_ == Reach::level ? 2 : 3); ++round) {
      for (const std::int32_t one : sides_) {
        if (is_free(one)) join_to_nearest(one, round);
      }
    }
  }

  void join_to_nearest(std::int32_t one, int round) {
    std::int32_t best = kNoSide;
    for (const std::int32_t other : sides_) {
      if (!is_free(other) || node(other) == node(one) || face(other) == face(one)) continue;
      const Rise rise(faces_, one, other);
      const bool fits = round == 0                         ? share_vertices(one, other)
                        : round == 1                       ? are_level(one, other)
                        : reach_ == Reach::step_throughout ? rise.most() <= highest_
                                                           : rise.least() <= highest_;
      if (fits && (best == kNoSide || rise.most() < Rise(faces_, one, best).most())) best = other;
    }
    if (best == kNoSide) return;
    faces_.at(one).twin = best;
    faces_.at(best).twin = one;
  }

  // A fence that names a side closes just that. Any other closes those on its floor.
  void close(std::int32_t fence) {
    for (const bool by_name : {true, false}) {
      for (const std::int32_t id : sides_) {
        if (by_name ? !share_vertices(fence, id) : Rise(faces_, fence, id).most() > highest_) continue;
        faces_.at(id).fenced = true;
        faces_.at(fence).twin = id;
      }
      if (faces_.at(fence).twin != kNoSide) return;
    }
  }

  // The two polygons lie on the same side of their sides.
  void settle_overlap(std::int32_t earlier, std::int32_t later) {
    if (!are_level(earlier, later)) return;
    if (faces_.is_sliver(face(later)) || repeats(later, earlier)) {
      drop(later);
    } else if (faces_.is_sliver(face(earlier)) || repeats(earlier, later)) {
      drop(earlier);
    } else if (share_vertices(earlier, later) && !is_small_fold(earlier, later)) {
      refuse_fold(earlier);
    }
  }

  void drop(std::int32_t id) {
    faces_.dropped[static_cast<std::size_t>(face(id))] = 1;
    has_dropped_ = true;
  }

  // A copy that shares other vertices with neighbours of its own is not a repeat, but part of another layer.
  [[nodiscard]] bool repeats(std::int32_t copy, std::int32_t original) const {
    std::int32_t id = copy;
    do {
      const bool is_apart = uses_[static_cast<std::size_t>(faces_.at(id).given_from)] == 1;
      if (node(id) != node(original) || !are_level(id, original)) return false;
      if (!is_apart && !share_vertices(id, original)) return false;
      id = faces_.next(id);
      original = faces_.next(original);
    } while (id != copy);
    return true;
  }

  // Recast's detail meshes have these, where the ground is uneven.
  [[nodiscard]] bool is_small_fold(std::int32_t one, std::int32_t other) const {
    const auto far_height = [this](std::int32_t id) { return faces_.at(faces_.next(faces_.next(id))).z; };
    return faces_.has_relief && std::abs(far_height(one) - far_height(other)) <= highest_;
  }

  [[noreturn]] void refuse_fold(std::int32_t id) const {
    std::vector<std::int32_t> owners;
    for (const std::int32_t other : sides_) {
      if (share_vertices(id, other)) owners.push_back(face(other));
    }
    const auto [low, high] = std::minmax(faces_.at(id).given_from, faces_.at(id).given_to);
    if (owners.size() > 2) {
      refuse_polygon(owners[2], {"has the edge from vertex ", low, " to ", high, ", which polygons ", owners[0],
                                 " and ", owners[1], " already share. An edge can join only two."});
    }
    refuse_polygon(owners[1], {"overlaps polygon ", owners[0], ": both lie on the same side of the edge from vertex ",
                               low, " to ", high, "."});
  }

  MeshFaces& faces_;
  Reach reach_;
  double highest_;
  // For each vertex, how many corners it is.
  std::vector<std::int32_t> uses_;
  std::span<const std::int32_t> sides_;
  bool has_dropped_ = false;
};

}  // namespace

void join_sides(MeshFaces& faces, const NavMeshData& data, Reach reach) {
  while (!Joiner(faces, data, reach).join_all()) faces.rebuild();
}

bool split_at_highest_step(MeshFaces& faces, double max_step) {
  bool any = false;
  for (std::int32_t id = 0; id < faces.first_side(faces.polygon_count); ++id) {
    const std::int32_t twin = faces.at(id).twin;
    if (twin < id) continue;
    const Rise rise(faces, id, twin);
    if (rise.most() <= max_step + faces.weld_distance) continue;
    any = true;
    const Position from = faces.from(id);
    const Position to = faces.from(twin);
    const auto fraction_at = [&rise](double step) {
      return std::clamp((step - rise.first) / (rise.last - rise.first), 0.0, 1.0);
    };
    const double one_end = fraction_at(-max_step);
    const double other_end = fraction_at(max_step);
    if (!(std::abs(other_end - one_end) * distance(from, to) > faces.weld_distance)) continue;
    for (const double fraction : {one_end, other_end}) {
      if (std::min(fraction, 1 - fraction) * distance(from, to) <= faces.tolerance) continue;
      const auto node = static_cast<std::int32_t>(faces.nodes.size());
      faces.nodes.push_back(between(from, to, fraction));
      faces.merged_into.push_back(node);
      faces.splits.push_back({id, fraction, node});
      faces.splits.push_back({twin, 1 - fraction, node});
    }
  }
  return any;
}

}  // namespace wayfront
