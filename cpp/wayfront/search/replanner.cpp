#include "wayfront/search/replanner.hpp"

#include <optional>

#include "wayfront/search/registry.hpp"

namespace wayfront {

Replanner::Replanner(Grid& grid, Cell goal, Unit unit) : grid_(grid), query_{.unit = std::move(unit)} {
  const std::optional<Algorithm> incremental = first_with(kIncremental);
  if (!incremental) refuse(ErrorCode::unsupported, {"This build has no incremental search."});
  query_.options.algorithm = *incremental;
  query_.stops.assign(2, grid.lattice().checked_node_at(goal, "The goal"));
  workspace_.events.recording = false;
  search_ = start_search(grid, query_, workspace_);
}

Route<Cell> Replanner::find_path(Cell from) {
  search_->resume_from(grid_.lattice().checked_node_at(from, "The start"));
  search_->advance();
  return {query_.outcome, cells_of(grid_.lattice(), query_.path)};
}

}  // namespace wayfront
