// The working memory of a search. It belongs to no map: it grows to fit the largest search so far, and then nothing is
// allocated again. A workspace serves one search at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <vector>

#include "wayfront/frontier/line.hpp"
#include "wayfront/frontier/loose_buckets.hpp"
#include "wayfront/frontier/open_list.hpp"
#include "wayfront/frontier/packed.hpp"
#include "wayfront/prepare/jumps.hpp"
#include "wayfront/search/band.hpp"
#include "wayfront/search/leg.hpp"
#include "wayfront/search/listener.hpp"
#include "wayfront/search/mesh_memory.hpp"
#include "wayfront/search/node_bits.hpp"
#include "wayfront/search/node_table.hpp"
#include "wayfront/space/shortcuts.hpp"

namespace wayfront {

// For searches that run to their end unwatched.
class Workspace {
 public:
  Workspace();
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
  NodeTable<std::uint16_t>::View jump_lengths(std::size_t count) { return jump_lengths_.begin(count, layout_); }
  template <class Cost>
  auto& buckets() {
    return std::get<typename LooseBuckets<Cost>::Memory>(buckets_);
  }
  // What the records of a stepped search take, which is most of its memory.
  [[nodiscard]] std::size_t paged_bytes() const {
    return small_nodes_[0].paged_bytes() + small_nodes_[1].paged_bytes() + wide_nodes_[0].paged_bytes() +
           wide_nodes_[1].paged_bytes() + jump_lengths_.paged_bytes();
  }
  Recorder recorder(double unit, Travel travel = Travel::forwards) { return {&events, unit, travel}; }

  std::array<OpenList, 2> open_lists;
  std::array<Shortcuts, 2> shortcuts;
  Line line;
  PackedMemory packed;
  std::vector<JumpEnd> jump_ends;
  Band band;
  MeshMemory mesh;
  NodeBits obstacles;
  NodeBits goals;
  // For the queries other than searches, each of which says what it keeps here.
  std::vector<NodeId> queue;
  std::vector<double> numbers;
  LegArena leg;
  EventLog events;

 protected:
  explicit Workspace(Layout layout);

 private:
  Layout layout_;
  std::array<NodeStore<SmallRecord>, 2> small_nodes_;
  std::array<NodeStore<WideRecord>, 2> wide_nodes_;
  NodeTable<std::uint16_t> jump_lengths_;
  std::tuple<LooseBuckets<SmallRecord::Cost>::Memory, LooseBuckets<WideRecord::Cost>::Memory> buckets_;
};

// For a search that is stepped. Its events gather in `events` until that is cleared.
class SteppedWorkspace : public Workspace {
 public:
  SteppedWorkspace() : Workspace(Layout::paged) {
    for (OpenList& list : open_lists) list.save_memory();
  }
};

}  // namespace wayfront
