#pragma once

#include <memory>

#include "wayfront/error.hpp"
#include "wayfront/loop/workspace.hpp"
#include "wayfront/maps/navmesh/navmesh.hpp"
#include "wayfront/query.hpp"
#include "wayfront/search/search.hpp"

namespace wayfront {

// The path is its corner points. A stop's `z` may be `kAnyHeight`.
void find_path(const NavMesh& mesh, Query<MeshPoint>& query, Workspace& workspace);

// The same search, to be advanced step by step.
std::unique_ptr<Search<MeshPoint>> start_search(const NavMesh& mesh, Query<MeshPoint>& query, Workspace& workspace);

}  // namespace wayfront
