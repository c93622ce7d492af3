#include <emscripten/emscripten.h>

#include "bindings/exchange.hpp"
#include "bindings/field.hpp"
#include "bindings/searchable.hpp"
#include "wayfront/queries/path_forms.hpp"
#include "wayfront/queries/sight.hpp"
#include "wayfront/search/grid_search.hpp"

namespace wayfront::bindings {
namespace {

Cell cell_at(const double* xy) { return {static_cast<int>(xy[0]), static_cast<int>(xy[1])}; }

NodeId node_of(Grid& grid, const Stop& stop, const char* role) {
  return grid.lattice().checked_node_at({static_cast<int>(stop.x), static_cast<int>(stop.y)}, role);
}

// Lists cross as flat arrays, with `size` numbers for each item.
template <class Read>
auto unflatten(std::size_t size, Read read) {
  const std::vector<double> numbers = take<double>();
  std::vector<decltype(read(numbers.data()))> items(numbers.size() / size);
  for (std::size_t i = 0; i < items.size(); ++i) items[i] = read(&numbers[i * size]);
  return items;
}

template <class Items, class Write>
void flatten(const Items& items, Write write) {
  std::vector<double> numbers;
  for (const auto& item : items) {
    for (const auto number : write(item)) numbers.push_back(number);
  }
  give(numbers);
}

std::vector<Link> read_links(const Grid& grid) {
  return unflatten(6, [&](const double* link) {
    return Link{grid.lattice().checked_node_at(cell_at(link), "The link's start"),
                grid.lattice().checked_node_at(cell_at(link + 2), "The link's end"), link[4], link[5] != 0};
  });
}

using GridSearches = Searchable<Grid, NodeId, node_of>;

}  // namespace

// web/engine/core-grid.ts is the other half.
extern "C" {

EMSCRIPTEN_KEEPALIVE Grid* grid_new(int width, int height, int shape, int layout, int diagonals, double diagonal_cost) {
  return new Grid(
      width, height,
      {static_cast<Shape>(shape), static_cast<HexLayout>(layout), static_cast<Diagonals>(diagonals), diagonal_cost});
}
EMSCRIPTEN_KEEPALIVE void grid_delete(Grid* grid) { delete grid; }

EMSCRIPTEN_KEEPALIVE std::uintptr_t grid_path(Grid& grid, std::uintptr_t request) {
  return GridSearches::find_one(grid, request);
}
EMSCRIPTEN_KEEPALIVE void grid_paths(Grid& grid, std::uintptr_t request, bool keeps_paths) {
  GridSearches::find_many(grid, request, keeps_paths);
}
EMSCRIPTEN_KEEPALIVE std::uintptr_t grid_search(Grid& grid, std::uintptr_t request, bool is_scheduled) {
  return GridSearches::search(grid, request, is_scheduled);
}
EMSCRIPTEN_KEEPALIVE bool grid_supports(Grid& grid, int algorithm) { return GridSearches::supports(grid, algorithm); }
EMSCRIPTEN_KEEPALIVE std::uintptr_t grid_field(Grid& grid, std::uintptr_t request) {
  return distance_field<Grid, GridFilter>(grid, request);
}
EMSCRIPTEN_KEEPALIVE std::uintptr_t grid_schedule_field(Grid& grid, std::uintptr_t request) {
  return schedule_field<Grid, GridFieldInSlices>(grid, request);
}

EMSCRIPTEN_KEEPALIVE bool grid_sees(Grid& grid, Request& request, NodeId from, NodeId to) {
  return line_of_sight(grid, from, to, request.unit, request.workspace);
}

// These two return the address of an answer, of which only the path has a meaning.
EMSCRIPTEN_KEEPALIVE std::uintptr_t grid_view(Grid& grid, Request& request, NodeId eye, double radius, NodeId first) {
  const std::vector<std::uint8_t> opaque = take<std::uint8_t>();
  field_of_view(grid, grid.lattice().cell_of(eye), radius, {first, opaque}, request.workspace, request.nodes);
  return request.answer.fill({}, request.nodes.data(), request.nodes.size());
}

EMSCRIPTEN_KEEPALIVE std::uintptr_t grid_smooth(Grid& grid, Request& request) {
  std::vector<NodeId>& path = request.nodes;
  smooth(GridFilter(grid, request.unit, std::span(path).first(path.empty() ? 0 : 1), request.workspace), path, {},
         request.workspace);
  return request.answer.fill({}, path.data(), path.size());
}

EMSCRIPTEN_KEEPALIVE double grid_version(Grid& grid) { return static_cast<double>(grid.version()); }

EMSCRIPTEN_KEEPALIVE bool grid_wall(Grid& grid, int x, int y) { return grid.is_wall({x, y}); }
EMSCRIPTEN_KEEPALIVE void grid_set_wall(Grid& grid, int x, int y, bool wall) { grid.set_wall({x, y}, wall); }
EMSCRIPTEN_KEEPALIVE void grid_walls(Grid& grid) { give(grid.walls()); }
EMSCRIPTEN_KEEPALIVE void grid_set_walls(Grid& grid) { grid.set_walls(take<std::uint8_t>()); }

EMSCRIPTEN_KEEPALIVE double grid_cost(Grid& grid, int x, int y) { return grid.cost({x, y}); }
EMSCRIPTEN_KEEPALIVE void grid_set_cost(Grid& grid, int x, int y, double cost) { grid.set_cost({x, y}, cost); }
EMSCRIPTEN_KEEPALIVE bool grid_has_costs(Grid& grid) {
  return grid.cost_range().least != 1 || grid.cost_range().most != 1;
}
EMSCRIPTEN_KEEPALIVE void grid_costs(Grid& grid) { give(grid.costs()); }
EMSCRIPTEN_KEEPALIVE void grid_set_costs(Grid& grid) { grid.set_costs(take<double>()); }

EMSCRIPTEN_KEEPALIVE void grid_add_link(Grid& grid) { grid.add_link(read_links(grid).front()); }
EMSCRIPTEN_KEEPALIVE bool grid_remove_link(Grid& grid, int x, int y, int to_x, int to_y) {
  return grid.remove_link({x, y}, {to_x, to_y});
}
EMSCRIPTEN_KEEPALIVE void grid_links(Grid& grid) {
  flatten(grid.links(), [](const Link& link) {
    return std::array{static_cast<double>(link.from), static_cast<double>(link.to), link.cost,
                      link.one_way ? 1.0 : 0.0};
  });
}
EMSCRIPTEN_KEEPALIVE void grid_set_links(Grid& grid) { grid.set_links(read_links(grid)); }

EMSCRIPTEN_KEEPALIVE bool grid_thin_wall(Grid& grid, int x, int y, int other_x, int other_y) {
  return grid.has_thin_wall({{x, y}, {other_x, other_y}});
}
EMSCRIPTEN_KEEPALIVE void grid_set_thin_wall(Grid& grid, int x, int y, int other_x, int other_y, bool present) {
  grid.set_thin_wall({{x, y}, {other_x, other_y}}, present);
}
EMSCRIPTEN_KEEPALIVE void grid_thin_walls(Grid& grid) {
  flatten(grid.thin_walls(), [&](const ThinWall& wall) {
    return std::array{grid.lattice().node_at(wall.a), grid.lattice().node_at(wall.b)};
  });
}
EMSCRIPTEN_KEEPALIVE void grid_set_thin_walls(Grid& grid) {
  grid.set_thin_walls(unflatten(4, [](const double* wall) { return ThinWall{cell_at(wall), cell_at(wall + 2)}; }));
}

EMSCRIPTEN_KEEPALIVE Direction grid_one_way(Grid& grid, int x, int y) { return grid.one_way({x, y}); }
EMSCRIPTEN_KEEPALIVE void grid_set_one_way(Grid& grid, int x, int y, Direction arrow) {
  grid.set_one_way({{x, y}, arrow});
}
EMSCRIPTEN_KEEPALIVE void grid_one_ways(Grid& grid) {
  flatten(grid.one_way_cells(),
          [&](const OneWayCell& one_way) { return std::array{grid.lattice().node_at(one_way.cell), one_way.arrow}; });
}
EMSCRIPTEN_KEEPALIVE void grid_set_one_ways(Grid& grid) {
  grid.set_one_way_cells(
      unflatten(3, [](const double* cell) { return OneWayCell{cell_at(cell), static_cast<Direction>(cell[2])}; }));
}
}

}  // namespace wayfront::bindings
