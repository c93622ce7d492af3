#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "wayfront/base/direction.hpp"
#include "wayfront/base/node.hpp"

namespace wayfront {

enum class ErrorCode : std::uint8_t {
  invalid_argument,
  outside_map,
  invalid_option,
  invalid_cost,
  invalid_map,
  unsupported,
  too_large,
  map_changed,
  not_prepared,
  bad_file,
};

// A piece of a message: words, a number or a cell. Joining strings at each `throw` would take far more code.
class Phrase {
 public:
  Phrase(const char* words) : words_(words) {}
  Phrase(std::string_view words) : words_(words) {}
  Phrase(const std::string& words) : words_(words) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  Phrase(Number number) : kind_(Kind::number), first_(static_cast<double>(number)) {}
  Phrase(Cell cell) : Phrase(cell.x, cell.y) {}
  Phrase(double x, double y) : kind_(Kind::point), first_(x), second_(y) {}

  void append_to(std::string& message) const;

 private:
  enum class Kind : std::uint8_t { words, number, point };

  Kind kind_ = Kind::words;
  std::string_view words_;
  double first_ = 0;
  double second_ = 0;
};

using Message = std::initializer_list<Phrase>;

// Misuse. The operation that throws it has changed nothing. `what()` reads "outside-map: The goal (2, 8) is ...".
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, Message message, Message more = {});

  [[nodiscard]] ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

// Throws an `Error`.
[[noreturn]] void refuse(ErrorCode code, Message message, Message more = {});

// Refuses a node that a map of so many does not have.
void check_nodes(std::span<const NodeId> nodes, std::uint32_t node_count);

}  // namespace wayfront
