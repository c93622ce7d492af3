#pragma once

#include <emscripten/bind.h>

#include <cstddef>

#include "bindings/batch.hpp"
#include "bindings/request.hpp"
#include "bindings/stepped_search.hpp"
#include "wayfront/search/registry.hpp"

namespace wayfront::bindings {

// Binds what every map can do. `PlaceOf(map, stop, role)` converts a stop, and `role` names that in an error.
template <class Map, class Place, Place (*PlaceOf)(Map&, const Stop&, const char*)>
emscripten::class_<Map> bind_searchable(const char* name) {
  static constexpr auto kAsk = [](Map& map, Request& request) -> Query<Place>& {
    const std::vector<Stop>& stops = request.stops;
    Query<Place>& query = request.query<Place>();
    for (std::size_t i = 0; i < stops.size(); ++i) {
      const char* later_role = i + 1 == stops.size() ? "The goal" : "A waypoint";
      query.stops.push_back(PlaceOf(map, stops[i], i == 0 ? "The start" : later_role));
    }
    return query;
  };
  emscripten::class_<Map> bound(name);
  bound
      .function(
          "findPath",
          +[](Map& map, std::uintptr_t address) {
            Request& request = Request::at(address);
            Query<Place>& query = kAsk(map, request);
            find_path(map, query, request.workspace);
            return request.answer.fill(query);
          })
      .function("findPaths", &find_paths<Map, Place, PlaceOf>)
      .function(
          "search",
          +[](Map& map, std::uintptr_t address) -> SteppedSearch* {
            return new SteppedQuery<Place>(map, kAsk(map, Request::at(address)));
          },
          emscripten::return_value_policy::take_ownership())
      .function(
          "supports", +[](Map& map, int algorithm) { return fits(static_cast<Algorithm>(algorithm), map.traits()); });
  return bound;
}

}  // namespace wayfront::bindings
