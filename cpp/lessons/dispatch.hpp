// A table of 256 functions, one for each set of directions, in place of a loop over the set's bits. Each calls the
// steps of its set and nothing else, and each step is compiled for its own direction.
#pragma once

#include <array>
#include <utility>

#include "wayfront/base/direction.hpp"

namespace wayfront::lessons {

template <class Step, Direction Way>
[[gnu::noinline]] void take_step(const Step& step) {
  step(Way);
}

template <class Step, Directions Set>
void take_steps(const Step& step) {
  if constexpr (Set != 0) {
    take_step<Step, first_of(Set)>(step);
    [[clang::always_inline]] take_steps<Step, Set&(Set - 1)>(step);
  }
}

template <class Step, Directions... Sets>
constexpr std::array<void (*)(const Step&), sizeof...(Sets)> table_of(std::integer_sequence<Directions, Sets...>) {
  return {&take_steps<Step, Sets>...};
}

template <class Step>
void dispatch(Directions set, const Step& step) {
  static constexpr auto kTable = table_of<Step>(std::make_integer_sequence<Directions, kAllDirections + 1>());
  kTable[set](step);
}

}  // namespace wayfront::lessons
