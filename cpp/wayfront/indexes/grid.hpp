#pragma once

#include "wayfront/indexes/index_cache.hpp"
#include "wayfront/maps/grid/grid_map.hpp"

namespace wayfront {

// A grid with a cache for its indexes. Searches fill the cache, so two threads must not search one at once.
class Grid : public GridMap, public IndexCache<Grid> {
 public:
  Grid(int width, int height, GridRules rules = {}) : GridMap(width, height, rules) {}

 protected:
  Grid(const Lattice& lattice, std::uint64_t first_version) : GridMap(lattice, false, first_version) {}
};

}  // namespace wayfront
