// The descriptors of the rows in registry.def, a field at a time.
#pragma once

#include <optional>
#include <type_traits>

#include "wayfront/algorithms/descriptor.hpp"

namespace wayfront {

// `field_of<&Descriptor::traits>(algorithm)`, for instance. Since nothing refers to a whole descriptor, the linker
// drops the code of the fields that a program never asks for, such as how each algorithm starts on a mesh.
template <auto Field>
std::remove_cvref_t<decltype(Descriptor{}.*Field)> field_of(Algorithm algorithm);

inline const char* id_of(Algorithm algorithm) { return field_of<&Descriptor::id>(algorithm); }
inline Traits traits_of(Algorithm algorithm) { return field_of<&Descriptor::traits>(algorithm); }
inline bool fits(Algorithm algorithm, MapTraits map) { return traits_of(algorithm).fits(map); }

// The first row that has one of these features.
inline std::optional<Algorithm> first_with(Features features) {
  for (const Algorithm algorithm : kAlgorithms) {
    if (traits_of(algorithm).has_any(features)) return algorithm;
  }
  return std::nullopt;
}

// Throws an error that names the algorithms that do fit.
void check_fit(Algorithm algorithm, MapTraits map);

}  // namespace wayfront
