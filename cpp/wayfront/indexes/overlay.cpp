#include "wayfront/indexes/overlay.hpp"

#include <algorithm>
#include <cmath>

namespace wayfront {

void Overlay::remove() {
  ++serial_;
  log_.undo();
  for (const NodeId node : penalised_) penalties_[node] = 0;
  penalised_.clear();
  terrain_.penalties = {};
  stops_ = nullptr;
  bytes_ = nullptr;
}

void Overlay::update_indexes(bool has_penalties) {
  const auto [least, most] = grid_.cost_range();
  if (has_penalties || least != most) {
    bytes_ = &grid_.index<ByteCosts>();
  } else if (grid_.is_plain_squares()) {
    stops_ = &grid_.index<JumpStops>();
  }
}

void Overlay::add_walls(Area area) {
  passages_.block(area, log_);
  if (stops_ != nullptr) stops_->add_walls(grid_.lattice(), area, log_);
}

void Overlay::add_penalties(std::span<const Penalty> penalties) {
  if (penalties.empty()) return;
  penalties_.resize(grid_.lattice().cell_count());
  Penalties& all = terrain_.penalties;
  all.cells = penalties_.data();
  for (const auto [node, cost] : penalties) {
    penalised_.push_back(node);
    all.most = std::max(all.most, penalties_[node] += cost);
    all.are_whole = all.are_whole && cost == std::floor(cost);
    if (bytes_ != nullptr) bytes_->roughen(grid_.lattice(), grid_.lattice().cell_of(node), log_);
  }
}

void Overlay::add_goals(std::span<const NodeId> goals) {
  if (stops_ == nullptr) return;
  for (const NodeId goal : goals) stops_->add_jump_point(grid_.lattice().cell_of(goal), log_);
}

}  // namespace wayfront
