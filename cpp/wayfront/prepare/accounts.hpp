#pragma once

#include <algorithm>
#include <cstdint>

#include "wayfront/space/lattice.hpp"

namespace wayfront {

// Decides when `auto` builds a table: once the queries so far would have paid for it. The money is the time to work out
// one entry of the jump table, and prices come from counts, so the clock plays no part.
class Accounts {
 public:
  // A search that expanded so many nodes was, or would have been, quicker with the tables.
  void pay_in(const Lattice& lattice, std::uint64_t expanded) {
    const double saving = kSavingPerExpansion * static_cast<double>(expanded);
    graph_ += saving;
    table_ = std::min(table_ + saving, price_of_table(lattice));
  }

  // Only a table that exists can be overdrawn, and it is then left stale.
  void draw_for_edit(const Lattice& lattice, bool has_table) {
    // Until one has been mended, an edit is taken to reach a few times across the map.
    if (work_per_edit_ == 0) work_per_edit_ = 4.0 * (lattice.width() + lattice.height());
    table_ = std::max(table_ - work_per_edit_, has_table ? -price_of_table(lattice) : 0);
  }
  void note_mending(double work_per_edit) { work_per_edit_ += (work_per_edit - work_per_edit_) / 8; }

  [[nodiscard]] bool covers_table(const Lattice& lattice, bool has_table) const {
    return table_ >= (has_table ? 0 : price_of_table(lattice));
  }
  [[nodiscard]] bool covers_graph(const Lattice& lattice) const { return graph_ >= 2 * price_of_table(lattice); }

  // Draws the price of one landmark, if there is that much.
  bool buy_flood(const Lattice& lattice, std::uint32_t turns) {
    const double price = (kFloodPerCell * lattice.cell_count()) + (kFloodPerTurn * turns);
    if (graph_ < price) return false;
    graph_ -= price;
    return true;
  }

  void empty_for_table() { table_ = 0; }
  void empty_for_graph() { graph_ = 0; }

 private:
  // Measured on game maps.
  static constexpr double kSavingPerExpansion = 5;
  static constexpr double kTablePerCell = 3;
  static constexpr double kFloodPerCell = 0.5;
  static constexpr double kFloodPerTurn = 16;

  static double price_of_table(const Lattice& lattice) { return kTablePerCell * lattice.cell_count(); }

  // For the jump table, and for the graph of turns with its landmarks.
  double table_ = 0;
  double graph_ = 0;
  double work_per_edit_ = 0;
};

}  // namespace wayfront
