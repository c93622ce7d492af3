#pragma once

#include <algorithm>
#include <cstdint>

#include "wayfront/indexes/grid.hpp"

namespace wayfront {

// Decides when a table for jump point search is built: once the queries so far would have saved as much work as that
// takes. Work is counted in entries of the jump table, and never by the clock.
class BuildPolicy {
 public:
  explicit BuildPolicy(const GridMap& grid);

  // An edit uses up the work of repairing the jump table, and all that was saved for the graph.
  bool update(Grid& grid, Edits edits);

  // A search that expanded so many nodes was, or would have been, quicker with the tables.
  void note_search(std::uint64_t expanded);
  void note_repair(double work_per_edit) { work_per_edit_ += (work_per_edit - work_per_edit_) / 8; }
  void note_table_built() { saved_for_table_ = 0; }
  void note_graph_built() { saved_for_graph_ = 0; }

  [[nodiscard]] bool allows_table(bool only_needs_repair) const {
    return saved_for_table_ >= (only_needs_repair ? 0 : table_work_);
  }
  [[nodiscard]] bool allows_graph() const { return saved_for_graph_ >= 2 * table_work_; }
  // If so, its work is used up.
  bool allows_landmark(std::uint32_t cell_count, std::uint32_t jump_point_count);

 private:
  double table_work_;
  double work_per_edit_;
  double saved_for_table_ = 0;
  // For the jump point graph and its landmarks.
  double saved_for_graph_ = 0;
};

}  // namespace wayfront
