#pragma once

#include <array>
#include <cstdint>

#include "bindings/request.hpp"
#include "wayfront/queries/distance_field.hpp"

namespace wayfront::bindings {

struct FieldMemory {
  DistanceField field;
  std::array<const void*, 2> addresses{};
};

// Returns the address of two addresses, of the distances and of the next nodes. They are good until the next field.
template <class Map, class Filter>
std::uintptr_t distance_field(Map& map, std::uintptr_t address, double max_cost, double flee, int outward) {
  Request& request = Request::at(address);
  auto& [field, addresses] = request.workspace.scratch<FieldMemory>();
  field.fill(Filter(map, request.unit, request.nodes, request.workspace),
             {request.nodes, request.values, max_cost, outward != 0, flee}, request.workspace);
  addresses = {field.distances.data(), field.next.data()};
  return reinterpret_cast<std::uintptr_t>(&addresses);
}

}  // namespace wayfront::bindings
