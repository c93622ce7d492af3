#include "wayfront/algorithms/hpa/clusters.hpp"

#include <algorithm>
#include <utility>

#include "wayfront/open_lists/heap.hpp"

namespace wayfront {
namespace {

// Dijkstra's algorithm within a cluster. It cannot borrow a workspace, since it runs in the middle of a search.
void spread(const GridMap& grid, Area area, NodeId from, BinaryHeap<Untracked>& heap, std::vector<double>& costs,
            std::uint8_t* arrivals) {
  const Lattice& lattice = grid.lattice();
  const double diagonal = grid.search_length(kSouthEast);
  costs.assign(Cluster::kCells, kInfinity);
  costs[Cluster::place_of(lattice.cell_of(from))] = 0;
  for (heap.push({0, from}); !heap.empty();) {
    const double so_far = heap.top().priority;
    const NodeId node = heap.pop();
    const Cell cell = lattice.cell_of(node);
    if (so_far > costs[Cluster::place_of(cell)]) continue;
    for_each_direction(grid.passages().exits()[node], [&](Direction direction) WAYFRONT_INLINE {
      if (!area.contains(step(cell, direction))) return;
      const NodeId next = node + lattice.offset(direction);
      const std::size_t place = Cluster::place_of(step(cell, direction));
      const double cost = so_far + ((direction < kStraightCount ? 1 : diagonal) * grid.terrain()[next]);
      if (cost >= costs[place]) return;
      costs[place] = cost;
      arrivals[place] = static_cast<std::uint8_t>(direction);
      heap.push({cost, next});
    });
  }
}

}  // namespace

const Cluster& Clusters::build(const GridMap& grid, std::uint32_t index) {
  const Lattice& lattice = grid.lattice();
  if (clusters_.empty()) clusters_ = std::vector<Cluster>(count(lattice));
  const int columns = across(lattice.width());
  const Cell corner{static_cast<int>(index) % columns * kClusterSide, static_cast<int>(index) / columns * kClusterSide};
  const Area area{corner, lattice.around(corner, kClusterSide - 1).last};

  Cluster& cluster = clusters_[index];
  cluster.entrances = find_entrances(grid.passages(), grid.terrain(), grid.links(), area);
  cluster.costs.clear();
  cluster.arrivals = std::vector<std::uint8_t>(cluster.entrances.size() * Cluster::kCells);
  BinaryHeap<Untracked> heap;
  std::vector<double> costs;
  for (std::size_t i = 0; i < cluster.entrances.size(); ++i) {
    spread(grid, area, cluster.entrances[i].node, heap, costs, &cluster.arrivals[i * Cluster::kCells]);
    for (const Entrance& entrance : cluster.entrances)
      cluster.costs.push_back(costs[Cluster::place_of(lattice.cell_of(entrance.node))]);
  }
  cluster.fresh = true;
  ++builds_;
  return cluster;
}

bool Clusters::update(const GridMap& grid, Edits edits) {
  const Lattice& lattice = grid.lattice();
  for (const Edit edit : edits) {
    const int reach = edit.kind == Edit::Kind::exits ? 1 : 0;
    invalidate(lattice, edit.has_area() ? lattice.widened(edit.area, reach, reach) : lattice.whole());
  }
  return true;
}

void Clusters::invalidate(const Lattice& lattice, Area area) {
  if (clusters_.empty()) return;
  const Cell first = lattice.around(area.first, kRimDepth).first;
  const Cell last = lattice.around(area.last, kRimDepth).last;
  const Area touched{{first.x / kClusterSide, first.y / kClusterSide}, {last.x / kClusterSide, last.y / kClusterSide}};
  touched.for_each([&](Cell at) { clusters_[(at.y * across(lattice.width())) + at.x].fresh = false; });
}

bool Clusters::are_all_fresh() const { return !clusters_.empty() && std::ranges::all_of(clusters_, &Cluster::fresh); }

}  // namespace wayfront
