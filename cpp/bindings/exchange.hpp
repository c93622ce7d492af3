// Typed arrays for the plain exports, which take and return only numbers. JavaScript leaves a call's arrays in one
// list, and finds those that it gives back in another: see `exchange` in web/engine/runtime.ts. Each is a copy.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace wayfront::bindings {

std::size_t next_array_length();
void take_array(void* numbers);
void give_array(int type, const void* numbers, std::size_t count);

// The array must be of that type.
template <class Number>
std::vector<Number> take() {
  std::vector<Number> numbers(next_array_length());
  take_array(numbers.data());
  return numbers;
}

template <class Number>
void give(std::span<const Number> numbers) {
  constexpr int kType = sizeof(Number) == 1 ? 0 : sizeof(Number) == 8 ? 1 : std::is_signed_v<Number> ? 2 : 3;
  give_array(kType, numbers.data(), numbers.size());
}

template <class Number>
void give(const std::vector<Number>& numbers) {
  give(std::span<const Number>(numbers));
}

}  // namespace wayfront::bindings
