#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/base/node.hpp"

namespace wayfront {

struct Link {
  NodeId from;
  NodeId to;
  double cost = 1;
  bool one_way = false;

  [[nodiscard]] bool leads(NodeId a, NodeId b) const {
    return (from == a && to == b) || (!one_way && from == b && to == a);
  }
};

// A link as it is travelled in one direction.
struct LinkArc {
  NodeId from;
  NodeId to;
  double cost;
};

// The hops of all links, for travel in one direction, indexed by the cell they leave.
class LinkArcs {
 public:
  void build(std::span<const Link> links, Travel travel, std::uint32_t cell_count);

  [[nodiscard]] std::span<const LinkArc> all() const { return link_arcs_; }
  [[nodiscard]] std::span<const LinkArc> from(NodeId cell) const {
    if (link_arcs_.empty() || ((entrances_[cell / 8] >> (cell % 8)) & 1U) == 0) return {};
    return std::ranges::equal_range(link_arcs_, cell, {}, &LinkArc::from);
  }

 private:
  std::vector<LinkArc> link_arcs_;
  // A bit for each cell.
  std::vector<std::uint8_t> entrances_;
};

// The teleports of a grid. A cost of -0 is kept as 0, since costs are divided by, and smoothing uses their signs.
class Links {
 public:
  explicit Links(std::uint32_t cell_count) : cell_count_(cell_count) {}

  [[nodiscard]] bool empty() const { return links_.empty(); }
  [[nodiscard]] std::span<const Link> all() const { return links_; }
  const LinkArcs& link_arcs(Travel travel);

  void add(const Link& link);
  void remove(NodeId from, NodeId to);
  void assign(std::vector<Link> links);

 private:
  std::uint32_t cell_count_;
  std::vector<Link> links_;
  std::array<LinkArcs, 2> link_arcs_;
  bool indexed_ = true;
};

}  // namespace wayfront
