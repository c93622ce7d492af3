#pragma once

#include <cstdint>
#include <optional>

#include "wayfront/queries/attempts.hpp"
#include "wayfront/queries/distance_field.hpp"

namespace wayfront {

// A field that is filled in slices, between which the grid may be edited. It is filled on a snapshot, and then repaired
// until it is of the grid as that now is. All that it is given must outlive it.
class ScheduledField {
 public:
  ScheduledField(Grid& grid, const Unit& unit, const FieldRequest& request, DistanceField& field)
      : grid_(grid), unit_(unit), request_(request), field_(field), attempts_(grid) {}

  // Begins with what the field holds, which is of that version of the grid.
  void adopt(std::uint64_t version) {
    version_ = version;
    is_filled_ = true;
  }

  // Returns whether the field is up to date. After another edit, it can be called again.
  bool advance(Workspace& workspace, Work& work);

 private:
  void begin();

  Grid& grid_;
  const Unit& unit_;
  const FieldRequest& request_;
  DistanceField& field_;
  Attempts attempts_;
  // While it is being filled or repaired.
  std::optional<GridFilter> filter_;
  std::uint64_t version_ = 0;
  bool is_filled_ = false;
};

}  // namespace wayfront
