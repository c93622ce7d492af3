#pragma once

#include <memory>
#include <utility>

namespace wayfront {

// Owns at most one value of each type, and need not know the types. A value stays where it is until it is erased.
class TypeMap {
 public:
  using Key = const char*;

  // What the types derive from.
  struct Value {
    Value() = default;
    Value(const Value&) = delete;
    Value& operator=(const Value&) = delete;
    virtual ~Value() = default;

   private:
    friend TypeMap;
    Key key_ = nullptr;
    std::unique_ptr<Value> next_;
  };

  template <class Type>
  static Key key_of() {
    // Only its address matters.
    static char place;
    return &place;
  }

  // Null if there is none.
  [[nodiscard]] Value* find(Key key) { return link_to(key).get(); }

  // There must be none with that key.
  [[gnu::noinline]] Value& add(Key key, std::unique_ptr<Value> value) {
    value->key_ = key;
    return *(link_to(key) = std::move(value));
  }

  [[gnu::noinline]] void erase(Key key) {
    if (std::unique_ptr<Value>& link = link_to(key)) link = std::move(link->next_);
  }

 private:
  // The values are a short list. For a key that none has, this is its end.
  [[gnu::noinline]] std::unique_ptr<Value>& link_to(Key key) {
    std::unique_ptr<Value>* link = &first_;
    while (*link && (*link)->key_ != key) link = &(*link)->next_;
    return *link;
  }

  std::unique_ptr<Value> first_;
};

}  // namespace wayfront
