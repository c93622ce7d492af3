// Fields, sight and smoothing. Each takes its unit and its lists from the open query.
#include <emscripten/bind.h>

#include <array>

#include "bindings/answer.hpp"
#include "bindings/request.hpp"
#include "wayfront/query/distance_field.hpp"
#include "wayfront/query/field_of_view.hpp"
#include "wayfront/query/path_forms.hpp"
#include "wayfront/query/straight_walk.hpp"

namespace wayfront::bindings {
namespace {

DistanceField& shared_field() {
  static DistanceField field;
  return field;
}

// Returns the address of two addresses, of the distances and of the next nodes. They are good until the next field.
template <class Map, class MapFooting>
std::uintptr_t distance_field(Map& map, double max_cost, double flee, int outward) {
  const Request& asked = request();
  DistanceField& field = shared_field();
  field.fill(MapFooting(map, asked.unit, asked.nodes, shared_workspace()),
             {asked.nodes, asked.values, max_cost, outward != 0, flee}, shared_workspace());
  static std::array<const void*, 2> addresses;
  addresses = {field.distances.data(), field.next.data()};
  return reinterpret_cast<std::uintptr_t>(&addresses);
}

bool line_of_sight(Grid& grid, NodeId from, NodeId to) {
  const std::array ends{from, to};
  return line_cost(GridFooting(grid, request().unit, ends, shared_workspace()), from, to) < kInfinity;
}

// These two return the address of an answer, of which only the path has a meaning.
std::uintptr_t visible_cells(Grid& grid, NodeId eye, double radius) {
  Query<NodeId>& query = shared_query<NodeId>();
  field_of_view(grid, grid.lattice().cell_of(eye), radius, shared_workspace(), query.path);
  return publish(query);
}

std::uintptr_t smooth_path(Grid& grid) {
  const Request& asked = request();
  Query<NodeId>& query = shared_query<NodeId>();
  query.path = asked.nodes;
  const GridFooting footing(grid, asked.unit, std::span(asked.nodes).first(asked.nodes.empty() ? 0 : 1),
                            shared_workspace());
  smooth(footing, query.path, {}, shared_workspace());
  return publish(query);
}

}  // namespace

EMSCRIPTEN_BINDINGS(games) {
  emscripten::function("gridField", &distance_field<Grid, GridFooting>);
  emscripten::function("graphField", &distance_field<Graph, GraphFooting>);
  emscripten::function("lineOfSight", &line_of_sight);
  emscripten::function("fieldOfView", &visible_cells);
  emscripten::function("smooth", &smooth_path);
  emscripten::function("versionOf", +[](Grid& grid) { return static_cast<double>(grid.version()); });
}

}  // namespace wayfront::bindings
