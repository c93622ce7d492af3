#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/base/undo_log.hpp"
#include "wayfront/indexes/byte_costs.hpp"
#include "wayfront/indexes/grid.hpp"
#include "wayfront/indexes/jump_stops.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// One query's obstacles, penalties and goals, written over a derived grid and its indexes. It logs no edit, and takes
// time only for the cells that it covers. It stays until it is removed, so a search in slices need not write it again.
class Overlay {
 public:
  Overlay(Grid& grid, Passages& passages, Terrain& terrain) : grid_(grid), passages_(passages), terrain_(terrain) {}

  // It changes with each removal, so a query can tell whether what it wrote is still there.
  [[nodiscard]] std::uint64_t serial() const { return serial_; }
  void remove();

  // Comes first if the grid is to be searched: an index that was made under an overlay would keep it.
  void update_indexes(bool has_penalties);

  void add_walls(Area area);
  void add_penalties(std::span<const Penalty> penalties);
  void add_goals(std::span<const NodeId> goals);

 private:
  Grid& grid_;
  Passages& passages_;
  Terrain& terrain_;
  // Null unless a search may read them.
  JumpStops* stops_ = nullptr;
  ByteCosts* bytes_ = nullptr;
  UndoLog log_;
  std::vector<double> penalties_;
  std::vector<NodeId> penalised_;
  std::uint64_t serial_ = 1;
};

}  // namespace wayfront
