#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "wayfront/base/inline.hpp"
#include "wayfront/base/node.hpp"
#include "wayfront/base/stack.hpp"

namespace wayfront::lessons {

// Nodes filed by f, in no order within a bucket. The buckets are a ring, which grows when a move leads past its end,
// and whose buckets widen when it has grown enough. So it needs no bound on how far f can rise, and takes any map.
template <class Cost>
class Buckets {
 public:
  struct Entry {
    Cost f;
    std::uint32_t tie;
    NodeId node;
  };

  Buckets() : ring_(kFewest) {}

  void begin(double width, Cost first_f) {
    for (Stack<Entry>& bucket : ring_) bucket.truncate(0);
    scale_ = static_cast<Scale>((std::is_integral_v<Cost> ? 1U << kScaleBits : 1) / width);
    if constexpr (std::is_integral_v<Cost>) scale_ = std::max<Scale>(scale_, 1);
    base_ = first_f;
    current_ = 0;
  }

  WAYFRONT_INLINE void push(Entry entry) {
    while (ahead_by(entry.f) > static_cast<Scale>(mask_)) make_room();
    file(entry);
  }

  // There must be one that is not empty.
  WAYFRONT_INLINE Stack<Entry>& cheapest() {
    while (ring_[current_ & mask_].empty()) ++current_;
    return current();
  }

  Stack<Entry>& current() { return ring_[current_ & mask_]; }

  // The entries of each bucket in turn, from the current one.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t ahead = 0; ahead <= mask_; ++ahead) visit(ring_[(current_ + ahead) & mask_].values());
  }

 private:
  using Scale = std::conditional_t<std::is_integral_v<Cost>, std::int64_t, double>;
  static constexpr unsigned kScaleBits = 24;
  static constexpr std::size_t kFewest = 8;
  static constexpr std::size_t kMost = 4096;

  [[nodiscard]] WAYFRONT_INLINE Scale ahead_by(Cost f) const {
    if constexpr (std::is_integral_v<Cost>) {
      return (((f - base_) * scale_) >> kScaleBits) - current_;
    } else {
      return ((f - base_) * scale_) - static_cast<double>(current_);
    }
  }

  // Where the estimate is not consistent, f can fall below the current bucket.
  WAYFRONT_INLINE void file(Entry entry) {
    const auto ahead = static_cast<std::int64_t>(std::max<Scale>(ahead_by(entry.f), 0));
    ring_[(current_ + ahead) & mask_].push(entry);
  }

  [[gnu::noinline]] void make_room() {
    const auto old = std::exchange(ring_, std::vector<Stack<Entry>>(std::min(2 * ring_.size(), kMost)));
    mask_ = ring_.size() - 1;
    if (old.size() == kMost) {
      const Scale halved = scale_ / 2;
      current_ = static_cast<std::int64_t>(static_cast<Scale>(current_) * halved / scale_);
      scale_ = halved;
    }
    for (const Stack<Entry>& bucket : old) {
      for (const Entry& entry : bucket.values()) file(entry);
    }
  }

  std::vector<Stack<Entry>> ring_;
  std::size_t mask_ = kFewest - 1;
  // Buckets to a unit of cost.
  Scale scale_ = 1;
  Cost base_ = 0;
  std::int64_t current_ = 0;
};

}  // namespace wayfront::lessons
