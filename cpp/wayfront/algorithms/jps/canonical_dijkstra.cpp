#include "wayfront/algorithms/jps/canonical_dijkstra.hpp"

#include <utility>

namespace wayfront {
namespace {

// A column is slow to fill.
constexpr std::int64_t kWorkPerCell = 3;
constexpr std::int64_t kWorkPerWait = 30;

constexpr unsigned kArrivalShift = 3;
constexpr unsigned kCostShift = 7;
constexpr std::uint64_t kFirstMove = (1U << kArrivalShift) - 1;
constexpr std::uint64_t kArrival = ((1U << kCostShift) - 1) & ~kFirstMove;
constexpr std::uint64_t kBlank = ~std::uint64_t{0};
// Set at the root and in blank words.
constexpr std::uint64_t kNotArrived = kNoDirection << kArrivalShift;

// With the same cost and arrival the parent is the same, and a new first move is news from it.
WAYFRONT_INLINE inline bool replace(std::uint64_t& known, std::uint64_t word) {
  if (word > (known | kFirstMove) || word == known) return false;
  known = word;
  return true;
}

}  // namespace

CanonicalDijkstra::CanonicalDijkstra(Grid& grid)
    : passages_(grid.passages()),
      squares_(grid),
      stops_(grid.index<JumpStops>()),
      lengths_(grid.jump_lengths()),
      // An odd number of cache lines, so that a column does not fall into a few of the cache's sets.
      stride_((((grid.lattice().width() + 7) / 8) | 1) * 8) {}

WAYFRONT_INLINE inline CanonicalDijkstra::Word CanonicalDijkstra::moved(Word word, Direction direction) const {
  return (word & ~kArrival) + (static_cast<Word>(lengths_.of(direction)) << kCostShift) + (direction << kArrivalShift);
}

void CanonicalDijkstra::wait_at(NodeId node, Word word) {
  points_.push({static_cast<double>(word >> kCostShift), node});
}

// Returns how many cells it filled.
WAYFRONT_INLINE inline std::uint32_t CanonicalDijkstra::cast(NodeId node, Cell cell, Word word, Direction direction) {
  const JumpStops::Stop stop = JumpStops::scan(stops_.words(direction), stops_.position(direction, cell));
  const int offset = (kSteps[direction].y * stride_) + kSteps[direction].x;
  const Word step = static_cast<Word>(lengths_.straight) << kCostShift;
  Word* at = word_at(cell);
  word = moved(word, direction);
  std::uint32_t left = stop.distance;
  for (; left > 0 && replace(*(at += offset), word); word += step) --left;
  if (left == 0 && stop.forced) wait_at(node + (stop.distance * squares_.offset(direction)), word - step);
  return stop.distance - left;
}

void CanonicalDijkstra::sweep(NodeId node, Cell cell, Word word, Direction direction, Work& work) {
  for (Directions onward = only(direction); has(onward, direction);) {
    node += squares_.offset(direction);
    cell = step(cell, direction);
    word = moved(word, direction);
    if (!replace(*word_at(cell), word)) return;
    onward = squares_.worth_making(node, direction);
    if ((onward & ~squares_.natural(direction)) != 0 || work.is_spent()) {
      wait_at(node, word);
      return;
    }
    for_each_direction(onward & ~only(direction), [&](Direction side) WAYFRONT_INLINE {
      work.left -= kWorkPerCell * (1 + cast(node, cell, word, side));
    });
  }
}

std::uint64_t CanonicalDijkstra::cost_to(Cell cell) const {
  static_assert(kUnreached == kBlank >> kCostShift);
  return words_[(cell.y * stride_) + cell.x] >> kCostShift;
}

std::array<Box, kDirectionCount> CanonicalDijkstra::boxes_from(NodeId root) {
  if (spans_.empty()) {
    squares_.lattice().whole().for_each([&](Cell cell) {
      if (passages_.is_wall(cell)) return;
      if (passages_.is_wall(step(cell, kWest))) spans_.push_back({cell, 0});
      ++spans_.back().length;
    });
  }
  Work all;
  spread_from(root, all);
  return gather();
}

bool CanonicalDijkstra::spread_from(NodeId root, Work& work) {
  if (points_.empty()) {
    if (!is_blank_) words_.clear();
    is_blank_ = true;
    if (!work.grow(words_, static_cast<std::size_t>(stride_) * squares_.lattice().height(), kBlank)) return false;
    is_blank_ = false;
    *word_at(squares_.lattice().cell_of(root)) = kNotArrived;
    wait_at(root, 0);
  }
  for (; !points_.empty() && !work.is_spent(); work.left -= kWorkPerWait) {
    const double cost = points_.top().priority;
    const NodeId node = points_.pop();
    const Cell cell = squares_.lattice().cell_of(node);
    const Word word = *word_at(cell);
    if (static_cast<double>(word >> kCostShift) < cost) continue;
    const auto arrival = static_cast<Direction>((word & kArrival) >> kArrivalShift);
    for_each_direction(squares_.worth_making(node, arrival), [&](Direction direction) WAYFRONT_INLINE {
      const Word from = node == root ? word | direction : word;
      if (squares_.sides(direction) != 0) return sweep(node, cell, from, direction, work);
      work.left -= kWorkPerCell * cast(node, cell, from, direction);
    });
  }
  return points_.empty();
}

// Also makes the words blank again.
std::array<Box, kDirectionCount> CanonicalDijkstra::gather() {
  constexpr Word kLabel = kFirstMove | kNotArrived;
  std::array<Box, kDirectionCount> boxes;
  is_blank_ = true;
  for (const auto [first, length] : spans_) {
    Word* const words = word_at(first);
    for (int i = 0; i < length;) {
      const int from = i;
      const Word label = words[i] & kLabel;
      for (; i < length && (words[i] & kLabel) == label; ++i) words[i] = kBlank;
      if (label > kFirstMove) continue;
      Box run = Box::around({first.x + from, first.y});
      run.least[2] = static_cast<std::int16_t>(1 - first.x - i);
      boxes[label].include(run);
    }
  }
  return boxes;
}

}  // namespace wayfront
