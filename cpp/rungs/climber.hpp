#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "rungs/choices.hpp"
#include "rungs/ground.hpp"
#include "wayfront/loop/segment.hpp"

namespace wayfront::rungs {

// The core's loop, with one choice of rungs for its policies.
class Climber {
 public:
  Climber() = default;
  Climber(const Climber&) = delete;
  Climber& operator=(const Climber&) = delete;
  virtual ~Climber() = default;

  // Throws `std::overflow_error` where a path's cost does not fit the fixed-point numbers.
  virtual Progress search(NodeId start, NodeId goal, std::uint64_t limit) = 0;
  // How many entries each bucket held when the last search ended or was stopped, from the cheapest.
  [[nodiscard]] virtual std::vector<std::uint32_t> bucket_sizes() const = 0;

  std::vector<NodeId> path;
  Stats stats;
  Tally tally;
};

// The ground must outlive it. Fixed-point numbers need a grid with whole costs and no links.
std::unique_ptr<Climber> make_climber(const Ground& ground, const Choices& choices);

}  // namespace wayfront::rungs
