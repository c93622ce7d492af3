#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/base/node.hpp"

namespace wayfront {

// What one query adds to the cost of entering some cells, whatever the length of the move.
struct Penalties {
  // For each cell, or null if there are none.
  const double* cells = nullptr;
  double most = 0;
  bool are_whole = true;

  [[nodiscard]] double operator[](NodeId cell) const { return cells == nullptr ? 0 : cells[cell]; }
};

// The cost of entering each cell of a grid. It takes no memory until one of them is not 1. On a derived grid a wall
// may cost infinity, which is no part of the range.
class Terrain {
 public:
  struct Range {
    double least;
    double most;
  };

  explicit Terrain(std::uint32_t cell_count) : cell_count_(cell_count) {}

  [[nodiscard]] double operator[](NodeId cell) const { return costs_.empty() ? 1 : costs_[cell]; }
  // Empty if no cost was ever set.
  [[nodiscard]] std::span<const double> costs() const { return costs_; }
  [[nodiscard]] Range range();

  void set(NodeId cell, double cost);
  void assign(std::vector<double> costs);

  Penalties penalties;

 private:
  // An end of the range, and how many cells are at it. The range is measured again only when none is left.
  struct Extreme {
    double cost = 1;
    std::uint32_t cells = 0;

    void count(double value, bool beyond);
  };

  void count(double cost);

  std::uint32_t cell_count_;
  std::vector<double> costs_;
  Extreme least_;
  Extreme most_;
};

}  // namespace wayfront
