// The one description of the algorithms. The build turns it into the `algorithms` export of the npm package, from which
// the menus, the help and the property tests follow.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "wayfront/node.hpp"

namespace wayfront {

enum class Algorithm : std::uint8_t {
  automatic,
  bfs,
  dfs,
  greedy,
  dijkstra,
  astar,
  bucket_astar,
  bidirectional,
  idastar,
  jps,
  jps_plus,
  jps_alt,
  astar_gb,
  jps_gb,
  alt,
  hpa,
  theta,
  polyanya,
  dstar_lite,
};

enum class SpaceKind : std::uint8_t { square, hex, triangle, graph, navmesh };
inline constexpr std::array kSpaceNames{"square", "hex", "triangle", "graph", "navmesh"};

// When an algorithm finds the cheapest path.
enum class Optimality : std::uint8_t { always, admissible, equal_costs, never };
inline constexpr std::array kOptimalityNames{"always", "admissible", "equal-costs", "never"};

// Whether an algorithm has a table, and whether it builds that by itself when it is first needed.
enum class Preparing : std::uint8_t { none, optional, required };
inline constexpr std::array kPreparingNames{"none", "optional", "required"};

inline constexpr std::array kOptionNames{"heuristic", "weight", "openList", "tieBreak"};

// Sets of spaces and of options: a bit for each of the names above.
inline constexpr unsigned kSquares = 1U << static_cast<unsigned>(SpaceKind::square);
inline constexpr unsigned kGrids = 0b00111;
inline constexpr unsigned kGraphs = 1U << static_cast<unsigned>(SpaceKind::graph);
inline constexpr unsigned kMeshes = 1U << static_cast<unsigned>(SpaceKind::navmesh);
inline constexpr unsigned kEverySpace = kGrids | kGraphs | kMeshes;
inline constexpr unsigned kHeuristicOption = 0b0001;
inline constexpr unsigned kWeightOption = 0b0010;
inline constexpr unsigned kOrderOptions = 0b1100;
inline constexpr unsigned kEveryOption = kHeuristicOption | kWeightOption | kOrderOptions;

// How an algorithm begins a leg on a grid: each is a file in `search/`.
struct GridTask;
template <class Place>
class Leg;
using GridStart = Leg<NodeId>&(const GridTask&);
GridStart start_textbook_leg, start_bucket_leg, start_jump_leg, start_landmark_leg, start_hierarchical_leg,
    start_any_angle_leg;

struct CatalogueEntry {
  std::string_view id;
  std::string_view name;
  std::string_view summary;
  unsigned spaces = kEverySpace;
  // A plain grid has equal costs, and no links, thin walls or one-way cells.
  bool plain_only = false;
  Optimality optimal = Optimality::admissible;
  // The options that have an effect. The rest are ignored.
  unsigned options = kEveryOption;
  Preparing preparation = Preparing::none;
  GridStart* on_grids = start_textbook_leg;
};

// In the order of `Algorithm`.
inline constexpr std::array kCatalogue{
    CatalogueEntry{.id = "auto", .name = "Automatic", .summary = "Picks a fast exact search that fits the map."},
    CatalogueEntry{.id = "bfs",
                   .name = "Breadth-first",
                   .summary = "Spreads out one move at a time, and finds the path with the fewest moves.",
                   .optimal = Optimality::equal_costs,
                   .options = 0},
    CatalogueEntry{.id = "dfs",
                   .name = "Depth-first",
                   .summary = "Always goes on from the newest node, and turns back only at a dead end.",
                   .optimal = Optimality::never,
                   .options = 0},
    CatalogueEntry{.id = "greedy",
                   .name = "Greedy best-first",
                   .summary = "Heads for whatever looks nearest to the goal, and ignores the cost so far.",
                   .optimal = Optimality::never,
                   .options = kHeuristicOption | kOrderOptions},
    CatalogueEntry{.id = "dijkstra",
                   .name = "Dijkstra",
                   .summary = "Takes the cheapest node so far, and so spreads out evenly in every direction.",
                   .optimal = Optimality::always,
                   .options = kOrderOptions},
    CatalogueEntry{
        .id = "astar", .name = "A*", .summary = "Takes the node with the least cost so far plus estimated cost left."},
    CatalogueEntry{.id = "bucket-astar",
                   .name = "Bucket A*",
                   .summary = "A* that files nodes in buckets, unsorted, and skips moves that no cheapest path needs.",
                   .spaces = kGrids,
                   .on_grids = start_bucket_leg},
    CatalogueEntry{.id = "bidirectional",
                   .name = "Bidirectional A*",
                   .summary = "Searches from both ends until no cheaper meeting is possible.",
                   .spaces = kGrids | kGraphs},
    CatalogueEntry{.id = "idastar",
                   .name = "IDA*",
                   .summary = "Searches depth-first up to a cost bound, then raises the bound and starts again.",
                   .spaces = kGrids | kGraphs,
                   .options = kHeuristicOption | kWeightOption},
    CatalogueEntry{.id = "jps",
                   .name = "Jump point search",
                   .summary = "A* that leaps over open ground, and stops only where a wall makes a turn worthwhile.",
                   .spaces = kSquares,
                   .plain_only = true,
                   .on_grids = start_jump_leg},
    CatalogueEntry{.id = "jps+",
                   .name = "JPS+",
                   .summary = "Jump point search that looks its jumps up in a table, and stops only at corners.",
                   .spaces = kSquares,
                   .plain_only = true,
                   .preparation = Preparing::optional,
                   .on_grids = start_jump_leg},
    CatalogueEntry{.id = "jps+alt",
                   .name = "JPS+ with landmarks",
                   .summary = "JPS+ that estimates from true distances to a few landmarks, and so knows about walls.",
                   .spaces = kSquares,
                   .plain_only = true,
                   .optimal = Optimality::always,
                   .options = 0,
                   .preparation = Preparing::optional,
                   .on_grids = start_jump_leg},
    CatalogueEntry{.id = "astar+gb",
                   .name = "A* with goal bounds",
                   .summary = "A* that makes a move only if the goal is in the box of places that it is best for.",
                   .spaces = kGrids | kGraphs,
                   .preparation = Preparing::required},
    CatalogueEntry{.id = "jps+gb",
                   .name = "JPS+ with goal bounds",
                   .summary = "JPS+ that makes a jump only if the goal is in the box of places that it is best for.",
                   .spaces = kSquares,
                   .plain_only = true,
                   .preparation = Preparing::required,
                   .on_grids = start_jump_leg},
    CatalogueEntry{.id = "alt",
                   .name = "A* with landmarks",
                   .summary = "A* that estimates from true distances to a few landmarks, and so knows about walls.",
                   .spaces = kGrids | kGraphs,
                   .options = kWeightOption | kOrderOptions,
                   .preparation = Preparing::required,
                   .on_grids = start_landmark_leg},
    CatalogueEntry{.id = "hpa",
                   .name = "Hierarchical A*",
                   .summary = "Plans from door to door between clusters, then searches a narrow band along that route.",
                   .spaces = kGrids,
                   .optimal = Optimality::never,
                   .options = 0,
                   .preparation = Preparing::optional,
                   .on_grids = start_hierarchical_leg},
    CatalogueEntry{.id = "theta",
                   .name = "Theta*",
                   .summary = "A* that joins a cell straight to an earlier one in sight, so paths take any angle.",
                   .spaces = kSquares,
                   .optimal = Optimality::never,
                   .options = kWeightOption | kOrderOptions,
                   .on_grids = start_any_angle_leg},
    CatalogueEntry{.id = "polyanya",
                   .name = "Polyanya",
                   .summary = "A* that sweeps lines of sight across a mesh, and bends only at the corners of walls.",
                   .spaces = kMeshes,
                   .options = kWeightOption | kOrderOptions},
    CatalogueEntry{.id = "dstar-lite",
                   .name = "D* Lite",
                   .summary = "Searches back from the goal, and after an edit mends only the costs that have changed.",
                   .spaces = kGrids,
                   .optimal = Optimality::always,
                   .options = 0},
};

constexpr const CatalogueEntry& describe(Algorithm algorithm) {
  return kCatalogue.at(static_cast<std::size_t>(algorithm));
}

// What decides which algorithms fit a map.
struct MapTraits {
  SpaceKind kind;
  bool plain = false;
};

bool fits(Algorithm algorithm, MapTraits map);

// Throws an error that names the algorithms that do fit.
void check_fit(Algorithm algorithm, MapTraits map);

}  // namespace wayfront
