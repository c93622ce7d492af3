#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wayfront/base/inline.hpp"

namespace wayfront {

// Changes to bytes, which can all be taken back.
class UndoLog {
  struct Change {
    std::uint8_t* byte;
    std::uint8_t before;
  };

 public:
  // Makes up to `most` changes. A write to a byte might be a write to anything, so only a local cursor stays in a
  // register.
  class Writer {
   public:
    Writer(UndoLog& log, std::size_t most) : log_(log), next_(log.make_room(most)) {}
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer() { log_.count_ = static_cast<std::size_t>(next_ - log_.changes_.data()); }

    WAYFRONT_INLINE void set(std::uint8_t& byte, unsigned value) {
      *next_++ = {&byte, byte};
      byte = static_cast<std::uint8_t>(value);
    }

   private:
    UndoLog& log_;
    Change* next_;
  };

  void undo() {
    const Change* const first = changes_.data();
    for (const Change* change = first + count_; change != first; --change) *change[-1].byte = change[-1].before;
    count_ = 0;
  }

 private:
  Change* make_room(std::size_t most) {
    if (changes_.size() < count_ + most) changes_.resize(count_ + most);
    return changes_.data() + count_;
  }

  std::vector<Change> changes_;
  std::size_t count_ = 0;
};

}  // namespace wayfront
