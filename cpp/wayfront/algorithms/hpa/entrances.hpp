#pragma once

#include <vector>

#include "wayfront/maps/grid/links.hpp"
#include "wayfront/maps/grid/passages.hpp"
#include "wayfront/maps/grid/terrain.hpp"

namespace wayfront {

inline constexpr int kClusterSide = 32;
// A change of exits this near a cluster can move its entrances.
inline constexpr int kRimDepth = 2;

struct Entrance {
  NodeId node;
  // The moves by which a route may leave the cluster here.
  Directions ways_out;
};

// Chooses a few of the moves that cross a cluster's border, so that no place becomes unreachable.
//
// Each cluster's rim is cut into blocks, and those into pieces within which one can walk both ways. Of the crossings
// between the same two pieces one is enough. The clusters on either side see the same crossings, and choose the same.
// Each end of a link is an entrance too.
std::vector<Entrance> find_entrances(const Passages& passages, const Terrain& terrain, std::span<const Link> links,
                                     Area cluster);

}  // namespace wayfront
