#pragma once

#include <cstdint>

#include "wayfront/base/inline.hpp"
#include "wayfront/base/stack.hpp"

namespace wayfront {

// Changes to bytes, which can all be taken back.
class UndoLog {
 public:
  WAYFRONT_INLINE void set(std::uint8_t& byte, unsigned value) {
    changes_.push({&byte, byte});
    byte = static_cast<std::uint8_t>(value);
  }

  void undo() {
    for (std::size_t i = changes_.size(); i > 0; --i) *changes_[i - 1].byte = changes_[i - 1].before;
    changes_.truncate(0);
  }

 private:
  struct Change {
    std::uint8_t* byte;
    std::uint8_t before;
  };

  Stack<Change> changes_;
};

}  // namespace wayfront
