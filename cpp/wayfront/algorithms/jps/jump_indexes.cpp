#include "wayfront/algorithms/jps/jump_indexes.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace wayfront {
namespace {

// Measured on game maps.
constexpr std::int64_t kSavingPerExpansion = 5;
// A slice is some tens of microseconds, and more after a longer search.
constexpr std::int64_t kLeastSlice = 4096;
constexpr std::int64_t kMostSlice = 32768;

}  // namespace

bool JumpIndexes::update(const GridMap& grid, Edits edits) {
  for (const Edit edit : edits) {
    if (!edit.changes_exits()) continue;
    finished_ = 0;
    landmarks_ = nullptr;
    graph_ = nullptr;
    if (table_ && !(edit.has_area() && table_->note_edit(grid.lattice(), edit.area))) table_ = nullptr;
    saved_ = 0;
  }
  return true;
}

void JumpIndexes::build(Grid& grid, Part last, std::size_t landmark_count, Work work) {
  try {
    if (!has(Part::table)) {
      if (!table_) table_ = std::make_unique<JumpTable>();
      if (!table_->build(PlainSquares(grid), work)) return;
      ++finished_;
    }
    if (last >= Part::graph && !has(Part::graph)) {
      if (!graph_) graph_ = std::make_unique<JumpPointGraph>();
      if (!graph_->build(PlainSquares(grid), *table_, work)) return;
      if (graph_->is_too_large()) graph_ = nullptr;
      ++finished_;
    }
    if (last < Part::landmarks) return;
    if (graph_ && graph_->id_count() > 1) {
      if (!landmarks_) landmarks_ = std::make_unique<JumpPointLandmarks>();
      landmarks_->build(grid, *graph_, landmark_count, work);
      if (landmarks_->places().size() < JumpPointLandmarks::kCount) return;
    }
    ++finished_;
  } catch (const std::bad_alloc&) {
    drop_unfinished();
    throw;
  }
}

void JumpIndexes::drop_unfinished() {
  landmarks_ = nullptr;
  if (!has(Part::graph)) graph_ = nullptr;
  if (!has(Part::table)) table_ = nullptr;
  saved_ = 0;
}

void JumpIndexes::note_search(Grid& grid, std::uint64_t expanded, Part last) {
  if (has(last)) return;
  const std::int64_t saving = kSavingPerExpansion * static_cast<std::int64_t>(expanded);
  saved_ += saving;
  if (std::cmp_less(saved_, grid.lattice().cell_count())) return;
  try {
    build(grid, last, JumpPointLandmarks::kCount, {std::min(kLeastSlice + (4 * saving), kMostSlice)});
  } catch (const std::bad_alloc&) {
    // The query has its answer, and the next ones can do without.
    return;
  }
}

}  // namespace wayfront
