// Typed arrays in and out of embind functions. What goes out is a copy, since a view would be emptied when the memory
// grows.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <span>
#include <vector>

namespace wayfront::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(Uint8Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Uint32Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Float64Array);

template <class Number>
std::vector<Number> copy_in(const emscripten::val& array) {
  return emscripten::convertJSArrayToNumberVector<Number>(array);
}

template <class Number>
emscripten::val copy_out(std::span<const Number> numbers) {
  return emscripten::val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<emscripten::val>("slice");
}

template <class Number>
emscripten::val copy_out(const std::vector<Number>& numbers) {
  return copy_out(std::span<const Number>(numbers));
}

}  // namespace wayfront::bindings
