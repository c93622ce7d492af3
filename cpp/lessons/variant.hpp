#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "lessons/choices.hpp"
#include "lessons/map_arrays.hpp"
#include "wayfront/loop/segment.hpp"

namespace wayfront::lessons {

// The core's loop, with one choice of policies.
class Variant {
 public:
  Variant() = default;
  Variant(const Variant&) = delete;
  Variant& operator=(const Variant&) = delete;
  virtual ~Variant() = default;

  // Throws `std::overflow_error` where a path's cost does not fit the fixed-point numbers.
  virtual Progress search(NodeId start, NodeId goal, std::uint64_t limit) = 0;
  // How many entries each bucket held when the last search ended or was stopped, from the cheapest.
  [[nodiscard]] virtual std::vector<std::uint32_t> bucket_sizes() const = 0;

  std::vector<NodeId> path;
  Stats stats;
  Tally tally;
};

// The map must outlive it. Fixed-point numbers need a grid with whole costs and no links.
std::unique_ptr<Variant> make_variant(const MapArrays& map, const Choices& choices);

}  // namespace wayfront::lessons
