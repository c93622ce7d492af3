#pragma once

#include <array>
#include <cstdint>

namespace wayfront {

enum class Algorithm : std::uint8_t {
#define WAYFRONT_ALGORITHM(name, descriptor, build) name,
#include "wayfront/registry.def"
};

inline constexpr std::array kAlgorithms{
#define WAYFRONT_ALGORITHM(name, descriptor, build) Algorithm::name,
#include "wayfront/registry.def"
};

}  // namespace wayfront
