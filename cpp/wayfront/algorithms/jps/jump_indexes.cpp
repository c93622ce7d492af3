#include "wayfront/algorithms/jps/jump_indexes.hpp"

#include <new>

#include "wayfront/algorithms/jps/build_policy.hpp"
#include "wayfront/indexes/jump_stops.hpp"

namespace wayfront {
namespace {

// On a larger map, noise has more jump points than a graph may.
constexpr std::uint32_t kMostNoisyCells = 1U << 20U;
// For jumps to the east or the west. Walls scattered over a twentieth of a map make about this many.
constexpr double kMostJumpPointsPerCell = 0.15;

}  // namespace

const JumpTable& jump_table(Grid& grid) {
  auto* const table = grid.find_index<JumpTable>();
  if (table == nullptr) {
    grid.index<BuildPolicy>().note_table_built();
    return grid.index<JumpTable>();
  }
  if (const auto edits = static_cast<double>(table->edit_count()); edits > 0) {
    try {
      grid.index<BuildPolicy>().note_repair(static_cast<double>(table->repair(PlainSquares(grid))) / edits);
    } catch (const std::bad_alloc&) {
      grid.drop_index<JumpTable>();
      throw;
    }
  }
  return *table;
}

const JumpPointGraph* jump_point_graph(Grid& grid) {
  const JumpPointGraph* graph = grid.find_index<JumpPointGraph>();
  if (graph == nullptr) {
    grid.index<BuildPolicy>().note_graph_built();
    graph = &grid.index<JumpPointGraph>();
  }
  return graph->is_complete() ? graph : nullptr;
}

const JumpPointLandmarks& jump_point_landmarks(Grid& grid, std::size_t wanted) {
  auto& landmarks = grid.index<JumpPointLandmarks>();
  while (!landmarks.is_complete() && landmarks.places().size() < wanted) {
    jump_point_graph(grid);
    landmarks.add_one(grid, grid.index<JumpPointGraph>());
  }
  return landmarks;
}

bool is_noisy(Grid& grid) {
  // Without diagonals every cell is a jump point to the north and to the south, and only the others tell.
  return grid.index<JumpStops>().sideways_jump_point_count() > kMostJumpPointsPerCell * grid.lattice().cell_count();
}

bool is_jump_table_due(Grid& grid) {
  const JumpTable* const table = grid.find_index<JumpTable>();
  return (table != nullptr && table->edit_count() == 0) || grid.index<BuildPolicy>().allows_table(table != nullptr);
}

bool is_jump_point_graph_due(Grid& grid) {
  return grid.find_index<JumpPointGraph>() != nullptr || grid.index<BuildPolicy>().allows_graph();
}

void add_landmark_if_due(Grid& grid) {
  const std::uint32_t cell_count = grid.lattice().cell_count();
  const auto& landmarks = grid.index<JumpPointLandmarks>();
  if (landmarks.is_complete() || !is_jump_point_graph_due(grid) || (cell_count > kMostNoisyCells && is_noisy(grid)))
    return;
  auto& policy = grid.index<BuildPolicy>();
  try {
    const JumpPointGraph* const graph = jump_point_graph(grid);
    if (graph == nullptr || !policy.allows_landmark(cell_count, graph->id_count() / 2)) return;
    jump_point_landmarks(grid, landmarks.places().size() + 1);
  } catch (const std::bad_alloc&) {
    // The query has its answer, and the next ones can do without.
    policy.note_graph_built();
  }
}

}  // namespace wayfront
