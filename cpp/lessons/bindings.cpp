// The variants' own WebAssembly module. web/benchmark/variants has checked all that comes in.
#include <emscripten/bind.h>
#include <malloc.h>

#include <cstdlib>
#include <new>
#include <stdexcept>

#include "bindings/arrays.hpp"
#include "lessons/variant.hpp"

namespace {

double bytes_allocated = 0;

}  // namespace

// Every container allocates through this, so the count is of what really happened.
void* operator new(std::size_t size) {
  bytes_allocated += static_cast<double>(size);
  void* const block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace wayfront::lessons {
namespace {

using bindings::copy_in;
using bindings::copy_out;
using bindings::Float64Array;
using bindings::Uint32Array;
using emscripten::val;

// What a call gives in place of a cost. `FAULTS` in web/benchmark/variants/runner.ts words them.
constexpr double kOverflow = -1;
constexpr double kOutOfMemory = -2;

template <class Action>
double guarded(Action action) {
  try {
    return action();
  } catch (const std::overflow_error&) {
    return kOverflow;
  } catch (const std::exception&) {
    return kOutOfMemory;
  }
}

template <class Choice>
Choice chosen(const val& fields, const char* name) {
  return static_cast<Choice>(fields[name].as<int>());
}

Choices read_choices(const val& given) {
  return {.frontier = chosen<FrontierKind>(given, "frontier"),
          .nodes = chosen<NodesKind>(given, "nodes"),
          .neighbours = chosen<Neighbours>(given, "neighbours"),
          .pruning = chosen<PruningKind>(given, "pruning"),
          .costs = chosen<Costs>(given, "costs"),
          .paths = chosen<Paths>(given, "paths"),
          .buffers = chosen<Buffers>(given, "buffers"),
          .numbers = chosen<Numbers>(given, "numbers"),
          .teleports = chosen<Teleports>(given, "teleports"),
          .closed = chosen<Closed>(given, "closed"),
          .layers = chosen<std::uint32_t>(given, "layers"),
          .spread = chosen<std::uint32_t>(given, "spread"),
          .tie_break = chosen<TieBreak>(given, "tieBreak"),
          .heuristic =
              chosen<int>(given, "heuristic") < 0 ? std::nullopt : std::optional(chosen<Heuristic>(given, "heuristic")),
          .weight = given["weight"].as<double>()};
}

MapArrays read_map(const val& given) {
  const GridRules rules{chosen<Shape>(given, "shape"), chosen<HexLayout>(given, "layout"),
                        chosen<Diagonals>(given, "diagonals"), given["diagonalCost"].as<double>()};
  MapArrays map{.lattice = {chosen<int>(given, "width"), chosen<int>(given, "height"), rules},
                .node_count = chosen<std::uint32_t>(given, "nodeCount"),
                .exits = copy_in<std::uint8_t>(given["exits"]),
                .walls = copy_in<std::uint8_t>(given["walls"]),
                .costs = copy_in<double>(given["costs"]),
                .has_barriers = given["hasBarriers"].as<bool>(),
                .first_arc = copy_in<std::uint32_t>(given["first"]),
                .positions = copy_in<double>(given["positions"]),
                .least_cost = given["leastCost"].as<double>()};
  const std::vector<NodeId> heads = copy_in<NodeId>(given["head"]);
  const std::vector<double> costs = copy_in<double>(given["cost"]);
  for (NodeId tail = 0; map.arcs.size() < heads.size(); ++tail) {
    for (std::uint32_t arc = map.first_arc[tail]; arc < map.first_arc[tail + 1]; ++arc) {
      map.arcs.push_back({tail, heads[arc], costs[arc]});
    }
  }
  return map;
}

class Runner {
 public:
  // Returns 0, or a fault.
  double set_up(const val& map, const val& choices) {
    return guarded([&] {
      map_.emplace(read_map(map));
      bytes_before_ = mallinfo().uordblks;
      variant_ = make_variant(*map_, read_choices(choices));
      return 0.0;
    });
  }

  // Five numbers for each box: its cell times eight plus its direction, then its least x and y and its greatest.
  double set_bounds(const Uint32Array& array) {
    return guarded([&] {
      const std::vector<std::uint32_t> numbers = copy_in<std::uint32_t>(array);
      const auto corner = [&](std::size_t at) {
        return Box::around({static_cast<int>(numbers[at]), static_cast<int>(numbers[at + 1])});
      };
      std::vector<std::array<Box, kDirectionCount>> boxes(map_->node_count);
      for (std::size_t at = 0; at < numbers.size(); at += 5) {
        Box& box = boxes[numbers[at] / kDirectionCount][numbers[at] % kDirectionCount];
        box = corner(at + 1);
        box.include(corner(at + 3));
      }
      map_->bounds = std::vector<CellBoxes>(boxes.begin(), boxes.end());
      return 0.0;
    });
  }

  // Returns the path's cost, infinity where there is none, NaN at the limit, or a fault.
  double run(NodeId start, NodeId goal, double limit) {
    return guarded([&] {
      const double before = bytes_allocated;
      const Progress progress =
          variant_->search(start, goal, limit < 0x1p63 ? static_cast<std::uint64_t>(limit) : kUnlimited);
      allocated_ = bytes_allocated - before;
      if (progress == Progress::paused) return std::numeric_limits<double>::quiet_NaN();
      return progress == Progress::found ? map_->path_cost(variant_->path) : kInfinity;
    });
  }

  [[nodiscard]] double expanded() const { return static_cast<double>(variant_->stats.expanded); }
  [[nodiscard]] std::uintptr_t path_address() const { return reinterpret_cast<std::uintptr_t>(variant_->path.data()); }
  [[nodiscard]] std::size_t path_length() const { return variant_->path.size(); }
  [[nodiscard]] double bytes() const { return static_cast<double>(mallinfo().uordblks - bytes_before_); }
  [[nodiscard]] Uint32Array buckets() const { return Uint32Array(copy_out(variant_->bucket_sizes())); }

  // In the order of `COUNTS` in web/benchmark/variants/runner.ts.
  [[nodiscard]] Float64Array counts() const {
    const Tally& tally = variant_->tally;
    return Float64Array(copy_out(std::vector<double>{
        static_cast<double>(tally.costs), static_cast<double>(tally.estimates), static_cast<double>(tally.crowding),
        static_cast<double>(tally.taken), static_cast<double>(variant_->stats.reopened), allocated_}));
  }

 private:
  std::optional<MapArrays> map_;
  std::unique_ptr<Variant> variant_;
  std::size_t bytes_before_ = 0;
  double allocated_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(variants) {
  emscripten::register_type<Uint32Array>("Uint32Array");
  emscripten::register_type<Float64Array>("Float64Array");
  emscripten::class_<Runner>("Runner")
      .constructor()
      .function("setUp", &Runner::set_up)
      .function("setBounds", &Runner::set_bounds)
      .function("run", &Runner::run)
      .function("expanded", &Runner::expanded)
      .function("pathAddress", &Runner::path_address)
      .function("pathLength", &Runner::path_length)
      .function("bytes", &Runner::bytes)
      .function("buckets", &Runner::buckets)
      .function("counts", &Runner::counts);
}

}  // namespace wayfront::lessons
