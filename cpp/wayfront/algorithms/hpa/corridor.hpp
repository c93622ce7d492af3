#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/maps/grid/passages.hpp"

namespace wayfront {

// The cells near a route. A search that is given the corridor's exits in place of the grid's keeps to it.
class Corridor {
 public:
  std::vector<NodeId> route;

  // Returns exits that are the grid's within `reach` columns and rows of the route, and none elsewhere.
  const std::uint8_t* lay(const Passages& passages, int reach);

 private:
  struct Stretch {
    NodeId first;
    std::uint32_t length;
  };

  std::vector<std::uint8_t> exits_;
  std::vector<Stretch> laid_;
};

}  // namespace wayfront
