#include "wayfront/queries/far_nodes.hpp"

#include <algorithm>
#include <utility>

#include "wayfront/policies/graph/graph_task.hpp"
#include "wayfront/policies/grid/grid_view.hpp"

namespace wayfront {
namespace {

constexpr int kRootsTried = 8;

// Grows trees from a few nodes until one reaches most of the map, and keeps the best. Returns it, and how many it
// reached.
std::pair<NodeId, std::uint32_t> grow_in_largest_part(NodeMap map, Workspace& workspace, ShortestPathTree& tree) {
  const std::uint32_t count = map.node_count();
  // Walls, and the nodes that an earlier try reached.
  std::vector<std::uint8_t> spent(count);
  std::uint32_t left = count;
  for (NodeId node = 0; node < count; ++node) left -= spent[node] = map.is_wall(node) ? 1 : 0;

  std::pair<NodeId, std::uint32_t> best{0, 0};
  NodeId root =
      map.grid() == nullptr
          ? 0
          : map.grid()->lattice().node_at({map.grid()->lattice().width() / 2, map.grid()->lattice().height() / 2});
  NodeId last_root = kNoNode;
  for (int tries = 0; tries < kRootsTried && left > best.second; ++tries) {
    while (spent[root] != 0) root = (root + 1) % count;
    grow_tree(map, last_root = root, Travel::forwards, workspace, tree);
    std::uint32_t reached = 0;
    for (NodeId node = 0; node < count; ++node) {
      if (tree.costs[node] == kInfinity) continue;
      ++reached;
      left -= 1 - std::exchange(spent[node], 1);
    }
    if (reached > best.second) best = {root, reached};
    // The golden section never comes back near an earlier place.
    root = (root + static_cast<NodeId>(count * 0.618034)) % count;
  }
  if (last_root != best.first) grow_tree(map, best.first, Travel::forwards, workspace, tree);
  return {best.first, std::max(best.second, 1U)};
}

}  // namespace

void grow_tree(NodeMap map, NodeId root, Travel travel, Workspace& workspace, ShortestPathTree& tree) {
  map.grid() != nullptr ? grow_tree(*map.grid(), root, travel, workspace, tree)
                        : grow_tree(*map.graph(), root, travel, workspace, tree);
}

// A walk round the tree passes its branches in order. Each equal share of that walk gives its deepest node. That takes
// one search, where picking each node farthest from the others would take one each, and could not be shared out.
std::vector<NodeId> choose_far_nodes(NodeMap map, std::size_t count, Workspace& workspace, ShortestPathTree& tree) {
  const auto [root, reached] = grow_in_largest_part(map, workspace, tree);
  std::vector<NodeId> first_child(tree.parents.size(), kNoNode);
  std::vector<NodeId> next_sibling(tree.parents.size(), kNoNode);
  for (NodeId node = 0; node < tree.parents.size(); ++node) {
    if (tree.parents[node] != kNoNode) next_sibling[node] = std::exchange(first_child[tree.parents[node]], node);
  }

  std::vector<NodeId> chosen(count, root);
  NodeId node = root;
  for (std::uint64_t visited = 0; node != kNoNode; ++visited) {
    NodeId& deepest = chosen[visited * count / reached];
    if (tree.costs[node] > tree.costs[deepest]) deepest = node;
    NodeId next = first_child[node];
    for (; next == kNoNode && node != root; node = tree.parents[node]) next = next_sibling[node];
    node = next;
  }
  return chosen;
}

}  // namespace wayfront
