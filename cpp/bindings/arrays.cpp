#include "bindings/arrays.hpp"

#include <emscripten/bind.h>

namespace wayfront::bindings {

EMSCRIPTEN_BINDINGS(arrays) {
  emscripten::register_type<Uint8Array>("Uint8Array");
  emscripten::register_type<Uint32Array>("Uint32Array");
  emscripten::register_type<Float64Array>("Float64Array");
}

}  // namespace wayfront::bindings
