#include "lessons/variant.hpp"

#include <algorithm>
#include <optional>

#include "lessons/bookkeeper.hpp"
#include "lessons/expansion.hpp"
#include "lessons/frontier.hpp"
#include "wayfront/loop/best_first.hpp"

namespace wayfront::lessons {
namespace {

// For the lengths that the search counts with, which rounding may have made tie.
Pruning pruning_for(const MapArrays& map, double diagonal_length) {
  GridRules rules = map.lattice.rules();
  rules.diagonal_cost = std::clamp(diagonal_length, 1.0, 2.0);
  const Lattice lattice(map.lattice.width(), map.lattice.height(), rules);
  if (!map.costs.empty()) return {lattice, Pruning::Rule::shorter_step};
  const bool is_regular = !map.has_barriers && rules.diagonal_cost < 2;
  return {lattice, is_regular ? Pruning::Rule::two_steps : Pruning::Rule::one_step};
}

double mean_arc_cost(const MapArrays& map) {
  double total = 0;
  for (const LinkArc& arc : map.arcs) total += arc.cost;
  return total == 0 ? 1 : total / static_cast<double>(map.arcs.size());
}

template <class Record>
class VariantWith final : public Variant {
  using Cost = typename Record::Cost;

 public:
  VariantWith(const MapArrays& map, const Choices& choices, Cost straight, double most)
      : map_(map),
        choices_(choices),
        prices_(map, choices.layers, straight),
        open_{map.lattice.rules().shape, prices_.least(kEast),
              std::min(map.lattice.has_diagonals() ? prices_.least(kSouthEast) : 2 * prices_.least(kEast),
                       2 * prices_.least(kEast))},
        guide_(map, choices_, {open_.shape, static_cast<double>(open_.straight), static_cast<double>(open_.diagonal)},
               straight, most),
        bucket_width_((map.is_grid() ? static_cast<double>(open_.straight) : mean_arc_cost(map)) / choices.spread) {
    if (choices.pruning == PruningKind::parent) {
      pruning_ = pruning_for(map, static_cast<double>(prices_.least(kSouthEast)) / open_.straight);
    }
  }

  Progress search(NodeId start, NodeId goal, std::uint64_t limit) override {
    if (!memory_ || choices_.buffers == Buffers::fresh) {
      memory_.reset();
      memory_.emplace(choices_, map_.node_count, tally);
      path = std::vector<NodeId>();
    }
    tally = {};
    path.clear();
    return choices_.neighbours == Neighbours::table ? run<true>(start, goal, limit) : run<false>(start, goal, limit);
  }

  [[nodiscard]] std::vector<std::uint32_t> bucket_sizes() const override {
    std::vector<std::uint32_t> sizes;
    if (memory_) memory_->frontier.buckets().for_each([&](auto entries) { sizes.push_back(entries.size()); });
    return sizes;
  }

 private:
  struct Memory {
    Memory(const Choices& choices, std::uint32_t node_count, Tally& counts)
        : nodes(choices.nodes, node_count), frontier(choices, node_count, counts), keeper(choices, node_count) {}

    NodeStorage<Record> nodes;
    Frontier<Cost> frontier;
    Bookkeeper keeper;
  };

  template <bool ByTable>
  [[gnu::noinline]] Progress run(NodeId start, NodeId target, std::uint64_t limit) {
    const Lattice& lattice = map_.lattice;
    const Cell cell = map_.is_grid() ? lattice.cell_of(target) : Cell{};
    const bool is_eager = choices_.costs == Costs::eager;
    Foresight<Cost> foresight;
    guide_.aim(target);
    const Goal<Cost> goal{.goal = target,
                          .lattice = &lattice,
                          .divider = lattice.divider(),
                          .lanes = lattice.axes(cell),
                          .open = open_,
                          .guide = guide_.is_plain() ? nullptr : &guide_,
                          .foresight = is_eager ? &foresight : nullptr};
    const auto nodes = memory_->nodes.begin(memory_->keeper.visited());
    const Expansion<Record, ByTable> expansion{
        .map = &map_,
        .exits = choices_.neighbours == Neighbours::tested || !map_.is_grid() ? nullptr : map_.exits.data(),
        .prices = &prices_,
        .pruning = pruning_ ? &*pruning_ : nullptr,
        .bounds = map_.bounds.empty() ? nullptr : map_.bounds.data(),
        .goal_box = Box::around(cell),
        .nodes = nodes,
        .goal = &goal,
        .is_eager = is_eager,
        .reopens = choices_.reopens(),
        .tally = &tally};
    Frontier<Cost>& frontier = memory_->frontier;
    frontier.begin(bucket_width_, goal.estimate(start));
    const UntrackedRules rules({.revisit = expansion.reopens ? Revisit::always : Revisit::while_open});

    BestFirst<typename NodeStorage<Record>::View, Expansion<Record, ByTable>, Goal<Cost>, Frontier<Cost>&,
              Bookkeeper::Listener, UntrackedRules>
        loop(start, nodes, expansion, goal, frontier, memory_->keeper.begin(), rules);
    const Progress progress = loop.advance(limit);

    stats = loop.stats();
    if (!is_eager) tally.estimates = frontier.pushes();
    if (progress != Progress::found) return progress;
    if (memory_->keeper.copies_paths()) {
      path = memory_->keeper.path_to(target);
    } else {
      loop.append_path(path);
    }
    return progress;
  }

  const MapArrays& map_;
  Choices choices_;
  Prices<Cost> prices_;
  OpenDistance<Cost> open_;
  Guide guide_;
  double bucket_width_;
  std::optional<Pruning> pruning_;
  std::optional<Memory> memory_;
};

template <class Record>
std::unique_ptr<Variant> with_fixed_point(const MapArrays& map, const Choices& choices) {
  constexpr double kMostEstimate = Fixed32Record::kMost;
  const double dearest = map.costs.empty() ? map.least_cost : std::ranges::max(map.costs);
  const double farthest = 2.0 * (map.lattice.width() + map.lattice.height());
  if (Record::kStraight * std::max(2 * dearest, farthest * map.least_cost) > kMostEstimate) overflow();
  return std::make_unique<VariantWith<Record>>(map, choices, Record::kStraight, kMostEstimate);
}

}  // namespace

std::unique_ptr<Variant> make_variant(const MapArrays& map, const Choices& choices) {
  if (choices.numbers == Numbers::fixed_16) return with_fixed_point<Fixed16Record>(map, choices);
  if (choices.numbers == Numbers::fixed_32) return with_fixed_point<Fixed32Record>(map, choices);
  return std::make_unique<VariantWith<WideRecord>>(map, choices, 1, kInfinity);
}

}  // namespace wayfront::lessons
