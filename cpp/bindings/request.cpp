#include "bindings/request.hpp"

#include <emscripten/emscripten.h>

#include <optional>

namespace wayfront::bindings {
namespace {

// An option that was left out is negative.
template <class Choice>
std::optional<Choice> chosen(int index) {
  return index < 0 ? std::nullopt : std::optional(static_cast<Choice>(index));
}

}  // namespace

// Every query makes these calls, and a plain export is quicker to call than an embind function.
extern "C" {

EMSCRIPTEN_KEEPALIVE Request* new_request() { return new Request; }

EMSCRIPTEN_KEEPALIVE void begin_query(Request& request, int algorithm, int heuristic, double weight, int open_list,
                                      int tie_break, double max_expansions) {
  request.options = {.algorithm = static_cast<Algorithm>(algorithm),
                     .heuristic = chosen<Heuristic>(heuristic),
                     .weight = weight,
                     .open_list = chosen<OpenListKind>(open_list),
                     .tie_break = chosen<TieBreak>(tie_break),
                     .max_expansions = max_expansions < 0 ? std::nullopt : std::optional(to_budget(max_expansions))};
  request.stops.clear();
  request.unit.size = 1;
  request.unit.obstacles.clear();
  request.unit.terrain_costs.clear();
  request.unit.penalties.clear();
  request.nodes.clear();
  request.values.clear();
}

EMSCRIPTEN_KEEPALIVE void add_stop(Request& request, double x, double y, double z) {
  request.stops.push_back({x, y, z});
}

EMSCRIPTEN_KEEPALIVE void constrain(Request& request, int unit_size, double range, int fewest_turns, int path_form,
                                    int closest, int escape) {
  request.unit.size = unit_size;
  request.options.range = range;
  request.options.fewest_turns = fewest_turns != 0;
  request.options.path_form = static_cast<PathForm>(path_form);
  request.options.closest = closest != 0;
  request.options.escape = escape != 0;
}

EMSCRIPTEN_KEEPALIVE void describe_field(Request& request, double max_cost, double flee, int outward) {
  request.field = {.max_cost = max_cost, .outward = outward != 0, .flee = flee};
}

EMSCRIPTEN_KEEPALIVE void add_penalty(Request& request, NodeId node, double cost) {
  request.unit.penalties.push_back({node, cost});
}

// The lists are numbered as in web/engine/constraints.ts.
EMSCRIPTEN_KEEPALIVE void add_to_list(Request& request, int list, double number) {
  if (list < 2) {
    (list == 0 ? request.nodes : request.unit.obstacles).push_back(static_cast<NodeId>(number));
  } else {
    (list == 2 ? request.values : request.unit.terrain_costs).push_back(number);
  }
}
}

std::uintptr_t Answer::fill(const Outcome& outcome, const void* path, std::size_t path_length,
                            std::uint32_t run_cells) {
  const auto number = [](auto value) { return static_cast<double>(value); };
  const Stats& stats = outcome.stats;
  numbers_ = {number(outcome.status),
              number(outcome.reason.value_or(Reason{})),
              outcome.cost,
              number(outcome.optimal),
              number(outcome.algorithm),
              number(stats.expanded),
              number(stats.generated),
              number(stats.reopened),
              number(stats.max_open),
              number(reinterpret_cast<std::uintptr_t>(path)),
              number(path_length),
              number(run_cells)};
  return reinterpret_cast<std::uintptr_t>(numbers_.data());
}

std::uint64_t to_budget(double expansions) {
  return expansions >= static_cast<double>(kUnlimited) ? kUnlimited : static_cast<std::uint64_t>(expansions);
}

}  // namespace wayfront::bindings
