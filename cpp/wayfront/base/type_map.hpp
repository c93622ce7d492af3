#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace wayfront {

// Owns at most one value of each type, and need not know the types. A value stays where it is until it is erased.
class TypeMap {
 public:
  template <class Value>
  [[nodiscard]] Value* find() const {
    return static_cast<Value*>(value_of(&key<Value>));
  }

  // There must be none of its type. Making it may add others.
  template <class Value, class... Arguments>
  [[gnu::noinline]] Value& emplace(Arguments&&... arguments) {
    Value* const value = new Value(std::forward<Arguments>(arguments)...);
    add(&key<Value>, {value, [](void* owned) { delete static_cast<Value*>(owned); }});
    return *value;
  }

  template <class Value>
  void erase() {
    remove(&key<Value>);
  }

 private:
  using Owner = std::unique_ptr<void, void (*)(void*)>;
  struct Entry {
    const char* key;
    Owner value;
  };

  // Only its address matters.
  template <class Value>
  static inline char key;

  [[nodiscard, gnu::noinline]] void* value_of(const char* wanted) const {
    for (const Entry& entry : entries_) {
      if (entry.key == wanted) return entry.value.get();
    }
    return nullptr;
  }
  [[gnu::noinline]] void add(const char* added, Owner value) { entries_.push_back({added, std::move(value)}); }
  [[gnu::noinline]] void remove(const char* removed) {
    std::erase_if(entries_, [removed](const Entry& entry) { return entry.key == removed; });
  }

  std::vector<Entry> entries_;
};

}  // namespace wayfront
