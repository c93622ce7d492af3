#include "bindings/request.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/val.h>

#include <optional>

namespace wayfront::bindings {
namespace {

Request current;

// An option that was left out is negative.
template <class Choice>
std::optional<Choice> chosen(int index) {
  return index < 0 ? std::nullopt : std::optional(static_cast<Choice>(index));
}

void tailor(int unit_size, double range, int fewest_turns, int path_form) {
  current.unit.size = unit_size;
  current.options.range = range;
  current.options.fewest_turns = fewest_turns != 0;
  current.options.path_form = static_cast<PathForm>(path_form);
}

// The lists are numbered as in web/engine/tailoring.ts.
void add_to_list(int list, double number) {
  if (list < 2) {
    (list == 0 ? current.nodes : current.unit.obstacles).push_back(static_cast<NodeId>(number));
  } else {
    (list == 2 ? current.values : current.unit.terrain_costs).push_back(number);
  }
}

// The open query takes its estimates from a JavaScript function of dx and dy, which may neither throw nor search.
void guide_by(const emscripten::val& heuristic) {
  static emscripten::val guide;
  guide = heuristic;
  current.options.own_heuristic = [](int dx, int dy) { return guide(dx, dy).as<double>(); };
}

}  // namespace

// Every query makes these calls, and a plain export is quicker to call than an embind function.
extern "C" {

EMSCRIPTEN_KEEPALIVE void begin_query(int algorithm, int heuristic, double weight, int open_list, int tie_break,
                                      double max_expansions) {
  current.options = {.algorithm = static_cast<Algorithm>(algorithm),
                     .heuristic = chosen<Heuristic>(heuristic),
                     .weight = weight,
                     .open_list = chosen<OpenListKind>(open_list),
                     .tie_break = chosen<TieBreak>(tie_break),
                     .max_expansions = max_expansions < 0 ? std::nullopt : std::optional(to_budget(max_expansions))};
  current.stops.clear();
  current.unit.size = 1;
  current.unit.obstacles.clear();
  current.unit.terrain_costs.clear();
  current.nodes.clear();
  current.values.clear();
}

EMSCRIPTEN_KEEPALIVE void add_stop(double x, double y, double z) { current.stops.push_back({x, y, z}); }
}

const Request& request() { return current; }

Workspace& shared_workspace() {
  static Workspace workspace;
  return workspace;
}

std::uint64_t to_budget(double expansions) {
  return expansions >= static_cast<double>(kUnlimited) ? kUnlimited : static_cast<std::uint64_t>(expansions);
}

EMSCRIPTEN_BINDINGS(request) {
  emscripten::function("tailor", &tailor);
  emscripten::function("addToList", &add_to_list);
  emscripten::function("guideBy", &guide_by);
  emscripten::function("acceptClosest", +[] { current.options.closest = true; });
}

}  // namespace wayfront::bindings
