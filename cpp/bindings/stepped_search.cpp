#include "bindings/stepped_search.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "bindings/arrays.hpp"

namespace wayfront::bindings {
namespace {

// The workspaces of finished searches, ready for the next. Any beyond these are freed.
[[clang::no_destroy]] std::array<std::unique_ptr<SteppedWorkspace>, 4> spares;

// `kNoNode` reads as -1.
emscripten::val copy_out_signed(const std::vector<NodeId>& nodes) {
  return copy_out(std::span(reinterpret_cast<const std::int32_t*>(nodes.data()), nodes.size()));
}

}  // namespace

SteppedSearch::SteppedSearch() {
  const auto spare = std::ranges::find_if(spares, [](const auto& workspace) { return workspace != nullptr; });
  workspace_ = spare == spares.end() ? std::make_unique<SteppedWorkspace>() : std::move(*spare);
  workspace_->events.clear();
  workspace_->events.recording = true;
}

SteppedSearch::~SteppedSearch() {
  const auto vacancy = std::ranges::find_if(spares, [](const auto& workspace) { return workspace == nullptr; });
  if (vacancy != spares.end()) *vacancy = std::move(workspace_);
}

emscripten::val SteppedSearch::step(double expansions) {
  EventLog& log = workspace_->events;
  log.recording = true;
  advance(to_budget(expansions));
  emscripten::val events = emscripten::val::object();
  events.set("count", log.kind.size());
  events.set("kind", copy_out(log.kind));
  events.set("node", copy_out_signed(log.node));
  events.set("parent", copy_out_signed(log.parent));
  events.set("g", copy_out(log.g));
  events.set("h", copy_out(log.h));
  events.set("side", copy_out(log.side));
  if (!log.intervals.empty()) events.set("intervals", copy_out(log.intervals));
  log.clear();
  return events;
}

double SteppedSearch::run(double expansions) {
  workspace_->events.recording = false;
  return static_cast<double>(advance(to_budget(expansions)));
}

EMSCRIPTEN_BINDINGS(stepped_search) {
  emscripten::class_<SteppedSearch>("SteppedSearch")
      .function("step", &SteppedSearch::step)
      .function("run", &SteppedSearch::run)
      .function("bytes", &SteppedSearch::bytes)
      .function("resumeFrom", &SteppedSearch::resume_from)
      .function("done", &SteppedSearch::done)
      .function("answer", &SteppedSearch::answer);
}

}  // namespace wayfront::bindings
