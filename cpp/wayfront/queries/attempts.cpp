#include "wayfront/queries/attempts.hpp"

#include <algorithm>
#include <utility>

#include "wayfront/indexes/derived_grid.hpp"
#include "wayfront/indexes/regions.hpp"

namespace wayfront {

void Attempts::fail(const Grid& grid) {
  if (std::exchange(failed_at_, grid.version()) != grid.version()) ++failed_;
}

bool Attempts::prepare(Grid& grid, const Unit& unit, bool for_paths) {
  constexpr Work kSlice{8192};
  if (!std::ranges::all_of(grid.edits().since(std::exchange(seen_, grid.version())), &Edit::has_area)) fail(grid);
  if (is_last()) return true;
  const std::shared_ptr<DerivedGrid> derived = grid.index<DerivedGrids>().find_or_make(grid, unit);
  const bool is_derived = derived->catch_up(grid, kSlice);
  if (!for_paths) return is_derived;
  derived->overlay.update_indexes(!unit.penalties.empty());
  return is_derived && derived->index<Regions>().refresh(*derived, kSlice);
}

}  // namespace wayfront
