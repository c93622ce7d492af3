// What the lab needs to tell how much memory a search takes, and to race searches that run outside the core.
#include <emscripten/bind.h>
#include <malloc.h>

#include <memory>
#include <span>

#include "bindings/arrays.hpp"
#include "bindings/request.hpp"
#include "wayfront/indexes/grid.hpp"

namespace wayfront::bindings {
namespace {

double bytes_in_use() { return static_cast<double>(mallinfo().uordblks); }

void release_workspace(std::uintptr_t request) {
  Workspace* const workspace = &Request::at(request).workspace;
  std::destroy_at(workspace);
  std::construct_at(workspace);
}

Uint8Array exits_of(std::uintptr_t address) {
  const Grid& grid = object_at<Grid>(address);
  return Uint8Array(copy_out(std::span(grid.passages().exits(), grid.lattice().cell_count())));
}

}  // namespace

EMSCRIPTEN_BINDINGS(measuring) {
  emscripten::function("bytesInUse", &bytes_in_use);
  emscripten::function("releaseWorkspace", &release_workspace);
  emscripten::function("exitsOf", &exits_of);
}

}  // namespace wayfront::bindings
