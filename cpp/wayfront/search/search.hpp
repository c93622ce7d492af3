#pragma once

#include <cstdint>
#include <vector>

#include "wayfront/query.hpp"

namespace wayfront {

// A query being answered. It writes the outcome and the path into the query, which like the map and the workspace must
// outlive it.
template <class Place>
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  // Expands up to `budget` nodes. However the work is divided among calls, the outcome is the same.
  void advance(std::uint64_t budget = kUnlimited) { advance_by(budget); }
  [[nodiscard]] virtual bool done() const = 0;
  // So far.
  [[nodiscard]] virtual std::uint64_t expanded() const = 0;
  // Asks the same again from another start, on the map as it now is. An incremental search keeps its work.
  // A scheduled search ignores this.
  virtual void resume_from(const Place& /*start*/) {}

 private:
  virtual void advance_by(std::uint64_t budget) = 0;
};

// An answer that owns its path.
template <class Place>
struct Route : Outcome {
  std::vector<Place> path;
};

}  // namespace wayfront
