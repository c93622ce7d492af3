// From the path's last corner, the apex, each portal narrows the funnel of directions that pass them all. When a portal
// lies wholly to one side of the funnel, the string must bend round the post that bounds that side.
//
//                 left post
//               .o
//          . '   |      funnel
//    apex o      |
//          ' . . o . . . . . . . . .
//        right post          o
//                            |  this portal is missed, so the right post is the next apex
//                            o
#include "wayfront/search/funnel.hpp"

#include <cstddef>
#include <optional>

namespace wayfront {
namespace {

// A corner of the string, and the first portal that lies beyond it.
struct Knot {
  MeshPoint post;
  std::size_t next_portal;
};

class Funnel {
 public:
  Funnel(std::span<const Portal> portals, const MeshPoint& goal, double tolerance)
      : portals_(portals), goal_{goal, goal}, tolerance_(tolerance) {}

  // The corner after `apex`, or nothing if the goal is in sight.
  [[nodiscard]] std::optional<Knot> bend_after(const Knot& apex) const {
    if (apex.next_portal == portals_.size()) return std::nullopt;
    const Position from = apex.post.plan();
    Knot right{portals_[apex.next_portal].right, apex.next_portal + 1};
    Knot left{portals_[apex.next_portal].left, apex.next_portal + 1};
    if (!is_left(right.post.plan(), left.post.plan(), from)) return along_portal(apex, right, left);

    for (std::size_t i = right.next_portal; i <= portals_.size(); ++i) {
      const Portal& portal = i < portals_.size() ? portals_[i] : goal_;
      const Position new_right = portal.right.plan();
      const Position new_left = portal.left.plan();
      if (!is_left(from, right.post.plan(), new_left) && !is_left(from, right.post.plan(), new_right)) return right;
      if (!is_left(left.post.plan(), from, new_left) && !is_left(left.post.plan(), from, new_right)) return left;
      if (side(from, right.post.plan(), new_right) >= 0) right = {portal.right, i + 1};
      if (side(from, left.post.plan(), new_left) <= 0) left = {portal.left, i + 1};
    }
    return std::nullopt;
  }

 private:
  // By more than the tolerance.
  [[nodiscard]] bool is_left(Position a, Position b, Position point) const {
    const double area = side(a, b, point);
    return area > 0 && area * area > tolerance_ * tolerance_ * squared_distance(a, b);
  }

  // A portal seen edge on makes no funnel. The string reaches it at its nearest point.
  static Knot along_portal(const Knot& apex, const Knot& right, const Knot& left) {
    const double fraction = nearest_fraction(right.post.plan(), left.post.plan(), apex.post.plan());
    if (fraction == 0) return right;
    return fraction == 1 ? left : Knot{apex.post, right.next_portal};
  }

  std::span<const Portal> portals_;
  Portal goal_;
  double tolerance_;
};

}  // namespace

Portal portal_at(const NavMesh& mesh, std::int32_t edge) {
  const std::int32_t beyond = mesh.neighbour(edge);
  std::int32_t first = edge;
  std::int32_t last = edge;
  while (mesh.neighbour(mesh.previous(first)) == beyond) first = mesh.previous(first);
  while (mesh.neighbour(mesh.next(last)) == beyond) last = mesh.next(last);
  return {mesh.origin(first), mesh.origin(mesh.next(last))};
}

void pull_string(const MeshPoint& start, std::span<const Portal> portals, const MeshPoint& goal, double tolerance,
                 std::vector<MeshPoint>& path) {
  const Funnel funnel(portals, goal, tolerance);
  for (auto bend = funnel.bend_after({start, 0}); bend; bend = funnel.bend_after(*bend)) path.push_back(bend->post);
  path.push_back(goal);
}

}  // namespace wayfront
