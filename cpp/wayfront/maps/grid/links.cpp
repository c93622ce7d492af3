#include "wayfront/maps/grid/links.hpp"

#include <cmath>
#include <utility>
#include "wayfront/base/small_sort.hpp"

namespace wayfront {
namespace {

[[gnu::noinline]] bool is_before(const LinkArc& a, const LinkArc& b) {
  return a.from != b.from ? a.from < b.from : a.to != b.to ? a.to < b.to : a.cost < b.cost;
}

}  // namespace

void LinkArcs::build(std::span<const Link> links, Travel travel, std::uint32_t cell_count) {
  for (const LinkArc& arc : link_arcs_) entrances_[arc.from / 8] = 0;
  entrances_.resize((cell_count / 8) + 1);
  link_arcs_.clear();
  for (const Link& link : links) {
    for (const Travel way : {Travel::forwards, Travel::backwards}) {
      if (link.one_way && way != travel) continue;
      link_arcs_.push_back(way == Travel::forwards ? LinkArc{link.from, link.to, link.cost}
                                                   : LinkArc{link.to, link.from, link.cost});
    }
  }
  small_sort(link_arcs_, is_before);
  for (const LinkArc& arc : link_arcs_) entrances_[arc.from / 8] |= static_cast<std::uint8_t>(1U << (arc.from % 8));
}

const LinkArcs& Links::link_arcs(Travel travel) {
  if (!indexed_) {
    link_arcs_[0].build(links_, Travel::forwards, cell_count_);
    link_arcs_[1].build(links_, Travel::backwards, cell_count_);
    indexed_ = true;
  }
  return link_arcs_[static_cast<std::size_t>(travel)];
}

void Links::add(const Link& link) {
  remove(link.from, link.to);
  if (!link.one_way) remove(link.to, link.from);
  indexed_ = false;
  links_.push_back(link);
  links_.back().cost = std::abs(link.cost);
}

void Links::remove(NodeId from, NodeId to) {
  const auto removed = std::erase_if(links_, [&](const Link& link) { return link.leads(from, to); });
  if (removed > 0) indexed_ = false;
}

void Links::assign(std::vector<Link> links) {
  links_ = std::move(links);
  for (Link& link : links_) link.cost = std::abs(link.cost);
  indexed_ = false;
}

}  // namespace wayfront
