// Which algorithm runs: the one asked for, what `auto` means on this map, or one that stands in.
#pragma once

#include "wayfront/indexes/graph.hpp"
#include "wayfront/indexes/grid.hpp"
#include "wayfront/maps/navmesh/navmesh.hpp"
#include "wayfront/policies/grid/grid_filter.hpp"
#include "wayfront/policies/traits.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// `constraints` are those of the query. Throws if the algorithm needs a table, and never had one.
Algorithm choose_algorithm(const GridFilter& filter, const Query<NodeId>& query, Features constraints);
Algorithm choose_algorithm(Graph& graph, const Options& options, Features constraints);
Algorithm choose_algorithm(const NavMesh& mesh, const Options& options, Features constraints);

// These two throw as that would. A unit with costs of its own may find a grid plain, so it is never refused for that.
void check_fit(Grid& grid, const Query<NodeId>& query);
void check_prepared(Grid& grid, const Query<NodeId>& query);

// Whether `jps`, `jps+` and `jps+alt` would all give the same path.
bool has_usual_options(const Options& options);

// Whether a search would be quicker on this grid itself than on a copy, which would lack its tables.
bool has_tables(Grid& grid);

// After a search that had no overlay: builds a slice of any index that would have made it quicker.
void note_search(Grid& grid, const Options& options, const Outcome& outcome);

}  // namespace wayfront
