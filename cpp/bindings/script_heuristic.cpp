// The drop-in's heuristics, which are a program's own functions.
#include <emscripten/bind.h>

#include "bindings/request.hpp"

namespace wayfront::bindings {
namespace {

// A JavaScript function of two nodes, which must not throw.
struct ScriptHeuristic final : HeuristicFunction {
  double operator()(NodeId node, NodeId goal) const override { return function(node, goal).as<double>(); }

  emscripten::val function;
};

void set_heuristic(std::uintptr_t address, const emscripten::val& function) {
  Request& request = Request::at(address);
  auto& heuristic = request.workspace.scratch<ScriptHeuristic>();
  heuristic.function = function;
  request.options.own_heuristic = &heuristic;
}

}  // namespace

EMSCRIPTEN_BINDINGS(script_heuristic) { emscripten::function("setHeuristic", &set_heuristic); }

}  // namespace wayfront::bindings
