// The choices of where a search keeps what it knows of each node, and of how that is made ready for the next search.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "lessons/choices.hpp"
#include "wayfront/loop/records.hpp"

namespace wayfront::lessons {

// Four bytes with 16 bits of g, or eight with 32. The parent is one step back along the direction of arrival.
template <class Stored, std::int32_t Straight>
class FixedRecord {
 public:
  using Cost = std::int32_t;
  using Mark = std::uint16_t;
  // What a straight step is counted as.
  static constexpr Cost kStraight = Straight;
  // The largest g, and the largest estimate. Their sum fits in a `Cost`.
  static constexpr Cost kMost = std::min<std::uint32_t>(std::numeric_limits<Stored>::max(), (1U << 30U) - 1);

  [[nodiscard]] bool is_seen(Mark mark) const { return flags_ >> kStampShift == mark; }
  [[nodiscard]] bool is_improved_by(Mark mark, Cost g) const { return !is_seen(mark) || g < this->g(); }
  [[nodiscard]] bool is_closed() const { return (flags_ & kClosed) != 0; }
  [[nodiscard]] Cost g() const { return static_cast<Cost>(g_); }
  [[nodiscard]] Direction direction() const { return flags_ & (kClosed - 1); }

  void open(Mark mark, Cost g, NodeId /*parent*/, Direction direction) {
    g_ = static_cast<Stored>(g);
    flags_ = static_cast<std::uint16_t>((mark << kStampShift) | direction);
  }
  void close() { flags_ |= kClosed; }

 private:
  static constexpr unsigned kStampShift = 5;
  static constexpr unsigned kClosed = 1U << (kStampShift - 1);

  Stored g_ = 0;
  std::uint16_t flags_ = 0;
};

// 3363 / 2378 and 41 / 29 are the nearest that numbers of their size come to √2.
using Fixed32Record = FixedRecord<std::uint32_t, 2378>;
using Fixed16Record = FixedRecord<std::uint16_t, 29>;

template <class RecordType>
class NodeStorage {
 public:
  // The node set that the loop copies.
  struct View {
    using Record = RecordType;

    // Null where the records have to be looked up.
    Record* array;
    NodeStorage* storage;
    std::uint16_t mark;

    Record& operator[](NodeId node) const { return array != nullptr ? array[node] : storage->look_up(node); }
  };

  NodeStorage(NodesKind kind, std::uint32_t node_count)
      : kind_(kind), records_(kind > NodesKind::hash_set ? node_count : 0) {}

  // `visited` are the nodes that the last search reached.
  View begin(const std::vector<NodeId>& visited) {
    switch (kind_) {
      case NodesKind::closed_list:
      case NodesKind::hash_set:
        listed_.clear();
        records_.clear();
        hashed_.clear();
        last_node_ = kNoNode;
        break;
      case NodesKind::full_reset:
        std::ranges::fill(records_, RecordType{});
        break;
      case NodesKind::visited_reset:
        for (const NodeId node : visited) records_[node] = {};
        break;
      case NodesKind::stamps:
        if (stamp_ == kLastStamp) std::ranges::fill(records_, RecordType{});
        stamp_ = (stamp_ % kLastStamp) + 1;
        break;
    }
    return {kind_ > NodesKind::hash_set ? records_.data() : nullptr, this, stamp_};
  }

 private:
  // The smallest record has 11 bits for its stamp.
  static constexpr std::uint16_t kLastStamp = (1U << 11U) - 1;

  // The loop asks for one node several times running, and no programmer would search for it each time.
  [[gnu::noinline]] RecordType& look_up(NodeId node) {
    if (node == last_node_) return *last_;
    last_ = kind_ == NodesKind::hash_set ? &hashed_[node] : &find_in_list(node);
    last_node_ = node;
    return *last_;
  }

  RecordType& find_in_list(NodeId node) {
    for (std::size_t at = 0; at < listed_.size(); ++at) {
      if (listed_[at] == node) return records_[at];
    }
    listed_.push_back(node);
    return records_.emplace_back();
  }

  NodesKind kind_;
  // For each node, or for each of `listed_`.
  std::vector<RecordType> records_;
  std::vector<NodeId> listed_;
  std::unordered_map<NodeId, RecordType> hashed_;
  NodeId last_node_ = kNoNode;
  RecordType* last_ = nullptr;
  std::uint16_t stamp_ = 1;
};

}  // namespace wayfront::lessons
