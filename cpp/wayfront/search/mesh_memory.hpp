#pragma once

#include <vector>

#include "wayfront/node.hpp"
#include "wayfront/search/mesh_route.hpp"
#include "wayfront/search/polyanya_intervals.hpp"
#include "wayfront/search/records.hpp"
#include "wayfront/space/mesh_location.hpp"

namespace wayfront {

// The part of a workspace that only searches on a mesh use.
struct MeshMemory {
  // The first of these are the query's stops. Any more are left from a longer route.
  std::vector<MeshLocation> stops;
  // The nodes from a leg's start to its end.
  std::vector<NodeId> trail;
  MeshRoute route;

  // Polyanya's nodes are numbered as they are made.
  IntervalSweep sweep;
  std::vector<Interval> intervals;
  std::vector<WideRecord> interval_records;
};

}  // namespace wayfront
