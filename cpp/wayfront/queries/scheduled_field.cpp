#include "wayfront/queries/scheduled_field.hpp"

#include <algorithm>

namespace wayfront {

bool ScheduledField::advance(Workspace& workspace, Work& work) {
  while (!is_filled_ || version_ != grid_.version()) {
    if (!filter_) {
      if (!attempts_.prepare(grid_, unit_, false)) return false;
      filter_.emplace(grid_, unit_, request_.goals, workspace, GridFilter::Needs{.snapshot = true});
      begin();
    }
    {
      const QueryFilter::Turn turn(*filter_);
      Work all;
      if (!field_.advance(*filter_, &filter_->grid(), request_, attempts_.is_last() ? all : work)) return false;
    }
    filter_.reset();
    is_filled_ = true;
  }
  return true;
}

void ScheduledField::begin() {
  const Edits edits = grid_.edits().since(version_);
  const auto is_local = [](Edit edit) { return edit.kind == Edit::Kind::exits || edit.kind == Edit::Kind::cost; };
  if (is_filled_) attempts_.fail(grid_);
  if (is_filled_ && request_.flee == 0 && grid_.links().empty() && std::ranges::all_of(edits, is_local)) {
    for (const Edit edit : edits) field_.forget(grid_.lattice(), grid_.lattice().widened(edit.area, unit_.size + 1, 2));
  } else {
    field_.begin();
  }
  version_ = grid_.version();
  is_filled_ = false;
}

}  // namespace wayfront
