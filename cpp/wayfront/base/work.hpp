#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "wayfront/base/inline.hpp"

namespace wayfront {

// What is left of one slice of a long job. A unit is a few nanoseconds, about what an entry of a table takes. The clock
// plays no part, so a job is divided in the same way on every machine.
struct Work {
  // By default there is no end to it.
  std::int64_t left = std::int64_t{1} << 56U;

  [[nodiscard]] bool is_spent() const { return left <= 0; }

  // Goes on from `next` up to `count`, at `each` units a visit. Having got there, it puts `next` back to 0 and says so.
  template <class Visit>
  WAYFRONT_INLINE bool count_up(std::uint32_t& next, std::uint32_t count, int each, Visit visit) {
    std::uint32_t at = next;
    for (; at < count && left > 0; ++at, left -= each) visit(at);
    next = at == count ? 0 : at;
    return at == count;
  }

  // Lengthens a vector, and returns whether it has `size` values. Fresh memory is slow to touch.
  template <class Value>
  bool grow(std::vector<Value>& values, std::size_t size, Value value = {}) {
    constexpr std::int64_t kEach = (sizeof(Value) + 7) / 8;
    values.reserve(size);
    const auto count = std::clamp<std::int64_t>((left / kEach) + 1, 0, static_cast<std::int64_t>(size - values.size()));
    values.resize(values.size() + static_cast<std::size_t>(count), value);
    left -= count * kEach;
    return values.size() == size;
  }
};

}  // namespace wayfront
