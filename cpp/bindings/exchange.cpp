#include "bindings/exchange.hpp"

#include <emscripten/em_js.h>

// clang-format off
EM_JS(std::size_t, count_given, (), { return Module["given"][0].length; })

EM_JS(void, copy_given, (void* numbers), {
  const array = Module["given"].shift();
  HEAPU8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), numbers >>> 0);
})

EM_JS(void, add_returned, (int type, const void* numbers, std::size_t count), {
  Module["returned"].push(new [Uint8Array, Float64Array, Int32Array, Uint32Array][type](HEAPU8.buffer, numbers >>> 0, count).slice());
})
// clang-format on

namespace wayfront::bindings {

std::size_t next_array_length() { return count_given(); }
void take_array(void* numbers) { copy_given(numbers); }
void give_array(int type, const void* numbers, std::size_t count) { add_returned(type, numbers, count); }

}  // namespace wayfront::bindings
