#include <emscripten/emscripten.h>

#include <exception>
#include <string_view>

#include "bindings/exchange.hpp"
#include "wayfront/error.hpp"

EM_JS(void, throw_given, (), { throw Module["given"][0]; })

namespace wayfront::bindings {

// JavaScript cannot see inside a C++ exception. So it gives the exception back, to be thrown again and caught here. It
// gets the bytes of "code: message". Emscripten's own helper would add a name demangler, a quarter of the module's
// size.
extern "C" EMSCRIPTEN_KEEPALIVE void explain() {
  const auto tell = [](std::string_view text) { give(std::span(text.data(), text.size())); };
  try {
    throw_given();
  } catch (const Error& error) {
    tell(error.what());
  } catch (const std::exception&) {
    // The standard library throws only when it is refused memory, or asked for more than there can be.
    tell("out-of-memory: WebAssembly ran out of memory. Dispose of maps and searches not in use.");
  }
}

}  // namespace wayfront::bindings
