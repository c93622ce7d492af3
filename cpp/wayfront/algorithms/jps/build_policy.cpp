#include "wayfront/algorithms/jps/build_policy.hpp"

#include "wayfront/algorithms/jps/jump_table.hpp"

namespace wayfront {
namespace {

// Measured on game maps.
constexpr double kSavingPerExpansion = 5;
constexpr double kTablePerCell = 3;
constexpr double kLandmarkPerCell = 0.5;
constexpr double kLandmarkPerJumpPoint = 16;

}  // namespace

// Until one has been repaired, an edit is taken to reach a few times across the map.
BuildPolicy::BuildPolicy(const GridMap& grid)
    : table_work_(kTablePerCell * grid.lattice().cell_count()),
      work_per_edit_(4.0 * (grid.lattice().width() + grid.lattice().height())) {}

bool BuildPolicy::update(Grid& grid, Edits edits) {
  // Only a table that exists can fall behind, and it is then left stale.
  const double least = grid.find_index<JumpTable>() != nullptr ? -table_work_ : 0;
  for (const Edit edit : edits) {
    if (!edit.changes_exits()) continue;
    saved_for_graph_ = 0;
    saved_for_table_ = edit.has_cell() ? std::max(saved_for_table_ - work_per_edit_, least) : 0;
  }
  return true;
}

void BuildPolicy::note_search(std::uint64_t expanded) {
  const double saving = kSavingPerExpansion * static_cast<double>(expanded);
  saved_for_graph_ += saving;
  saved_for_table_ = std::min(saved_for_table_ + saving, table_work_);
}

bool BuildPolicy::allows_landmark(std::uint32_t cell_count, std::uint32_t jump_point_count) {
  const double work = (kLandmarkPerCell * cell_count) + (kLandmarkPerJumpPoint * jump_point_count);
  if (saved_for_graph_ < work) return false;
  saved_for_graph_ -= work;
  return true;
}

}  // namespace wayfront
