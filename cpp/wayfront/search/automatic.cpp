#include "wayfront/search/automatic.hpp"

#include <optional>

#include "wayfront/algorithms/jps/build_policy.hpp"
#include "wayfront/algorithms/jps/jump_indexes.hpp"
#include "wayfront/error.hpp"
#include "wayfront/search/build.hpp"
#include "wayfront/search/registry.hpp"

namespace wayfront {
namespace {

bool suits_landmarks(const Options& options) {
  return !options.heuristic && options.weight == 1 && !options.open_list && !options.tie_break;
}

// None for `auto` without constraints.
std::optional<Algorithm> named_or_stand_in(Algorithm asked, Features constraints, const PreparedTables* tables) {
  if (asked == Algorithm::automatic) return constraints == 0 ? std::nullopt : std::optional(Algorithm::astar);
  const Traits traits = traits_of(asked);
  if ((constraints & ~traits.features) != 0) return Algorithm::astar;
  if (tables == nullptr || traits.preparation != Preparing::required || tables->find(asked) != nullptr) return asked;
  // An edit has thrown its table away.
  if (tables->once_held(asked)) return traits.has_any(kJumps) ? Algorithm::jps_plus : Algorithm::astar;
  const char* const id = id_of(asked);
  refuse(ErrorCode::not_prepared, {id, " needs a table. First `await map.prepare('", id, "')`, or load one."});
}

// Of those that fit every grid and graph.
Algorithm fastest_prepared(const Options& options, const PreparedTables* tables, Algorithm otherwise) {
  if (tables == nullptr) return otherwise;
  if (tables->find(Algorithm::astar_gb) != nullptr) return Algorithm::astar_gb;
  return tables->find(Algorithm::alt) != nullptr && !options.heuristic ? Algorithm::alt : otherwise;
}

}  // namespace

const Descriptor kAutomatic{
    .id = "auto",
    .name = "Automatic",
    .summary = "Picks a fast exact search that fits the map.",
    .traits = {.features = kUnits | kGoalSets | kFewestTurns},
};

Algorithm choose_algorithm(Grid& grid, const Options& options, Features constraints) {
  const PreparedTables* const tables = kHasTables ? &grid.index<PreparedTables>() : nullptr;
  if (const auto named = named_or_stand_in(options.algorithm, constraints, tables)) return *named;
  if (grid.is_plain_squares()) {
    if (kHasTables && tables->find(Algorithm::jps_gb) != nullptr) return Algorithm::jps_gb;
    if (kHasTables && grid.index<JumpPointLandmarks>().exist() && suits_landmarks(options)) return Algorithm::jps_alt;
    if (!is_noisy(grid)) return kHasTables && is_jump_table_due(grid) ? Algorithm::jps_plus : Algorithm::jps;
  }
  return fastest_prepared(options, tables, Algorithm::bucket_astar);
}

Algorithm choose_algorithm(Graph& graph, const Options& options, Features constraints) {
  const PreparedTables* const tables = &graph.index<PreparedTables>();
  return named_or_stand_in(options.algorithm, constraints, tables)
      .value_or(fastest_prepared(options, tables, Algorithm::astar));
}

Algorithm choose_algorithm(const NavMesh& /*mesh*/, const Options& options, Features /*constraints*/) {
  return options.algorithm == Algorithm::automatic ? Algorithm::polyanya : options.algorithm;
}

void note_search(Grid& grid, const Options& options, const Outcome& outcome) {
  if (!kHasTables) return;
  const bool builds =
      options.algorithm == Algorithm::automatic && outcome.algorithm != Algorithm::jps_gb && grid.is_plain_squares();
  if (builds || outcome.algorithm == Algorithm::jps || outcome.algorithm == Algorithm::jps_plus) {
    grid.index<BuildPolicy>().note_search(outcome.stats.expanded);
  }
  if (builds && suits_landmarks(options)) add_landmark_if_due(grid);
}

}  // namespace wayfront
