// What a `SearchWorker` needs: a grid's edits for its copy, and a way to hold that copy's answers to later edits.
#include <emscripten/bind.h>

#include <algorithm>
#include <vector>

#include "bindings/arrays.hpp"
#include "bindings/field.hpp"

namespace wayfront::bindings {
namespace {

constexpr std::size_t kNumbersForCell = 5;

// For each cell that has been edited: its node, its wall, its cost, its thin walls and its arrow. There are none if the
// edits were not all of single cells.
Float64Array edited_cells(std::uintptr_t address, double since) {
  const auto& grid = object_at<Grid>(address);
  const Edits edits = grid.edits().since(static_cast<std::uint64_t>(since));
  const Passages& passages = grid.passages();
  std::vector<double> numbers;
  for (const Edit edit : std::ranges::all_of(edits, &Edit::has_area) ? edits : Edits()) {
    const NodeId node = grid.lattice().node_at(edit.area.first);
    for (const double number : std::array<double, kNumbersForCell>{
             1.0 * node, passages.is_wall(edit.area.first) ? 1.0 : 0.0, grid.terrain()[node],
             1.0 * passages.thin_walls(node), 1.0 * passages.arrow(node)}) {
      numbers.push_back(number);
    }
  }
  return Float64Array(copy_out(numbers));
}

bool has_edited_links(std::uintptr_t address, double since) {
  const auto& grid = object_at<Grid>(address);
  return std::ranges::any_of(grid.edits().since(static_cast<std::uint64_t>(since)),
                             [](Edit edit) { return edit.kind == Edit::Kind::link; });
}

void copy_cells(std::uintptr_t address, const Float64Array& cells) {
  auto& grid = object_at<Grid>(address);
  const std::vector<double> numbers = copy_in<double>(cells);
  for (std::size_t i = 0; i < numbers.size(); i += kNumbersForCell) {
    const Cell cell = grid.lattice().cell_of(static_cast<NodeId>(numbers[i]));
    grid.set_wall(cell, numbers[i + 1] != 0);
    grid.set_cost(cell, numbers[i + 2]);
    for_each_direction(grid.lattice().sides(cell), [&](Direction side) {
      if (grid.lattice().contains(step(cell, side)))
        grid.set_thin_wall({cell, step(cell, side)}, has(static_cast<Directions>(numbers[i + 3]), side));
    });
    grid.set_one_way({cell, static_cast<Direction>(numbers[i + 4])});
  }
}

// `outcome` has the first nine numbers of an `Answer`.
void adopt_path(std::uintptr_t scheduled, double version, const Float64Array& outcome, const Uint32Array& path,
                bool may_search) {
  auto& stepped = static_cast<SteppedQuery<NodeId>&>(object_at<SteppedSearch>(scheduled));
  const std::vector<double> numbers = copy_in<double>(outcome);
  const auto whole = [&](std::size_t index) { return static_cast<std::uint64_t>(numbers[index]); };
  const auto status = static_cast<Status>(whole(0));
  stepped.query().outcome = {
      .status = status,
      .reason = status == Status::found ? std::nullopt : std::optional(static_cast<Reason>(whole(1))),
      .cost = numbers[2],
      .optimal = whole(3) != 0,
      .stats = {whole(5), whole(6), whole(7), whole(8)},
      .algorithm = static_cast<Algorithm>(whole(4))};
  stepped.query().path = copy_in<NodeId>(path);
  static_cast<ScheduledSearch&>(stepped.search()).adopt(static_cast<std::uint64_t>(version), may_search);
}

void adopt_field(std::uintptr_t scheduled, double version, const Float64Array& distances, const Uint32Array& next) {
  auto& field = static_cast<GridFieldInSlices&>(object_at<SteppedSearch>(scheduled));
  field.memory.field.distances = copy_in<double>(distances);
  field.memory.field.next = copy_in<NodeId>(next);
  field.scheduled.adopt(static_cast<std::uint64_t>(version));
}

}  // namespace

EMSCRIPTEN_BINDINGS(worker) {
  emscripten::function("editedCells", &edited_cells);
  emscripten::function("hasEditedLinks", &has_edited_links);
  emscripten::function("copyCells", &copy_cells);
  emscripten::function("adoptPath", &adopt_path);
  emscripten::function("adoptField", &adopt_field);
}

}  // namespace wayfront::bindings
