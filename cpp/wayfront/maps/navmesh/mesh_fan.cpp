#include "wayfront/maps/navmesh/mesh_fan.hpp"

#include <cstddef>
#include <numeric>

namespace wayfront {

bool is_dented(std::span<const Position> corners) {
  const std::size_t size = corners.size();
  for (std::size_t i = 0; i < size; ++i) {
    if (side(corners[i], corners[(i + 1) % size], corners[(i + 2) % size]) < 0) return true;
  }
  return false;
}

Position mean_of(std::span<const Position> corners) {
  Position sum{};
  for (const Position corner : corners) sum = sum + (corner - corners.front());
  return corners.front() + sum * (1.0 / static_cast<double>(corners.size()));
}

MeshFan::MeshFan(std::span<const Position> corners) : hub(mean_of(corners)) {
  std::vector<std::int32_t> ring(corners.size());
  std::iota(ring.begin(), ring.end(), 0);
  const auto corner = [&](std::size_t i) { return ring[i % ring.size()]; };
  const auto point = [&](std::size_t i) { return corners[static_cast<std::size_t>(corner(i))]; };
  const auto add = [this](std::int32_t a, std::int32_t b, std::int32_t c) {
    for (const std::int32_t each : {a, b, c}) triangles.push_back(each);
  };
  // It goes on until it has been all the way round without meeting a hidden side.
  for (std::size_t i = 0, seen = 0; seen < ring.size(); i %= ring.size()) {
    if (side(point(i), point(i + 1), hub) > 0) {
      ++i;
      ++seen;
      continue;
    }
    const std::size_t before = i + ring.size() - 1;
    const std::size_t ear = side(point(before), point(i), point(i + 1)) > 0 ? before : i;
    is_whole = side(point(ear), point(ear + 1), point(ear + 2)) > 0;
    if (!is_whole) return;
    add(corner(ear), corner(ear + 1), corner(ear + 2));
    if (ring.size() == 3) return;
    ring.erase(ring.begin() + static_cast<std::ptrdiff_t>((ear + 1) % ring.size()));
    seen = 0;
  }
  for (std::size_t i = 0; i < ring.size(); ++i)
    add(corner(i), corner(i + 1), static_cast<std::int32_t>(corners.size()));
}

}  // namespace wayfront
