#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "wayfront/query.hpp"

namespace wayfront {

enum class Progress : std::uint8_t { paused, found, exhausted };

// The search from one stop of a route to the next, whatever its algorithm.
template <class Place>
class Segment {
 public:
  // Expands up to `budget` nodes. Not to be called again once it has returned anything but `paused`.
  virtual Progress advance(std::uint64_t budget) = 0;
  [[nodiscard]] virtual Stats stats() const = 0;
  // Appends the path from the start to the goal or, before that is found, to the nearest node so far.
  virtual void append_path(std::vector<Place>& path) const = 0;
  // Takes in the map's edits and a new start, and counts its work afresh. Returns false if it must be begun anew.
  virtual bool resume(const Place& /*start*/) { return false; }

 protected:
  ~Segment() = default;
};

// Room for one segment and its policies, whatever their types, so that starting one allocates nothing. They own
// nothing: their memory is the workspace's.
class Arena {
 public:
  void clear() { used_ = 0; }

  template <class Part, class... Arguments>
  Part& make(Arguments&&... arguments) {
    static_assert(std::is_trivially_destructible_v<Part> && alignof(Part) <= kAlignment);
    return *new (take(sizeof(Part))) Part(std::forward<Arguments>(arguments)...);
  }

 private:
  static constexpr std::size_t kAlignment = 16;
  static constexpr std::size_t kSize = 4096;

  [[gnu::noinline]] void* take(std::size_t size) {
    const std::size_t at = std::exchange(used_, (used_ + size + kAlignment - 1) / kAlignment * kAlignment);
    if (used_ > kSize) throw std::bad_alloc();
    return &bytes_[at];
  }

  std::size_t used_ = 0;
  alignas(kAlignment) std::array<std::byte, kSize> bytes_{};
};

}  // namespace wayfront
