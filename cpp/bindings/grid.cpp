#include <emscripten/bind.h>

#include "bindings/arrays.hpp"
#include "bindings/field.hpp"
#include "bindings/searchable.hpp"
#include "wayfront/queries/path_forms.hpp"
#include "wayfront/queries/sight.hpp"
#include "wayfront/search/grid_search.hpp"

namespace wayfront::bindings {
namespace {

Grid* make_grid(int width, int height, int shape, int layout, int diagonals, double diagonal_cost) {
  return new Grid(
      width, height,
      {static_cast<Shape>(shape), static_cast<HexLayout>(layout), static_cast<Diagonals>(diagonals), diagonal_cost});
}

Cell cell_at(const double* xy) { return {static_cast<int>(xy[0]), static_cast<int>(xy[1])}; }

NodeId node_of(Grid& grid, const Stop& stop, const char* role) {
  return grid.lattice().checked_node_at({static_cast<int>(stop.x), static_cast<int>(stop.y)}, role);
}

// Lists cross as flat arrays, with `size` numbers for each item.
template <class Read>
auto unflatten(const Float64Array& array, std::size_t size, Read read) {
  const std::vector<double> numbers = copy_in<double>(array);
  std::vector<decltype(read(numbers.data()))> items;
  for (std::size_t i = 0; i + size <= numbers.size(); i += size) items.push_back(read(&numbers[i]));
  return items;
}

template <class Items, class Write>
Float64Array flatten(const Items& items, Write write) {
  std::vector<double> numbers;
  for (const auto& item : items) {
    for (const auto number : write(item)) numbers.push_back(number);
  }
  return Float64Array(copy_out(numbers));
}

std::vector<Link> read_links(const Grid& grid, const Float64Array& array) {
  return unflatten(array, 6, [&](const double* link) {
    return Link{grid.lattice().checked_node_at(cell_at(link), "The link's start"),
                grid.lattice().checked_node_at(cell_at(link + 2), "The link's end"), link[4], link[5] != 0};
  });
}

Float64Array links(const Grid& grid) {
  return flatten(grid.links(), [](const Link& link) {
    return std::array{static_cast<double>(link.from), static_cast<double>(link.to), link.cost,
                      link.one_way ? 1.0 : 0.0};
  });
}

Float64Array thin_walls(const Grid& grid) {
  return flatten(grid.thin_walls(), [&](const ThinWall& wall) {
    return std::array{grid.lattice().node_at(wall.a), grid.lattice().node_at(wall.b)};
  });
}

void set_thin_walls(Grid& grid, const Float64Array& array) {
  grid.set_thin_walls(
      unflatten(array, 4, [](const double* wall) { return ThinWall{cell_at(wall), cell_at(wall + 2)}; }));
}

Float64Array one_way_cells(const Grid& grid) {
  return flatten(grid.one_way_cells(), [&](const OneWayCell& one_way) {
    return std::array{grid.lattice().node_at(one_way.cell), one_way.arrow};
  });
}

void set_one_way_cells(Grid& grid, const Float64Array& array) {
  grid.set_one_way_cells(unflatten(
      array, 3, [](const double* cell) { return OneWayCell{cell_at(cell), static_cast<Direction>(cell[2])}; }));
}

bool sees(Grid& grid, std::uintptr_t address, NodeId from, NodeId to) {
  Request& request = Request::at(address);
  return line_of_sight(grid, from, to, request.unit, request.workspace);
}

// These two return the address of an answer, of which only the path has a meaning.
std::uintptr_t visible_cells(Grid& grid, std::uintptr_t address, NodeId eye, double radius) {
  Request& request = Request::at(address);
  field_of_view(grid, grid.lattice().cell_of(eye), radius, request.workspace, request.nodes);
  return request.answer.fill({}, request.nodes.data(), request.nodes.size());
}

std::uintptr_t smooth_path(Grid& grid, std::uintptr_t address) {
  Request& request = Request::at(address);
  std::vector<NodeId>& path = request.nodes;
  smooth(GridFilter(grid, request.unit, std::span(path).first(path.empty() ? 0 : 1), request.workspace), path, {},
         request.workspace);
  return request.answer.fill({}, path.data(), path.size());
}

bool has_costs(Grid& grid) { return grid.cost_range().least != 1 || grid.cost_range().most != 1; }

}  // namespace

// clang-format off
EMSCRIPTEN_BINDINGS(grid) {
  bind_searchable<Grid, NodeId, node_of>("Grid")
      .constructor(&make_grid, emscripten::allow_raw_pointers())
      .function("field", &distance_field<Grid, GridFilter>)
      .function("lineOfSight", &sees)
      .function("fieldOfView", &visible_cells)
      .function("smooth", &smooth_path)
      .function("version", +[](Grid& grid) { return static_cast<double>(grid.version()); })
      .function("isWall", +[](Grid& grid, int x, int y) { return grid.is_wall({x, y}); })
      .function("setWall", +[](Grid& grid, int x, int y, bool wall) { grid.set_wall({x, y}, wall); })
      .function("walls", +[](Grid& grid) { return Uint8Array(copy_out(grid.walls())); })
      .function("setWalls", +[](Grid& grid, const Uint8Array& walls) { grid.set_walls(copy_in<std::uint8_t>(walls)); })
      .function("cost", +[](Grid& grid, int x, int y) { return grid.cost({x, y}); })
      .function("setCost", +[](Grid& grid, int x, int y, double cost) { grid.set_cost({x, y}, cost); })
      .function("hasCosts", &has_costs)
      .function("costs", +[](Grid& grid) { return Float64Array(copy_out(grid.costs())); })
      .function("setCosts", +[](Grid& grid, const Float64Array& costs) { grid.set_costs(copy_in<double>(costs)); })
      .function("addLink", +[](Grid& grid, const Float64Array& link) { grid.add_link(read_links(grid, link).front()); })
      .function("removeLink", +[](Grid& grid, int x, int y, int to_x, int to_y) {
        return grid.remove_link({x, y}, {to_x, to_y});
      })
      .function("links", &links)
      .function("setLinks", +[](Grid& grid, const Float64Array& all) { grid.set_links(read_links(grid, all)); })
      .function("hasThinWall", +[](Grid& grid, int x, int y, int other_x, int other_y) {
        return grid.has_thin_wall({{x, y}, {other_x, other_y}});
      })
      .function("setThinWall", +[](Grid& grid, int x, int y, int other_x, int other_y, bool present) {
        grid.set_thin_wall({{x, y}, {other_x, other_y}}, present);
      })
      .function("thinWalls", &thin_walls)
      .function("setThinWalls", &set_thin_walls)
      .function("oneWay", +[](Grid& grid, int x, int y) { return grid.one_way({x, y}); })
      .function("setOneWay", +[](Grid& grid, int x, int y, Direction arrow) { grid.set_one_way({{x, y}, arrow}); })
      .function("oneWayCells", &one_way_cells)
      .function("setOneWayCells", &set_one_way_cells);
}
// clang-format on

}  // namespace wayfront::bindings
