#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "wayfront/base/work.hpp"
#include "wayfront/indexes/jump_stops.hpp"
#include "wayfront/open_lists/heap.hpp"
#include "wayfront/policies/move_bounds.hpp"

namespace wayfront {

// Goal bounds and distances on plain squares, by canonical Dijkstra (Sturtevant and Rabin, 2016): only jump points wait
// in the heap, and the cells between them are filled in rows.
//
// Bounds and pruning each keep one cheapest path, so together they must keep the same one. Pruning keeps the path that
// enters each cell by the earliest direction that is cheapest. From any cell on that path, the rest of it is again the
// path so chosen. So this breaks ties in the same way.
class CanonicalDijkstra {
 public:
  explicit CanonicalDijkstra(Grid& grid);

  std::array<Box, kDirectionCount> boxes_from(NodeId root);

  // The costs are in the lengths of jump search.
  static constexpr std::uint64_t kUnreached = ~std::uint64_t{0} >> 7U;
  // Does some of the search from a root, and returns whether that was all. Until then it must be given the same root.
  bool spread_from(NodeId root, Work& work);
  [[nodiscard]] std::uint64_t cost_to(Cell cell) const;

 private:
  // | cost: 57 | arrival: 4 | the first move from the root: 3 |
  using Word = std::uint64_t;

  struct Span {
    Cell first;
    int length;
  };

  Word* word_at(Cell cell) { return &words_[(cell.y * stride_) + cell.x]; }
  [[nodiscard]] Word moved(Word word, Direction direction) const;
  void wait_at(NodeId node, Word word);
  void sweep(NodeId node, Cell cell, Word word, Direction direction, Work& work);
  std::uint32_t cast(NodeId node, Cell cell, Word word, Direction direction);
  std::array<Box, kDirectionCount> gather();

  const Passages& passages_;
  PlainSquares squares_;
  const JumpStops& stops_;
  WholeLengths lengths_;
  int stride_;
  std::vector<Word> words_;
  // The runs of open cells in each row.
  std::vector<Span> spans_;
  BinaryHeap<Untracked> points_;
  bool is_blank_ = true;
};

}  // namespace wayfront
