#pragma once

#include <cstdint>

namespace wayfront {

inline constexpr std::uint32_t kMaxGridCells = 4096 * 4096;
inline constexpr int kMaxGridSide = 32'767;
inline constexpr std::uint32_t kMaxGraphNodes = 5'000'000;
inline constexpr std::uint32_t kMaxGraphEdges = 20'000'000;
inline constexpr std::uint32_t kMaxMeshPolygons = 1'000'000;

inline constexpr double kMinCellCost = 1e-6;
inline constexpr double kMaxCellCost = 1e9;
// For links and for the edges of graphs, which may also cost nothing.
inline constexpr double kMaxEdgeCost = 1e15;
// Far past any real coordinate, and far short of where a squared distance overflows.
inline constexpr double kMaxCoordinate = 1e15;

}  // namespace wayfront
