#include "wayfront/prepare/table_outline.hpp"

#include <algorithm>

#include "wayfront/prepare/boxes.hpp"
#include "wayfront/prepare/landmarks.hpp"

namespace wayfront {
namespace {

void outline_cell(const Grid& grid, const Table& table, NodeId node, std::vector<double>& numbers) {
  const CellBoxes& boxes = table.as<CellBoxes>()[table.slots[node]];
  for_each_direction(table.slots[node] == 0 ? 0 : grid.passages().exits()[node], [&](Direction move) {
    if (boxes.least[0][move] == Box::kFar) return;
    numbers.push_back(node + grid.lattice().offset(move));
    for (std::size_t side = 0; side < 4; ++side) numbers.push_back(boxes.least[side][move] * (side < 2 ? 1 : -1));
  });
}

void outline_node(Graph& graph, const Table& table, NodeId node, std::vector<double>& numbers) {
  const Adjacency& arcs = graph.adjacency(Travel::forwards);
  const std::span places(table.as<Box>() + arcs.target.size(), graph.node_count());
  for (std::uint32_t arc = arcs.first[node]; arc < arcs.first[node + 1]; ++arc) {
    const Box& box = table.as<Box>()[arc];
    if (!box.contains(places[arcs.target[arc]])) continue;
    numbers.push_back(arcs.target[arc]);
    for (std::size_t side = 0; side < 4; ++side) {
      NodeId outermost = arcs.target[arc];
      for (NodeId other = 0; other < places.size(); ++other) {
        if (box.contains(places[other]) && places[other].least[side] < places[outermost].least[side]) outermost = other;
      }
      numbers.push_back(outermost);
    }
  }
}

void outline_clusters(Grid& grid, std::vector<double>& numbers) {
  const auto add = [&](NodeId from, NodeId to) {
    numbers.push_back(from);
    numbers.push_back(to);
  };
  for (std::uint32_t index = 0; index < Clusters::count(grid.lattice()); ++index) {
    const Cluster& cluster = grid.tables().clusters.at(grid, index);
    const double* cost = cluster.costs.data();
    for (const Door& door : cluster.doors) {
      for_each_direction(door.ways_out, [&](Direction way) { add(door.node, door.node + grid.lattice().offset(way)); });
      for (const Door& other : cluster.doors) {
        if (*cost++ < kInfinity && other.node != door.node) add(door.node, other.node);
      }
    }
  }
}

}  // namespace

std::vector<double> outline_table(Subject subject, Algorithm algorithm, NodeId node) {
  std::vector<double> numbers;
  const Table* const table = subject.shelf().find(algorithm);
  if (algorithm == Algorithm::hpa && subject.grid() != nullptr) {
    outline_clusters(*subject.grid(), numbers);
  } else if (algorithm == Algorithm::jps_alt && subject.grid() != nullptr) {
    for (const Cell place : subject.grid()->tables().landmarks_so_far().places()) {
      numbers.push_back(subject.grid()->lattice().node_at(place));
    }
  } else if (table != nullptr && algorithm == Algorithm::alt) {
    for (NodeId at = 0; at < subject.node_count(); ++at) {
      if (std::ranges::count(table->as<LandmarkLanes>()[at].distances, 0) > 0) numbers.push_back(at);
    }
  } else if (table != nullptr && node < subject.node_count()) {
    subject.grid() != nullptr ? outline_cell(*subject.grid(), *table, node, numbers)
                              : outline_node(*subject.graph(), *table, node, numbers);
  }
  return numbers;
}

}  // namespace wayfront
