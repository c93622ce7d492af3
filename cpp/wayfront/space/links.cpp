#include "wayfront/space/links.hpp"

#include <cmath>
#include <tuple>
#include <utility>
#include "wayfront/small_sort.hpp"

namespace wayfront {

void Hops::build(std::span<const Link> links, Travel travel, std::uint32_t cell_count) {
  for (const Hop& hop : hops_) is_entrance_[hop.from] = false;
  is_entrance_.resize(cell_count);
  hops_.clear();
  for (const Link& link : links) {
    if (!link.one_way || travel == Travel::forwards) hops_.push_back({link.from, link.to, link.cost});
    if (!link.one_way || travel == Travel::backwards) hops_.push_back({link.to, link.from, link.cost});
  }
  small_sort(hops_, {}, [](const Hop& hop) { return std::tuple(hop.from, hop.to, hop.cost); });
  for (const Hop& hop : hops_) is_entrance_[hop.from] = true;
}

const Hops& Links::hops(Travel travel) {
  if (!indexed_) {
    hops_[0].build(links_, Travel::forwards, cell_count_);
    hops_[1].build(links_, Travel::backwards, cell_count_);
    indexed_ = true;
  }
  return hops_[static_cast<std::size_t>(travel)];
}

void Links::add(const Link& link) {
  remove(link.from, link.to);
  if (!link.one_way) remove(link.to, link.from);
  indexed_ = false;
  links_.push_back(link);
  links_.back().cost = std::abs(link.cost);
}

bool Links::remove(NodeId from, NodeId to) {
  const auto removed = std::erase_if(links_, [&](const Link& link) {
    return (link.from == from && link.to == to) || (!link.one_way && link.from == to && link.to == from);
  });
  if (removed > 0) indexed_ = false;
  return removed > 0;
}

void Links::assign(std::vector<Link> links) {
  links_ = std::move(links);
  for (Link& link : links_) link.cost = std::abs(link.cost);
  indexed_ = false;
}

}  // namespace wayfront
