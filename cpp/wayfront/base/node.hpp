#pragma once

#include <cstdint>
#include <limits>

namespace wayfront {

// On a grid `y * width + x`, on a graph the node's index.
using NodeId = std::uint32_t;

inline constexpr NodeId kNoNode = std::numeric_limits<NodeId>::max();
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Which way a search follows the moves of a map.
enum class Travel : std::uint8_t { forwards, backwards };

}  // namespace wayfront
