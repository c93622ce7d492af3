#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "wayfront/prepare/accounts.hpp"
#include "wayfront/prepare/clearance.hpp"
#include "wayfront/prepare/clusters.hpp"
#include "wayfront/prepare/journal.hpp"
#include "wayfront/prepare/jump_stops.hpp"
#include "wayfront/prepare/jump_table.hpp"
#include "wayfront/prepare/levels.hpp"
#include "wayfront/prepare/regions.hpp"
#include "wayfront/prepare/table.hpp"
#include "wayfront/prepare/turn_graph.hpp"
#include "wayfront/prepare/turn_landmarks.hpp"

namespace wayfront {

// All that is worked out from a grid ahead of its queries. Except for the shelf, each part is built when it is first
// asked for. An edit mends it, or throws it away.
class GridTables {
 public:
  Regions regions;
  Clusters clusters;
  Clearance clearance;
  Journal journal;
  Shelf shelf;
  Accounts accounts;

  const Pruning& pruning(const Lattice& lattice, Pruning::Rule rule);
  const Levels& levels(const Passages& passages, const Terrain& terrain);
  // These six are for a plain square grid.
  PlainSquares plain_squares(const Passages& passages) {
    return {passages, pruning(passages.lattice(), Pruning::Rule::two_steps)};
  }
  const JumpStops& jump_stops(const Passages& passages);
  const JumpTable& jump_table(const Passages& passages);
  // Null if it would be too large. An edit throws it away.
  const TurnGraph* turn_graph(const Passages& passages);
  // They go with the graph. It adds to them until there are `wanted`.
  const TurnLandmarks& turn_landmarks(Grid& grid, std::size_t wanted = TurnLandmarks::kCount);
  // Whether there are so many turns that jumps are too short to pay.
  bool is_noisy(const Passages& passages);

  [[nodiscard]] bool has_fresh_jump_table() const { return jump_table_ && jump_table_->edit_count() == 0; }
  [[nodiscard]] bool has_tried_turn_graph() const { return turn_graph_ != nullptr; }
  [[nodiscard]] const TurnLandmarks& landmarks_so_far() const { return turn_landmarks_; }
  // Whether the jump table is there, or the queries so far would have paid for building or mending it.
  [[nodiscard]] bool can_afford_jump_table(const Lattice& lattice) const;
  // The same for the graph of turns, and the queries since the last edit.
  [[nodiscard]] bool can_afford_turn_graph(const Lattice& lattice) const;
  // Builds the graph, or one more of its landmarks, if the queries have paid for that and there is memory for it.
  void spend_on_landmarks(Grid& grid);

  // A wall, a thin wall or an arrow has changed here.
  void exits_changed(const Passages& passages, const Terrain& terrain, Cell cell);
  void cost_changed(const Passages& passages, const Terrain& terrain, Cell cell);
  void link_changed(const Lattice& lattice, const Link& link);
  void walls_replaced(const Lattice& lattice);
  void costs_replaced(const Lattice& lattice);

 private:
  void forget_turns();

  std::array<std::unique_ptr<Pruning>, 3> pruning_;
  std::unique_ptr<Levels> levels_;
  std::unique_ptr<JumpStops> jump_stops_;
  std::unique_ptr<JumpTable> jump_table_;
  std::unique_ptr<TurnGraph> turn_graph_;
  TurnLandmarks turn_landmarks_;
};

}  // namespace wayfront
