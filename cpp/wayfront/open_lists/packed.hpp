// Frontiers for whole costs, whose entries are single words. They give the textbook order,
// more cheaply than an `OpenList`.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "wayfront/base/inline.hpp"
#include "wayfront/open_lists/ring.hpp"
#include "wayfront/open_lists/sorted_list.hpp"

namespace wayfront {

//   | the low bits of f | the high bits of h | node |
//
// Of two nodes with the same f, the one with the smaller h has the larger g.
struct Packed {
  std::uint64_t word;

  // With some bits of h above it.
  [[nodiscard]] NodeId node() const { return static_cast<NodeId>(word); }
  [[nodiscard]] unsigned precedes(Packed other) const { return static_cast<unsigned>(word < other.word); }
};

struct PackedMemory {
  static constexpr std::uint32_t kRingSize = 256;

  SortedList<Packed> list;
  Ring<Packed, kRingSize> ring;
};

class Packing {
 public:
  // Keeps f modulo a power of two above `f_range`, and as much of h as then fits. There is none if even f does not.
  static std::optional<Packing> plan(std::uint64_t f_range, std::uint64_t most_h, std::uint32_t node_count) {
    const auto bits = [](std::uint64_t most) { return static_cast<int>(std::bit_width(most | 1U)); };
    const int spare = 64 - bits(f_range) - bits(node_count - 1);
    if (spare < 0) return std::nullopt;
    return Packing(64 - bits(f_range), std::max(bits(most_h) - spare, 0), bits(node_count - 1));
  }

  [[nodiscard]] bool keeps_all_of_h() const { return h_dropped_ == 0; }
  [[nodiscard]] unsigned f_bits() const { return 64 - f_shift_; }

  [[nodiscard]] WAYFRONT_INLINE Packed pack(NodeId node, std::int64_t f, std::int64_t h) const {
    return {(static_cast<std::uint64_t>(f) << f_shift_) |
            ((static_cast<std::uint64_t>(h) >> h_dropped_) << node_bits_) | node};
  }
  [[nodiscard]] WAYFRONT_INLINE NodeId unpack(NodeId low_word) const { return low_word & node_mask_; }

 private:
  Packing(unsigned f_shift, unsigned h_dropped, unsigned node_bits)
      : f_shift_(f_shift), h_dropped_(h_dropped), node_bits_(node_bits), node_mask_((1U << node_bits) - 1) {}

  unsigned f_shift_;
  unsigned h_dropped_;
  unsigned node_bits_;
  NodeId node_mask_;
};

// For jump search, where few nodes wait at a time. The packing must hold the whole of f. An estimate
// of 0 counts as 1, so that the goal comes after the nodes that tie with it.
class PackedList {
 public:
  PackedList(PackedMemory& memory, Packing packing) : list_(&memory.list), packing_(packing) { list_->clear(); }

  template <class Cost, class Estimate>
  WAYFRONT_INLINE void push(NodeId node, Cost g, Estimate h) const {
    const auto whole_h = std::max<std::int64_t>(static_cast<std::int64_t>(h), 1);
    list_->push(packing_.pack(node, static_cast<std::int64_t>(g) + whole_h, whole_h));
  }

  template <class IsClosed>
  WAYFRONT_INLINE NodeId pop(IsClosed /*is_closed*/) const {
    return packing_.unpack(list_->pop());
  }

 private:
  SortedList<Packed>* list_;
  Packing packing_;
};

// For searches from cell to cell. The high bits of f choose a bucket, and only the current bucket is kept in order.
class PackedBuckets {
 public:
  // The `f_range` to pack with, if one move raises f by at most `rise`.
  static std::uint64_t width_for(double rise) {
    return static_cast<std::uint64_t>(rise) / (PackedMemory::kRingSize - 2);
  }

  PackedBuckets(PackedMemory& memory, Packing packing, std::int64_t first_f)
      : memory_(&memory),
        packing_(packing),
        shift_(packing.f_bits()),
        current_(static_cast<std::uint32_t>(first_f >> shift_)) {
    memory.list.clear();
    memory.ring.clear();
  }

  WAYFRONT_INLINE void push(NodeId node, std::int64_t g, std::int64_t h) const {
    const Packed entry = packing_.pack(node, g + h, h);
    const auto bucket = static_cast<std::uint32_t>((g + h) >> shift_);
    bucket == current_ ? memory_->list.push(entry) : memory_->ring.add(bucket, entry);
  }

  template <class IsClosed>
  WAYFRONT_INLINE NodeId pop(IsClosed is_closed) {
    while (memory_->list.empty()) {
      current_ += memory_->ring.gap_from(current_);
      Stack<Packed>& bucket = memory_->ring[current_];
      bucket.keep([&](Packed entry) WAYFRONT_INLINE { return !is_closed(packing_.unpack(entry.node())); });
      for (const Packed entry : bucket.values()) memory_->list.push(entry);
      memory_->ring.discard(current_);
    }
    return packing_.unpack(memory_->list.pop());
  }

 private:
  PackedMemory* memory_;
  Packing packing_;
  unsigned shift_;
  std::uint32_t current_;
};

}  // namespace wayfront
