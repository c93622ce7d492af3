#pragma once

#include <memory>
#include <utility>

#include "wayfront/search/grid_search.hpp"

namespace wayfront {

// Finds paths to one goal again and again. It follows the grid's edits, and each query repairs only what they have
// changed. The grid must outlive it.
class Replanner {
 public:
  Replanner(Grid& grid, Cell goal, Unit unit = {});
  Replanner(const Replanner&) = delete;
  Replanner& operator=(const Replanner&) = delete;
  ~Replanner() = default;

  // The cheapest path on the grid as it now is. Its `stats` count only this query's work.
  Route<Cell> find_path(Cell from);

 private:
  Grid& grid_;
  Query<NodeId> query_;
  SteppedWorkspace workspace_;
  std::unique_ptr<Search<NodeId>> search_;
};

}  // namespace wayfront
