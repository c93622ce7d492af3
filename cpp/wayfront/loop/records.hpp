// What a search knows about a node. A record carries the stamp of the search that wrote it, and one with another stamp
// counts as unseen, so nothing is cleared between searches. Stamps count down from that of a blank record.
#pragma once

#include <cstdint>

#include "wayfront/base/direction.hpp"
#include "wayfront/base/node.hpp"

namespace wayfront {

inline constexpr std::uint16_t kBlankStamp = 0xFFFF;

// Eight bytes, for grids with whole-number costs. The parent is one step back along the direction of arrival.
//
//   | stamp: 16 | g: 43 | closed: 1 | direction: 4 |
//
// With the stamp on top, "unseen, or seen at a higher cost" is a single comparison.
class SmallRecord {
 public:
  using Cost = std::int64_t;
  using Mark = std::uint64_t;
  static constexpr unsigned kCostBits = 43;

  static Mark mark_of(std::uint16_t stamp) { return Mark{stamp} << (kCostBits + kFlagBits); }

  [[nodiscard]] bool is_seen(Mark mark) const { return (word_ ^ mark) < mark_of(1); }
  [[nodiscard]] bool is_improved_by(Mark mark, Cost g) const { return pack(mark, g) + kFlags < word_; }
  [[nodiscard]] bool is_closed() const { return (word_ & kClosed) != 0; }
  [[nodiscard]] Cost g() const { return static_cast<Cost>((word_ & (mark_of(1) - 1)) >> kFlagBits); }
  [[nodiscard]] Direction direction() const { return static_cast<Direction>(word_ & (kClosed - 1)); }

  void open(Mark mark, Cost g, NodeId /*parent*/, Direction direction) { word_ = pack(mark, g) + direction; }
  void close() { word_ |= kClosed; }

 private:
  static constexpr unsigned kFlagBits = 5;
  static constexpr std::uint64_t kFlags = (1U << kFlagBits) - 1;
  static constexpr std::uint64_t kClosed = 1U << (kFlagBits - 1);

  static std::uint64_t pack(Mark mark, Cost g) { return mark + (static_cast<std::uint64_t>(g) << kFlagBits); }

  std::uint64_t word_ = ~std::uint64_t{0};
};

// Sixteen bytes, for any space and any costs.
class WideRecord {
 public:
  using Cost = double;
  using Mark = std::uint16_t;

  static Mark mark_of(std::uint16_t stamp) { return stamp; }

  [[nodiscard]] bool is_seen(Mark mark) const { return stamp_ == mark; }
  [[nodiscard]] bool is_improved_by(Mark mark, Cost g) const {
    return (static_cast<unsigned>(stamp_ != mark) | static_cast<unsigned>(g < g_)) != 0;
  }
  [[nodiscard]] bool is_closed() const { return closed_; }
  [[nodiscard]] Cost g() const { return g_; }
  [[nodiscard]] NodeId parent() const { return parent_; }
  [[nodiscard]] Direction direction() const { return direction_; }

  void open(Mark mark, Cost g, NodeId parent, Direction direction) {
    g_ = g;
    parent_ = parent;
    stamp_ = mark;
    direction_ = static_cast<std::uint8_t>(direction);
    closed_ = false;
  }
  void close() { closed_ = true; }

 private:
  double g_ = 0;
  NodeId parent_ = kNoNode;
  std::uint16_t stamp_ = kBlankStamp;
  std::uint8_t direction_ = kNoDirection;
  bool closed_ = false;
};

}  // namespace wayfront
