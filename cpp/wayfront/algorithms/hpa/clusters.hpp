#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wayfront/algorithms/hpa/entrances.hpp"
#include "wayfront/maps/grid/grid_map.hpp"

namespace wayfront {

// A square part of a grid, and the cheapest ways between its entrances that stay inside it.
struct Cluster {
  static constexpr std::size_t kCells = std::size_t{kClusterSide} * kClusterSide;

  bool fresh = false;
  std::vector<Entrance> entrances;
  // From each entrance to each entrance, or infinity.
  std::vector<double> costs;
  // From each entrance, for each cell: the direction of the last step there.
  std::vector<std::uint8_t> arrivals;

  static std::size_t place_of(Cell cell) {
    return ((static_cast<std::size_t>(cell.y) % kClusterSide) * kClusterSide) +
           (static_cast<std::size_t>(cell.x) % kClusterSide);
  }
  // The number of entrances, for a cell that is none.
  [[nodiscard]] std::size_t entrance_at(NodeId node) const {
    std::size_t index = 0;
    while (index < entrances.size() && entrances[index].node != node) ++index;
    return index;
  }
};

// The abstract graph of HPA*. A cluster is built when it is first asked for, and again after an edit in or beside it.
class Clusters {
 public:
  static int across(int cells) { return (cells + kClusterSide - 1) / kClusterSide; }
  static std::uint32_t count(const Lattice& lattice) { return across(lattice.width()) * across(lattice.height()); }
  static std::uint32_t index_of(const Lattice& lattice, Cell cell) {
    return ((static_cast<unsigned>(cell.y) / kClusterSide) * across(lattice.width())) +
           (static_cast<unsigned>(cell.x) / kClusterSide);
  }

  const Cluster& at(const GridMap& grid, std::uint32_t index) {
    return index < clusters_.size() && clusters_[index].fresh ? clusters_[index] : build(grid, index);
  }

  bool update(const GridMap& grid, Edits edits);

  [[nodiscard]] bool are_all_fresh() const;
  // How many have been built so far, which is the work that edits cause.
  [[nodiscard]] std::uint64_t builds() const { return builds_; }

 private:
  // The exits, costs or links in this area have changed.
  void invalidate(const Lattice& lattice, Area area);
  const Cluster& build(const GridMap& grid, std::uint32_t index);

  std::vector<Cluster> clusters_;
  std::uint64_t builds_ = 0;
};

}  // namespace wayfront
