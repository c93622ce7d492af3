#pragma once

#include <array>
#include <cstdint>

namespace wayfront {

enum class SpaceKind : std::uint8_t { square, hex, triangle, graph, navmesh };
inline constexpr std::array kSpaceNames{"square", "hex", "triangle", "graph", "navmesh"};

// What decides which algorithms fit a map.
struct MapTraits {
  SpaceKind kind;
  // A plain grid has equal costs, and no links, thin walls or one-way cells.
  bool plain = false;
};

}  // namespace wayfront
