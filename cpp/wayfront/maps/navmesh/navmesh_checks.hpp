// What a mesh's parts must be. Each check throws an Error that names the part at fault.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "wayfront/error.hpp"
#include "wayfront/maps/navmesh/navmesh_data.hpp"

namespace wayfront {

enum class Winding : std::uint8_t { anticlockwise, clockwise };

[[noreturn]] void refuse_polygon(std::int32_t polygon, Message fault);

[[noreturn]] void refuse_fence(std::int32_t fence, Message fault);

void check_polygon_count(std::size_t count);

void check_place(const MeshPoint& place);

// Checks the counts, the coordinates and the indices, but no geometry.
void check_numbers(const NavMeshData& data);

// Checks that the polygon is convex. A dent no deeper than `tolerance` is a straight side, rounded.
Winding check_polygon(std::int32_t polygon, std::span<const std::int32_t> corners, std::span<const MeshPoint> vertices,
                      double tolerance);

// A sliver is never refused. It has no winding unless it is convex, with more area than rounding could have made.
std::optional<Winding> winding_of_sliver(std::span<const std::int32_t> corners, std::span<const MeshPoint> vertices);

}  // namespace wayfront
