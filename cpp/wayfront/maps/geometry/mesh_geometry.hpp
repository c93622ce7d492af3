// Points in plan, and the one question that decides everything on a mesh: which side of a line is a point on?
// "Left" and "anticlockwise" are meant with y pointing up. On a screen they are mirrored, which changes nothing.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "wayfront/base/node.hpp"
#include "wayfront/base/position.hpp"

namespace wayfront {

inline bool operator==(Position a, Position b) { return a.x == b.x && a.y == b.y; }
inline Position operator+(Position a, Position b) { return {a.x + b.x, a.y + b.y}; }
inline Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
inline Position operator*(Position a, double scale) { return {a.x * scale, a.y * scale}; }

// A point in plan with its height, which is 0 on a mesh that has none.
struct MeshPoint {
  double x = 0;
  double y = 0;
  double z = 0;

  [[nodiscard]] Position plan() const { return {x, y}; }
  friend bool operator==(const MeshPoint&, const MeshPoint&) = default;
};

inline MeshPoint operator-(const MeshPoint& a, const MeshPoint& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline double dot(const MeshPoint& a, const MeshPoint& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline MeshPoint cross(const MeshPoint& a, const MeshPoint& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double dot(Position a, Position b) { return a.x * b.x + a.y * b.y; }
inline double cross(Position a, Position b) { return a.x * b.y - a.y * b.x; }
inline double distance(Position a, Position b) { return std::sqrt(squared_distance(a, b)); }
inline Position between(Position a, Position b, double fraction) { return a + (b - a) * fraction; }

// How far along the segment from `a` to `b`, from 0 to 1, it comes nearest to `point`.
inline double nearest_fraction(Position a, Position b, Position point) {
  const double length = squared_distance(a, b);
  return length > 0 ? std::clamp(dot(point - a, b - a) / length, 0.0, 1.0) : 0;
}

inline double squared_distance_to_segment(Position a, Position b, Position point) {
  return squared_distance(between(a, b, nearest_fraction(a, b, point)), point);
}

// The length of the shortest line through a doorway, between points on its two sides.
inline double length_through(Position from, Position right, Position left, Position to) {
  if (cross(right - from, to - from) >= 0 && cross(left - from, to - from) <= 0) return distance(from, to);
  return std::min(distance(from, right) + distance(right, to), distance(from, left) + distance(left, to));
}

// `side`, worked out without rounding.
double exact_side(Position a, Position b, Position point);

// Positive if `point` is left of the line from `a` to `b`, negative if right, and 0 if on it. The size is twice the
// area of the triangle. The sign is never wrong, so that two polygons cannot disagree about a line that they share.
inline double side(Position a, Position b, Position point) {
  constexpr double kRounding = 2 * std::numeric_limits<double>::epsilon();
  const double first = (b.x - a.x) * (point.y - a.y);
  const double second = (b.y - a.y) * (point.x - a.x);
  const double area = first - second;
  return std::abs(area) >= kRounding * (std::abs(first) + std::abs(second)) ? area : exact_side(a, b, point);
}

}  // namespace wayfront
