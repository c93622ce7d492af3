#pragma once

#include <cstdint>
#include <memory>

#include "wayfront/queries/attempts.hpp"
#include "wayfront/search/grid_search.hpp"

namespace wayfront {

// Throws for a query that can never be answered, without the work of deriving its unit's grid.
void check_query(Grid& grid, const Query<NodeId>& query);

// A search in slices, between which the grid may be edited. It ends with a path that can be walked on the grid as it
// then is, or with a true "no path". A call may do a slice of the work of deriving a grid, and expand nothing.
//
// It searches a snapshot, and then holds its answer to the edits that have been made since. A path that can still be
// walked stands, and stays optimal unless an edit could have made another cheaper. For one that cannot, it searches
// again. If that path is cut too, it searches only for a detour round each cut.
class ScheduledSearch final : public Search<NodeId> {
 public:
  ScheduledSearch(Grid& grid, Query<NodeId>& query, Workspace& workspace)
      : grid_(grid), query_(query), workspace_(workspace), attempts_(grid) {}

  // Begins with the outcome and the path of cells that the query holds, which were found on that version of the grid.
  // Unless it `may_search`, it throws `map_changed` if they no longer stand.
  void adopt(std::uint64_t version, bool may_search);

  [[nodiscard]] bool done() const override { return done_; }
  [[nodiscard]] std::uint64_t expanded() const override {
    return stats_.expanded + (search_ ? search_->expanded() : 0);
  }

 private:
  // The moves of the path from one place up to another cannot be made. Those before `first` are an escape.
  struct Cut {
    std::size_t first = 0;
    std::size_t from = 0;
    std::size_t to = 0;
  };

  void advance_by(std::uint64_t budget) override;
  void begin();
  void take_answer();
  void splice();
  bool review();

  Grid& grid_;
  Query<NodeId>& query_;
  Workspace& workspace_;
  Attempts attempts_;
  // The whole query with a path of cells, or a detour.
  Query<NodeId> part_;
  std::unique_ptr<Search<NodeId>> search_;
  // Of the grid, when the whole query was last begun, and when any search was.
  std::uint64_t version_ = 0;
  std::uint64_t begun_at_ = 0;
  Stats stats_;
  Cut cut_;
  bool has_answer_ = false;
  bool may_search_ = true;
  bool done_ = false;
};

}  // namespace wayfront
