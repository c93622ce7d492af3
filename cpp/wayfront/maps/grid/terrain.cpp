#include "wayfront/maps/grid/terrain.hpp"

#include <utility>

namespace wayfront {

void Terrain::Extreme::count(double value, bool beyond) {
  if (beyond) *this = {.cost = value, .cells = 0};
  if (value == cost) ++cells;
}

void Terrain::count(double cost) {
  least_.count(cost, cost < least_.cost);
  if (cost != kInfinity) most_.count(cost, cost > most_.cost);
}

Terrain::Range Terrain::range() {
  if (costs_.empty()) return {.least = 1, .most = 1};
  if (least_.cells == 0 || (most_.cells == 0 && least_.cost != kInfinity)) {
    least_ = {.cost = kInfinity, .cells = 0};
    most_ = {.cost = 0, .cells = 0};
    for (const double cost : costs_) count(cost);
  }
  return least_.cost == kInfinity ? Range{.least = 1, .most = 1} : Range{.least = least_.cost, .most = most_.cost};
}

void Terrain::set(NodeId cell, double cost) {
  if (costs_.empty()) {
    costs_.assign(cell_count_, 1);
    least_ = most_ = {.cost = 1, .cells = cell_count_};
  }
  const double old = std::exchange(costs_[cell], cost);
  if (old == least_.cost) --least_.cells;
  if (old == most_.cost) --most_.cells;
  count(cost);
}

void Terrain::assign(std::vector<double> costs) {
  costs_ = std::move(costs);
  least_.cells = 0;
  static_cast<void>(range());
}

}  // namespace wayfront
