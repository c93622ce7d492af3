// Where a search keeps a value for each node. `begin` readies a table for the next search, without clearing it, and
// returns a view that is cheap to copy.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "wayfront/base/node.hpp"
#include "wayfront/loop/records.hpp"

namespace wayfront {

enum class Layout : std::uint8_t {
  // One array, as large as the largest map so far. The fastest, for a search that runs to its end in one go.
  dense,
  // Pages that are handed out as a search reaches them, so that many searches can be under way on one large map.
  paged,
};

template <class Value>
class NodeTable {
 public:
  struct View {
    // Null if the table is paged.
    Value* dense;
    NodeTable* table;

    Value& operator[](NodeId node) const { return dense != nullptr ? dense[node] : table->paged(node); }
  };

  [[gnu::noinline]] View begin(std::size_t node_count, Layout layout) {
    if (layout == Layout::dense) {
      if (values_.size() < node_count) {
        // Freed first, so that the two never exist at once.
        values_ = std::vector<Value>();
        values_ = std::vector<Value>(node_count);
      }
      return {values_.data(), this};
    }
    for (const std::uint32_t entry : assigned_) directory_[entry] = nullptr;
    assigned_.clear();
    if (directory_.size() <= node_count / kPageSize) directory_ = std::vector<Page*>((node_count / kPageSize) + 1);
    return {nullptr, this};
  }

  [[nodiscard]] std::size_t bytes() const { return (values_.size() * sizeof(Value)) + (pages_.size() * sizeof(Page)); }

  void wipe() {
    std::ranges::fill(values_, Value{});
    for (const auto& page : pages_) page->fill(Value{});
  }

 private:
  static constexpr std::uint32_t kPageSize = 64;
  using Page = std::array<Value, kPageSize>;

  [[gnu::noinline]] Value& paged(NodeId node) {
    Page* const page = directory_[node / kPageSize];
    return (page != nullptr ? *page : assign_page(node / kPageSize))[node % kPageSize];
  }

  [[gnu::noinline]] Page& assign_page(std::uint32_t entry) {
    if (assigned_.size() == pages_.size()) pages_.push_back(std::make_unique<Page>());
    assigned_.push_back(entry);
    directory_[entry] = pages_[assigned_.size() - 1].get();
    return *directory_[entry];
  }

  std::vector<Value> values_;
  std::vector<Page*> directory_;
  std::vector<std::uint32_t> assigned_;
  std::vector<std::unique_ptr<Page>> pages_;
};

// The records of one search.
template <class RecordType, class View = typename NodeTable<RecordType>::View>
struct Nodes {
  using Record = RecordType;

  View records;
  typename Record::Mark mark;

  Record& operator[](NodeId node) const { return records[node]; }

  // Has a node keep another way that is just as cheap. If the node is open, it makes way for the move and returns true,
  // so that the expansion policy offers it again and a listener hears of it.
  [[nodiscard]] bool redirect(NodeId node, NodeId parent, Direction direction) const {
    Record& record = records[node];
    const bool is_open = !record.is_closed();
    record.open(mark, record.g() + (is_open ? 1 : 0), parent, direction);
    if (!is_open) record.close();
    return is_open;
  }
};

// For a table that is known to be dense.
template <class Record>
Nodes<Record, Record*> as_dense(const Nodes<Record>& nodes) {
  return {nodes.records.dense, nodes.mark};
}

// A table of records and its supply of stamps. It is wiped only when they run out, once in 65,535 searches.
template <class Record>
class NodeStore {
 public:
  [[gnu::noinline]] Nodes<Record> begin(std::size_t node_count, Layout layout) {
    if (stamp_ == 0) {
      table_.wipe();
      stamp_ = kBlankStamp;
    }
    return {table_.begin(node_count, layout), Record::mark_of(--stamp_)};
  }

  [[nodiscard]] std::size_t bytes() const { return table_.bytes(); }

 private:
  NodeTable<Record> table_;
  std::uint16_t stamp_ = kBlankStamp;
};

}  // namespace wayfront
