#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "wayfront/maps/grid/links.hpp"
#include "wayfront/maps/grid/open_distance.hpp"

namespace wayfront {

// Keeps a grid's estimate admissible where links are quicker than walking.
//
// On open ground, the way to the goal is a walk there, or a walk to a link and the best way on from it. That is worked
// out for each link as a search begins. Where there are many links, the entrances in each part of the map are taken
// together as one box, so an estimate takes bounded time. The result is the exact distance on an easier map, and so
// it is consistent.
class LinkHeuristic {
 public:
  void aim(const Lattice& lattice, const OpenDistance<double>& open_distance, std::span<const LinkArc> link_arcs,
           const Axes& goal);

  // The least of `walk` and the ways by link.
  [[nodiscard]] double shorten(const Axes& from, double walk) const;

 private:
  static constexpr int kPartsAcross = 6;
  static constexpr std::size_t kMaxGroups = std::size_t{kPartsAcross} * kPartsAcross;

  // A box around some entrances, and the least cost from one of them to the goal.
  struct Group {
    Axes low;
    Axes high;
    double rest;
  };

  [[nodiscard]] double via(const Group& group, const Axes& from) const;

  OpenDistance<double> open_distance_{};
  // In order of `rest`.
  std::array<Group, kMaxGroups> groups_{};
  std::size_t group_count_ = 0;
};

}  // namespace wayfront
