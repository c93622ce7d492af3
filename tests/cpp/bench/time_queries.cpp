// time_queries FILE ALGORITHM... prints the microseconds that a query takes with each algorithm, a line each.
// The file holds numbers: a grid's width and height, its walls, and then the start and the goal of each query.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <exception>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>
#include <vector>

#include "wayfront/prepare/preparation.hpp"
#include "wayfront/search/grid_search.hpp"
#include "wayfront/search/registry.hpp"

namespace wayfront {
namespace {

// The quickest of the passes that fit in this time. It also lets WebAssembly be compiled for speed.
constexpr std::chrono::milliseconds kTimeLimit{400};

double microseconds_a_query(Grid& grid, Algorithm algorithm, std::span<const NodeId> ends) {
  using Clock = std::chrono::steady_clock;
  Workspace workspace;
  prepare(grid, algorithm, workspace);
  Query<NodeId> query{.options = {.algorithm = algorithm}};
  std::chrono::duration<double, std::micro> least = std::chrono::hours(1);
  for (const auto deadline = Clock::now() + kTimeLimit; Clock::now() < deadline;) {
    const auto began = Clock::now();
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
      query.stops = {ends[i], ends[i + 1]};
      find_path(grid, query, workspace);
    }
    least = std::min<decltype(least)>(least, Clock::now() - began);
  }
  return 2 * least.count() / static_cast<double>(ends.size());
}

void time_queries(std::span<char*> arguments) {
  std::ifstream file(arguments[0]);
  const std::vector<NodeId> numbers(std::istream_iterator<NodeId>(file), {});
  Grid grid(static_cast<int>(numbers.at(0)), static_cast<int>(numbers.at(1)));
  const auto walls = std::span(numbers).subspan(2, grid.lattice().cell_count());
  grid.set_walls(std::vector<std::uint8_t>(walls.begin(), walls.end()));
  for (const char* id : arguments.subspan(1)) {
    const auto index = std::ranges::find(kAlgorithms, std::string_view(id), id_of) - kAlgorithms.begin();
    std::cout << microseconds_a_query(grid, static_cast<Algorithm>(index), std::span(numbers).subspan(2 + walls.size()))
              << '\n';
  }
}

}  // namespace
}  // namespace wayfront

int main(int count, char** arguments) try {
  if (count < 3) return 2;
  wayfront::time_queries(std::span(arguments, static_cast<std::size_t>(count)).subspan(1));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
