#include "bindings/stepped_search.hpp"

#include <emscripten/emscripten.h>

#include <array>
#include <span>

#include "bindings/exchange.hpp"

namespace wayfront::bindings {
namespace {

// The workspaces of finished searches, ready for the next: a dense one, and then paged ones. Any beyond these are
// freed.
[[clang::no_destroy]] std::array<std::unique_ptr<Workspace>, 5> all_spares;

std::span<std::unique_ptr<Workspace>> spares(bool dense) {
  return dense ? std::span(all_spares).first(1) : std::span(all_spares).subspan(1);
}

// `kNoNode` reads as -1.
void give_signed(const std::vector<NodeId>& nodes) {
  give(std::span(reinterpret_cast<const std::int32_t*>(nodes.data()), nodes.size()));
}

}  // namespace

Workspace& SteppedSearch::workspace() {
  if (workspace_) return *workspace_;
  for (std::unique_ptr<Workspace>& spare : spares(is_scheduled_)) {
    if (!workspace_) workspace_.swap(spare);
  }
  if (!workspace_) workspace_ = std::make_unique<Workspace>(is_scheduled_ ? Layout::dense : Layout::paged);
  workspace_->events.clear();
  workspace_->events.recording = !is_scheduled_;
  return *workspace_;
}

SteppedSearch::~SteppedSearch() {
  for (std::unique_ptr<Workspace>& spare : spares(is_scheduled_)) {
    if (!spare) spare.swap(workspace_);
  }
}

void SteppedSearch::step(double expansions) {
  EventLog& log = workspace().events;
  log.recording = true;
  advance(to_budget(expansions));
  give(log.kind);
  give_signed(log.node);
  give_signed(log.parent);
  give(log.g);
  give(log.h);
  give(log.side);
  if (!log.intervals.empty()) give(log.intervals);
  log.clear();
}

double SteppedSearch::run(double expansions) {
  workspace().events.recording = false;
  return static_cast<double>(advance(to_budget(expansions)));
}

extern "C" {

EMSCRIPTEN_KEEPALIVE void search_step(SteppedSearch& search, double expansions) { search.step(expansions); }
EMSCRIPTEN_KEEPALIVE double search_run(SteppedSearch& search, double expansions) { return search.run(expansions); }
EMSCRIPTEN_KEEPALIVE double search_bytes(SteppedSearch& search) { return search.bytes(); }
EMSCRIPTEN_KEEPALIVE void search_resume(SteppedSearch& search, NodeId start) { search.resume_from(start); }
// 0 until it is done.
EMSCRIPTEN_KEEPALIVE std::uintptr_t search_answer(SteppedSearch& search) { return search.done() ? search.answer() : 0; }
EMSCRIPTEN_KEEPALIVE void search_delete(SteppedSearch* search) { delete search; }
}

}  // namespace wayfront::bindings
