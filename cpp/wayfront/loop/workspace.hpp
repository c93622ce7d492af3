// The working memory of a search. It belongs to no map: it grows to fit the largest search so far, and then nothing is
// allocated again. A workspace serves one search at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <tuple>
#include <type_traits>
#include <vector>

#include "wayfront/base/type_map.hpp"
#include "wayfront/loop/listener.hpp"
#include "wayfront/loop/node_bits.hpp"
#include "wayfront/loop/node_table.hpp"
#include "wayfront/loop/segment.hpp"
#include "wayfront/open_lists/deque.hpp"
#include "wayfront/open_lists/loose_buckets.hpp"
#include "wayfront/open_lists/open_list.hpp"
#include "wayfront/open_lists/packed.hpp"

namespace wayfront {

// For searches that run to their end unwatched.
class Workspace {
 public:
  Workspace();
  explicit Workspace(Layout layout);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] bool is_stepped() const { return layout_ == Layout::paged; }

  // Where there are two of something, the second is for the algorithms that keep two sets of nodes.
  template <class Record>
  Nodes<Record> fresh_nodes(std::size_t count, std::size_t which = 0) {
    if constexpr (std::is_same_v<Record, SmallRecord>) {
      return small_nodes_[which].begin(count, layout_);
    } else {
      return wide_nodes_[which].begin(count, layout_);
    }
  }
  // For a search that keeps one more number for each node than its records hold.
  NodeTable<std::uint16_t>::View node_numbers(std::size_t count) { return node_numbers_.begin(count, layout_); }
  template <class Cost>
  auto& buckets() {
    return std::get<typename LooseBuckets<Cost>::Memory>(buckets_);
  }
  // Memory of an algorithm's own, which is kept from one search to the next.
  template <class Memory>
  Memory& scratch() {
    struct Held : TypeMap::Value {
      Memory memory{};
    };
    const TypeMap::Key key = TypeMap::key_of<Memory>();
    TypeMap::Value* const found = scratch_.find(key);
    return static_cast<Held&>(found != nullptr ? *found : scratch_.add(key, std::make_unique<Held>())).memory;
  }
  // What the records take, which is most of its memory.
  [[nodiscard]] std::size_t bytes() const {
    return small_nodes_[0].bytes() + small_nodes_[1].bytes() + wide_nodes_[0].bytes() + wide_nodes_[1].bytes() +
           node_numbers_.bytes();
  }
  Recorder recorder(double unit, Travel travel = Travel::forwards) { return {&events, unit, travel}; }

  std::array<OpenList, 2> open_lists;
  Deque deque;
  PackedMemory packed;
  NodeBits obstacles;
  NodeBits goals;
  std::vector<NodeId> escape;
  // For the queries other than searches, each of which says what it keeps here.
  std::vector<NodeId> queue;
  std::vector<double> numbers;
  Arena arena;
  EventLog events;

 private:
  Layout layout_;
  TypeMap scratch_;
  std::array<NodeStore<SmallRecord>, 2> small_nodes_;
  std::array<NodeStore<WideRecord>, 2> wide_nodes_;
  NodeTable<std::uint16_t> node_numbers_;
  std::tuple<LooseBuckets<SmallRecord::Cost>::Memory, LooseBuckets<WideRecord::Cost>::Memory> buckets_;
};

// For a search that is stepped. Its events gather in `events` until that is cleared.
class SteppedWorkspace : public Workspace {
 public:
  SteppedWorkspace() : Workspace(Layout::paged) {}
};

}  // namespace wayfront
