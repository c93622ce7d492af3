#pragma once

#include <cstddef>
#include <vector>

#include "wayfront/indexes/node_map.hpp"
#include "wayfront/policies/shortest_path_tree.hpp"

namespace wayfront {

void grow_tree(NodeMap map, NodeId root, Travel travel, Workspace& workspace, ShortestPathTree& tree);

// Nodes at the far ends of the map's largest connected part, spread all round it. `tree` is left holding the cheapest
// ways from a node in that part. There may be repeats, and on a map of walls alone they are walls.
std::vector<NodeId> choose_far_nodes(NodeMap map, std::size_t count, Workspace& workspace, ShortestPathTree& tree);

}  // namespace wayfront
