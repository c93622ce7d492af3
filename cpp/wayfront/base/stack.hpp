#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

#include "wayfront/base/inline.hpp"

namespace wayfront {

// A vector of plain values whose growth is a call, where `std::vector` would spread it through the search loop.
template <class Value>
class Stack {
 public:
  Stack() = default;
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;
  ~Stack() { std::allocator<Value>().deallocate(bottom_, static_cast<std::size_t>(limit_ - bottom_)); }

  [[nodiscard]] bool empty() const { return top_ == bottom_; }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(top_ - bottom_); }
  [[nodiscard]] std::span<Value> values() const { return {bottom_, top_}; }
  Value& operator[](std::size_t index) const { return bottom_[index]; }

  WAYFRONT_INLINE void push(Value value) {
    if (top_ == limit_) [[unlikely]] {
      grow();
    }
    *top_++ = value;
  }
  Value pop() { return *--top_; }

  // Drops the other values, without a branch.
  template <class Predicate>
  WAYFRONT_INLINE void keep(Predicate is_wanted) {
    Value* kept = bottom_;
    for (const Value value : values()) {
      *kept = value;
      kept += is_wanted(value) ? 1 : 0;
    }
    top_ = kept;
  }

  void truncate(std::size_t size) { top_ = bottom_ + size; }

  // Frees the memory of an empty stack, if that has room for more than `most` values.
  void trim(std::size_t most) {
    const auto capacity = static_cast<std::size_t>(limit_ - bottom_);
    if (capacity <= most) return;
    std::allocator<Value>().deallocate(bottom_, capacity);
    top_ = limit_ = bottom_ = nullptr;
  }

 private:
  [[gnu::noinline]] void grow() {
    constexpr std::size_t kLeastCapacity = 16;
    const std::size_t count = size();
    const std::size_t capacity = std::max(2 * count, kLeastCapacity);
    Value* const larger = std::allocator<Value>().allocate(capacity);
    std::copy(bottom_, top_, larger);
    std::allocator<Value>().deallocate(bottom_, count);
    bottom_ = larger;
    top_ = larger + count;
    limit_ = larger + capacity;
  }

  Value* top_ = nullptr;
  Value* limit_ = nullptr;
  Value* bottom_ = nullptr;
};

}  // namespace wayfront
