#include "wayfront/prepare/grid_tables.hpp"

#include <new>

#include "wayfront/space/grid.hpp"

namespace wayfront {
namespace {

// On a larger map, noise has more turns than a graph may.
constexpr std::uint32_t kMostNoisyCells = 1U << 20U;
// Turns to the east or the west. Walls scattered over a twentieth of a map make about this many.
constexpr double kMostTurnsPerCell = 0.15;
// With an edit waiting for every so many cells, building anew is quicker than mending.
constexpr std::uint32_t kCellsPerEdit = 128;

}  // namespace

const Pruning& GridTables::pruning(const Lattice& lattice, Pruning::Rule rule) {
  auto& table = pruning_[static_cast<std::size_t>(rule)];
  if (!table) table = std::make_unique<Pruning>(lattice, rule);
  return *table;
}

const Levels& GridTables::levels(const Passages& passages, const Terrain& terrain) {
  if (!levels_) levels_ = std::make_unique<Levels>(passages, terrain);
  return *levels_;
}

const JumpStops& GridTables::jump_stops(const Passages& passages) {
  if (!jump_stops_) jump_stops_ = std::make_unique<JumpStops>(plain_squares(passages));
  return *jump_stops_;
}

const JumpTable& GridTables::jump_table(const Passages& passages) {
  if (!jump_table_) {
    jump_table_ = std::make_unique<JumpTable>(plain_squares(passages));
    accounts.empty_for_table();
  } else if (const std::size_t edits = jump_table_->edit_count(); edits > 0) {
    // Set aside, so that running out of memory leaves no half-mended table.
    std::unique_ptr<JumpTable> table = std::move(jump_table_);
    const double work = static_cast<double>(table->mend(plain_squares(passages))) / static_cast<double>(edits);
    accounts.note_mending(work);
    jump_table_ = std::move(table);
  }
  return *jump_table_;
}

const TurnGraph* GridTables::turn_graph(const Passages& passages) {
  if (!turn_graph_) {
    accounts.empty_for_graph();
    std::vector<JumpEnd> room;
    turn_graph_ = std::make_unique<TurnGraph>(Jumps(plain_squares(passages), jump_table(passages), room));
  }
  return turn_graph_->is_complete() ? turn_graph_.get() : nullptr;
}

const TurnLandmarks& GridTables::turn_landmarks(Grid& grid, std::size_t wanted) {
  while (!turn_landmarks_.is_complete() && turn_landmarks_.places().size() < wanted) {
    turn_graph(grid.passages());
    turn_landmarks_.add_one(grid, *turn_graph_);
  }
  return turn_landmarks_;
}

void GridTables::spend_on_landmarks(Grid& grid) {
  const Lattice& lattice = grid.lattice();
  if (turn_landmarks_.is_complete() || !can_afford_turn_graph(lattice)) return;
  if (lattice.cell_count() > kMostNoisyCells && is_noisy(grid.passages())) return;
  try {
    const TurnGraph* const graph = turn_graph(grid.passages());
    if (graph == nullptr || !accounts.buy_flood(lattice, graph->id_count() / 2)) return;
    turn_landmarks(grid, turn_landmarks_.places().size() + 1);
  } catch (const std::bad_alloc&) {
    // The query has its answer, and the next ones can do without.
    accounts.empty_for_graph();
  }
}

void GridTables::forget_turns() {
  accounts.empty_for_graph();
  if (!turn_graph_) return;
  turn_graph_.reset();
  turn_landmarks_ = {};
}

bool GridTables::is_noisy(const Passages& passages) {
  // Without diagonals every cell is a turn to the north and to the south, and only the other turns tell.
  const JumpStops& stops = jump_stops(passages);
  return stops.sideways_turn_count() > kMostTurnsPerCell * passages.lattice().cell_count();
}

bool GridTables::can_afford_jump_table(const Lattice& lattice) const {
  return has_fresh_jump_table() || accounts.covers_table(lattice, jump_table_ != nullptr);
}

bool GridTables::can_afford_turn_graph(const Lattice& lattice) const {
  return turn_graph_ || accounts.covers_graph(lattice);
}

void GridTables::exits_changed(const Passages& passages, const Terrain& terrain, Cell cell) {
  const Lattice& lattice = passages.lattice();
  shelf.clear();
  journal.note(lattice.node_at(cell));
  clearance.mend(passages, cell);
  regions.invalidate(lattice, lattice.around(cell, 1));
  clusters.invalidate(lattice, lattice.around(cell, 1));
  if (levels_) levels_->mend(passages, terrain, cell);
  if (jump_stops_) jump_stops_->mend(plain_squares(passages), cell);

  forget_turns();
  accounts.draw_for_edit(lattice, jump_table_ != nullptr);
  if (std::unique_ptr<JumpTable> table = std::move(jump_table_)) {
    table->note_edit(cell);
    if (table->edit_count() <= 8 + (lattice.cell_count() / kCellsPerEdit)) jump_table_ = std::move(table);
  }
}

void GridTables::cost_changed(const Passages& passages, const Terrain& terrain, Cell cell) {
  shelf.clear();
  journal.note(passages.lattice().node_at(cell));
  clusters.invalidate(passages.lattice(), {cell, cell});
  if (levels_) levels_->mend(passages, terrain, cell);
}

void GridTables::link_changed(const Lattice& lattice, const Link& link) {
  shelf.clear();
  journal.tear();
  regions.invalidate_links();
  for (const NodeId end : {link.from, link.to}) clusters.invalidate(lattice, lattice.around(lattice.cell_of(end), 0));
}

void GridTables::walls_replaced(const Lattice& lattice) {
  costs_replaced(lattice);
  clearance.forget();
  regions.invalidate(lattice, lattice.whole());
  jump_stops_.reset();
  jump_table_.reset();
  forget_turns();
  accounts.empty_for_table();
}

void GridTables::costs_replaced(const Lattice& lattice) {
  shelf.clear();
  journal.tear();
  clusters.invalidate(lattice, lattice.whole());
  levels_.reset();
}

}  // namespace wayfront
