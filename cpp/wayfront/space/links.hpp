#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/node.hpp"

namespace wayfront {

struct Link {
  NodeId from;
  NodeId to;
  double cost = 1;
  bool one_way = false;
};

// A link as it is travelled in one direction.
struct Hop {
  NodeId from;
  NodeId to;
  double cost;
};

// The hops of all links, for travel in one direction, indexed by the cell they leave.
class Hops {
 public:
  void build(std::span<const Link> links, Travel travel, std::uint32_t cell_count);

  [[nodiscard]] std::span<const Hop> all() const { return hops_; }
  [[nodiscard]] std::span<const Hop> from(NodeId cell) const {
    if (hops_.empty() || !is_entrance_[cell]) return {};
    return std::ranges::equal_range(hops_, cell, {}, &Hop::from);
  }

 private:
  std::vector<Hop> hops_;
  std::vector<bool> is_entrance_;
};

// The teleports of a grid. A cost of -0 is kept as 0, since costs are divided by, and smoothing uses their signs.
class Links {
 public:
  explicit Links(std::uint32_t cell_count) : cell_count_(cell_count) {}

  [[nodiscard]] bool empty() const { return links_.empty(); }
  [[nodiscard]] std::span<const Link> all() const { return links_; }
  const Hops& hops(Travel travel);

  void add(const Link& link);
  bool remove(NodeId from, NodeId to);
  void assign(std::vector<Link> links);

 private:
  std::uint32_t cell_count_;
  std::vector<Link> links_;
  std::array<Hops, 2> hops_;
  bool indexed_ = true;
};

}  // namespace wayfront
