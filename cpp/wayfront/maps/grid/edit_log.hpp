#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/maps/grid/lattice.hpp"

namespace wayfront {

struct Edit {
  enum class Kind : std::uint8_t {
    // A wall, a thin wall or an arrow, which changes the exits within one cell of the area.
    exits,
    cost,
    // One end of a link that came or went.
    link,
    // These two have no area.
    all_costs,
    everything,
  };

  Kind kind;
  // False if it can have made no path cheaper.
  bool eases;
  Area area;

  [[nodiscard]] bool has_area() const { return kind < Kind::all_costs; }
  [[nodiscard]] bool changes_exits() const { return kind == Kind::exits || kind == Kind::everything; }
};

using Edits = std::span<const Edit>;

// A grid's latest edits, from which indexes and incremental searches catch up. Its version counts all there have been.
class EditLog {
 public:
  EditLog(std::uint32_t cell_count, std::uint64_t first_version)
      : length_(std::max(kLeastLength, cell_count / kCellsPerEdit)), forgotten_(first_version) {}

  [[nodiscard]] std::uint64_t version() const { return forgotten_ + edits_.size(); }

  // For a version that it no longer knows, one edit of everything.
  [[nodiscard]] Edits since(std::uint64_t version) const {
    if (version - forgotten_ > edits_.size()) return {&kEverything, 1};
    return Edits(edits_).subspan(static_cast<std::size_t>(version - forgotten_));
  }

  // Comes before the change itself, since it may run out of memory.
  [[gnu::noinline]] void add(Edit::Kind kind, bool eases = true, Area area = {}) {
    if (edits_.size() == 2 * std::size_t{length_}) {
      edits_.erase(edits_.begin(), edits_.begin() + length_);
      forgotten_ += length_;
    }
    edits_.push_back({kind, eases, area});
  }

 private:
  static constexpr Edit kEverything{Edit::Kind::everything, true, {}};
  static constexpr std::uint32_t kLeastLength = 4096;
  // With an edit for every so many cells, building an index anew is about as quick as catching up.
  static constexpr std::uint32_t kCellsPerEdit = 64;

  std::uint32_t length_;
  std::uint64_t forgotten_;
  std::vector<Edit> edits_;
};

}  // namespace wayfront
