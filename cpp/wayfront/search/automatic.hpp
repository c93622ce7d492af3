// Which algorithm runs: the one asked for, what `auto` means on this map, or one that stands in.
#pragma once

#include "wayfront/indexes/graph.hpp"
#include "wayfront/indexes/grid.hpp"
#include "wayfront/maps/navmesh/navmesh.hpp"
#include "wayfront/policies/traits.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// `constraints` are those of the query. Throws if the algorithm needs a table, and never had one.
Algorithm choose_algorithm(Grid& grid, const Options& options, Features constraints);
Algorithm choose_algorithm(Graph& graph, const Options& options, Features constraints);
Algorithm choose_algorithm(const NavMesh& mesh, const Options& options, Features constraints);

// After a search without constraints: tells the build policy, and builds what is then due.
void note_search(Grid& grid, const Options& options, const Outcome& outcome);

}  // namespace wayfront
