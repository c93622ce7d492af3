// An index is any table that is worked out from a map. It is made from the map, or from nothing. On a map that can be
// edited it also has
//
//   bool update(Map& map, Edits edits)
//
// which takes in the edits since it was last asked for, or returns false to be thrown away.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <utility>

#include "wayfront/base/type_map.hpp"

namespace wayfront {

// Holds a map's indexes by their types. `Map` derives from it.
template <class Map>
class IndexCache {
 public:
  // Up to date, or null if there is none.
  template <class Index>
  Index* find_index() {
    Entry<Index>* const entry = entries_.find<Entry<Index>>();
    if constexpr (requires { map().edits(); }) {
      if (entry != nullptr && entry->version != map().version()) return catch_up(*entry);
    }
    return entry == nullptr ? nullptr : &entry->index;
  }

  // Up to date, and built if there was none. It is good until the map is edited.
  template <class Index>
  [[gnu::noinline]] Index& index() {
    Index* const found = find_index<Index>();
    return found != nullptr ? *found : entries_.emplace<Entry<Index>>(map()).index;
  }

  template <class Index>
  void drop_index() {
    entries_.erase<Entry<Index>>();
  }

 private:
  template <class Index>
  struct Entry {
    explicit Entry(Map& map) : index(build(map)) {
      if constexpr (requires { map.edits(); }) version = map.version();
    }

    static Index build(Map& map) {
      if constexpr (std::constructible_from<Index, Map&>) {
        return Index(map);
      } else {
        return {};
      }
    }

    Index index;
    std::uint64_t version = 0;
  };

  Map& map() { return static_cast<Map&>(*this); }

  template <class Index>
  [[gnu::noinline]] Index* catch_up(Entry<Index>& entry) {
    // If the update runs out of memory, the next one is told that everything has changed.
    constexpr std::uint64_t kUnknown = std::numeric_limits<std::uint64_t>::max();
    if (!entry.index.update(map(), map().edits().since(std::exchange(entry.version, kUnknown)))) {
      drop_index<Index>();
      return nullptr;
    }
    entry.version = map().version();
    return &entry.index;
  }

  IndexCache() = default;
  friend Map;

  TypeMap entries_;
};

}  // namespace wayfront
