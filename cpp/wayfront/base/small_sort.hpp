#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>

#include "wayfront/base/function_ref.hpp"

namespace wayfront {

// A heap sort. `std::sort` is faster, and adds five times as much code for each type that it sorts.
template <class Range, class Order = std::ranges::less, class Projection = std::identity>
void small_sort(Range& range, Order order = {}, Projection projection = {}) {
  std::ranges::make_heap(range, order, projection);
  std::ranges::sort_heap(range, order, projection);
}

// The same for numbers that stand for other things, with one copy of the code whatever the order.
inline void sort_numbers(std::span<std::int32_t> numbers, FunctionRef<bool(std::int32_t, std::int32_t)> is_before) {
  small_sort(numbers, is_before);
}

}  // namespace wayfront
