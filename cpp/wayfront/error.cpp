#include "wayfront/error.hpp"

#include <array>
#include <cmath>
#include <cstdio>

#if defined(__EMSCRIPTEN__)
#include <emscripten/em_js.h>

// JavaScript can print a number already, which saves the module a `printf`.
// clang-format off
EM_JS(void, write_number, (double number, char* digits, int room), {
  [...String(number).slice(0, room - 1)].forEach((digit, i) => { HEAPU8[(digits >>> 0) + i] = digit.charCodeAt(0); });
});
// clang-format on
#endif

namespace wayfront {
namespace {

constexpr std::array kCodeNames{"invalid-argument", "outside-map", "invalid-option", "invalid-cost", "invalid-map",
                                "unsupported",      "too-large",   "map-changed",    "not-prepared", "bad-file"};

#if !defined(__EMSCRIPTEN__)
void write_number(double number, char* digits, int room) { std::snprintf(digits, room, "%.15g", number); }
#endif

void append_number(std::string& message, double number) {
  std::array<char, 32> digits{};
  write_number(number, digits.data(), digits.size());
  const char* const infinity = number > 0 ? "Infinity" : "-Infinity";
  message += std::isnan(number) ? "NaN" : std::isinf(number) ? infinity : digits.data();
}

std::string compose(ErrorCode code, Message message, Message more) {
  std::string text(kCodeNames[static_cast<std::size_t>(code)]);
  text += ": ";
  for (const Phrase& phrase : message) phrase.append_to(text);
  for (const Phrase& phrase : more) phrase.append_to(text);
  return text;
}

}  // namespace

void Phrase::append_to(std::string& message) const {
  message += kind_ == Kind::point ? "(" : words_;
  if (kind_ != Kind::words) append_number(message, first_);
  if (kind_ != Kind::point) return;
  message += ", ";
  append_number(message, second_);
  message += ")";
}

Error::Error(ErrorCode code, Message message, Message more)
    : std::runtime_error(compose(code, message, more)), code_(code) {}

void refuse(ErrorCode code, Message message, Message more) { throw Error(code, message, more); }

void check_nodes(std::span<const NodeId> nodes, std::uint32_t node_count) {
  for (const NodeId node : nodes) {
    if (node < node_count) continue;
    refuse(ErrorCode::outside_map, {"There is no node ", node, " on a map of ", node_count, "."});
  }
}

}  // namespace wayfront
