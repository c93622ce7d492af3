#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "wayfront/base/inline.hpp"
#include "wayfront/base/stack.hpp"

namespace wayfront {

// A window of `Size` buckets on an endless row of them, with a bit for each that is in use.
template <class Entry, std::uint32_t Size>
class Ring {
  static constexpr std::uint32_t kWordBits = 64;
  static_assert(std::has_single_bit(Size) && Size >= kWordBits);

 public:
  Stack<Entry>& operator[](std::uint32_t bucket) { return buckets_[bucket % Size]; }

  WAYFRONT_INLINE void add(std::uint32_t bucket, Entry entry) {
    (*this)[bucket].push(entry);
    word(bucket) |= bit(bucket);
  }

  WAYFRONT_INLINE void discard(std::uint32_t bucket) {
    (*this)[bucket].truncate(0);
    word(bucket) &= ~bit(bucket);
  }

  // How far after `bucket` the next one in use is. There must be one.
  WAYFRONT_INLINE std::uint32_t gap_from(std::uint32_t bucket) {
    if constexpr (Size == kWordBits) {
      const std::uint64_t rotated = (used_[0] >> (bucket % kWordBits)) | (used_[0] << (-bucket % kWordBits));
      return static_cast<std::uint32_t>(std::countr_zero(rotated));
    } else {
      for (std::uint32_t at = bucket;; at += kWordBits - (at % kWordBits)) {
        const std::uint64_t ahead = word(at) >> (at % kWordBits);
        if (ahead != 0) return at - bucket + static_cast<std::uint32_t>(std::countr_zero(ahead));
      }
    }
  }

  [[gnu::noinline]] void clear() {
    for (std::uint32_t first = 0; first < Size; first += kWordBits) {
      while (word(first) != 0) discard(first + static_cast<std::uint32_t>(std::countr_zero(word(first))));
    }
  }

 private:
  std::uint64_t& word(std::uint32_t bucket) { return used_[(bucket % Size) / kWordBits]; }
  static std::uint64_t bit(std::uint32_t bucket) { return std::uint64_t{1} << (bucket % kWordBits); }

  std::array<std::uint64_t, Size / kWordBits> used_{};
  std::array<Stack<Entry>, Size> buckets_;
};

}  // namespace wayfront
