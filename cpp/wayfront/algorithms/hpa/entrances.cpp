#include "wayfront/algorithms/hpa/entrances.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace wayfront {
namespace {

constexpr int kBlockSide = 16;

Cell block_of(Cell cell) { return {cell.x / kBlockSide, cell.y / kBlockSide}; }

bool is_on_rim(Cell cell) {
  const auto near_border = [](int at) { return (at + kRimDepth) % kClusterSide < 2 * kRimDepth; };
  return near_border(cell.x) || near_border(cell.y);
}

class Survey {
 public:
  Survey(const Passages& passages, const Terrain& terrain, Area cluster)
      : passages_(passages),
        terrain_(terrain),
        corner_{cluster.first.x - kBlockSide, cluster.first.y - kBlockSide},
        pieces_(std::size_t{kSide} * kSide) {}

  struct Crossing {
    std::uint32_t pieces_and_ways;
    double score;
    // Tells equally good crossings apart, in the same way from either side.
    std::uint64_t name;
    NodeId node;
    Directions way_out;
  };

  void consider(Cell inside, Direction direction) {
    const Cell outside = step(inside, direction);
    const bool out = leads(inside, direction);
    const bool in = leads(outside, opposite(direction));
    if ((!out && !in) || can_go_round_corner(inside, outside)) return;

    const NodeId node = lattice().node_at(inside);
    const NodeId other = lattice().node_at(outside);
    const bool upright = inside.x / kClusterSide != outside.x / kClusterSide;
    const int off_centre =
        std::abs(((upright ? inside.y + outside.y : inside.x + outside.x) % (2 * kBlockSide)) - kBlockSide + 1);
    const Crossing crossing{
        .pieces_and_ways = (piece_of(inside) << 17U) | (piece_of(outside) << 2U) | (out ? 1U : 0U) | (in ? 2U : 0U),
        .score = (terrain_[node] + terrain_[other]) * ((4 * kBlockSide) + off_centre),
        .name = (std::uint64_t{std::min(node, other)} << 32U) | std::max(node, other),
        .node = node,
        .way_out = out ? only(direction) : 0};
    const auto rival = std::ranges::find(chosen, crossing.pieces_and_ways, &Crossing::pieces_and_ways);
    if (rival == chosen.end()) {
      chosen.push_back(crossing);
    } else if (crossing.score < rival->score || (crossing.score == rival->score && crossing.name < rival->name)) {
      *rival = crossing;
    }
  }

  std::vector<Crossing> chosen;

 private:
  static constexpr int kSide = kClusterSide + (2 * kBlockSide);

  [[nodiscard]] const Lattice& lattice() const { return passages_.lattice(); }
  [[nodiscard]] bool leads(Cell cell, Direction direction) const {
    return has(passages_.exits()[lattice().node_at(cell)], direction);
  }
  [[nodiscard]] bool are_joined(Cell a, Cell b) const {
    const Direction direction = direction_between(a, b);
    return leads(a, direction) && leads(b, opposite(direction));
  }

  // A move across the corner of four blocks needs no entrance of its own if two moves do the same.
  [[nodiscard]] bool can_go_round_corner(Cell a, Cell b) const {
    if (block_of(a).x == block_of(b).x || block_of(a).y == block_of(b).y) return false;
    const auto by = [&](Cell via) { return are_joined(a, via) && are_joined(via, b); };
    return by({a.x, b.y}) || by({b.x, a.y});
  }

  std::uint16_t& label(Cell cell) { return pieces_[((cell.y - corner_.y) * kSide) + cell.x - corner_.x]; }

  std::uint32_t piece_of(Cell first) {
    if (label(first) != 0) return label(first);
    label(first) = ++piece_count_;
    for (waiting_.push_back(first); !waiting_.empty();) {
      const Cell cell = waiting_.back();
      waiting_.pop_back();
      for_each_direction(passages_.exits()[lattice().node_at(cell)], [&](Direction direction) {
        const Cell next = step(cell, direction);
        if (block_of(next) != block_of(first) || !is_on_rim(next) || label(next) != 0) return;
        if (!leads(next, opposite(direction))) return;
        label(next) = piece_count_;
        waiting_.push_back(next);
      });
    }
    return piece_count_;
  }

  const Passages& passages_;
  const Terrain& terrain_;
  Cell corner_;
  // For the cluster and the blocks around it. 0 until it is needed.
  std::vector<std::uint16_t> pieces_;
  std::uint16_t piece_count_ = 0;
  std::vector<Cell> waiting_;
};

}  // namespace

std::vector<Entrance> find_entrances(const Passages& passages, const Terrain& terrain, std::span<const Link> links,
                                     Area cluster) {
  const Lattice& lattice = passages.lattice();
  Survey survey(passages, terrain, cluster);
  cluster.for_each([&](Cell cell) {
    for (Direction direction = 0; direction < kDirectionCount && is_on_rim(cell); ++direction) {
      const Cell next = step(cell, direction);
      if (lattice.contains(next) && !cluster.contains(next)) survey.consider(cell, direction);
    }
  });

  std::vector<Entrance> entrances;
  const auto add = [&](NodeId node, Directions ways_out) {
    const auto entrance = std::ranges::find(entrances, node, &Entrance::node);
    if (entrance == entrances.end()) {
      entrances.push_back({node, ways_out});
    } else {
      entrance->ways_out |= ways_out;
    }
  };
  for (const Survey::Crossing& crossing : survey.chosen) add(crossing.node, crossing.way_out);
  for (const Link& link : links) {
    for (const NodeId end : {link.from, link.to}) {
      if (cluster.contains(lattice.cell_of(end))) add(end, 0);
    }
  }
  return entrances;
}

}  // namespace wayfront
