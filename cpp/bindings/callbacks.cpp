// A program's own functions, and the moves that it may ask a map for. web/engine/callbacks.ts is the other half.
#include <emscripten/bind.h>
#include <emscripten/em_js.h>
#include <emscripten/stack.h>

#include <array>
#include <cstdint>
#include <vector>

#include "bindings/arrays.hpp"
#include "bindings/request.hpp"
#include "bindings/stepped_search.hpp"
#include "wayfront/policies/graph/graph_filter.hpp"
#include "wayfront/policies/grid/grid_filter.hpp"
#include "wayfront/search/callback_search.hpp"

// JavaScript puts a search's functions there for as long as each call lasts, so nothing here holds on to them. What
// one throws passes through the core like an exception of its own.
EM_JS(double, call_back, (int which, std::uint32_t a, std::uint32_t b, double c, std::uintptr_t stack),
      { return Module["callbacks"][which](a, b, c, stack); })

namespace wayfront::bindings {
namespace {

enum class Callback : std::uint8_t { estimate, price, rank, is_goal, count_moves, move_target, move_cost };

double ask(Callback which, NodeId a, NodeId b = 0, double c = 0) {
  return call_back(static_cast<int>(which), a, b, c, emscripten_stack_get_current());
}

double ask_estimate(NodeId node, NodeId goal) { return ask(Callback::estimate, node, goal); }
double ask_price(NodeId from, NodeId to, double cost) { return ask(Callback::price, from, to, cost); }
std::uint32_t ask_rank(NodeId node) { return static_cast<std::uint32_t>(ask(Callback::rank, node)); }
bool ask_is_goal(NodeId node) { return ask(Callback::is_goal, node) != 0; }

void ask_moves(NodeId node, QueryFilter::MoveVisitor visit) {
  const auto count = static_cast<std::uint32_t>(ask(Callback::count_moves, node));
  for (std::uint32_t i = 0; i < count; ++i) {
    visit(static_cast<NodeId>(ask(Callback::move_target, i)), ask(Callback::move_cost, i), kNoDirection);
  }
}

// `given` has a bit for each `Callback` that there is.
void use_callbacks(std::uintptr_t address, unsigned given, double least_cost_factor, bool admissible, bool is_early) {
  const auto has = [given](Callback which) { return ((given >> static_cast<unsigned>(which)) & 1U) != 0; };
  Request& request = Request::at(address);
  auto& callbacks = request.workspace.scratch<Callbacks>();
  callbacks = {.estimate = has(Callback::estimate) ? ask_estimate : nullptr,
               .price = has(Callback::price) ? ask_price : nullptr,
               .rank = has(Callback::rank) ? ask_rank : nullptr,
               .is_goal = has(Callback::is_goal) ? ask_is_goal : nullptr,
               .for_each_move = has(Callback::count_moves) ? ask_moves : nullptr,
               .least_cost_factor = least_cost_factor,
               .admissible = admissible,
               .tests_goal_early = is_early};
  request.options.callbacks = &callbacks;
}

// The drop-in gives its heuristic to any algorithm, since it makes no promise about the path.
void use_heuristic(std::uintptr_t address) {
  struct Asked final : HeuristicFunction {
    double operator()(NodeId node, NodeId goal) const override { return ask_estimate(node, goal); }
  };
  static constexpr Asked kAsked;
  Request::at(address).options.own_heuristic = &kAsked;
}

// From state 0, to one that passes the test.
std::uintptr_t search_states(std::uintptr_t address, std::uint32_t most_states) {
  Query<NodeId>& query = Request::at(address).query<NodeId>();
  query.stops.push_back(0);
  query.stops.push_back(0);
  StateSpace space{most_states};
  return address_of(new SteppedQuery<NodeId>(space, query, false));
}

[[gnu::noinline]] Float64Array moves_of(const QueryFilter& filter, NodeId first, NodeId end) {
  std::vector<double> moves;
  for (NodeId node = first; node < end; ++node) {
    if (!filter.fits(node)) continue;
    filter.for_each_move(node, Travel::forwards, [&](NodeId next, double cost, Direction /*direction*/) {
      for (const double number : std::array<double, 3>{1.0 * node, 1.0 * next, cost}) moves.push_back(number);
    });
  }
  return Float64Array(copy_out(moves));
}

// From, to and cost for each move out of a run of nodes. The request's nodes are where the unit itself stands.
template <class Map, class Filter>
Float64Array moves(Map& map, std::uintptr_t address, NodeId first, NodeId end) {
  Request& request = Request::at(address);
  return moves_of(Filter(map, request.unit, request.nodes, request.workspace), first, end);
}

}  // namespace

EMSCRIPTEN_BINDINGS(callbacks) {
  emscripten::function("useCallbacks", &use_callbacks);
  emscripten::function("useHeuristic", &use_heuristic);
  emscripten::function("searchStates", &search_states);
  emscripten::function(
      "gridMoves", +[](std::uintptr_t grid, std::uintptr_t request, NodeId first, NodeId end) {
        return moves<Grid, GridFilter>(object_at<Grid>(grid), request, first, end);
      });
  emscripten::function("graphMoves", &moves<Graph, GraphFilter>);
}

}  // namespace wayfront::bindings
