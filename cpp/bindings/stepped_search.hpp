#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "bindings/request.hpp"
#include "wayfront/loop/workspace.hpp"
#include "wayfront/search/search.hpp"

namespace wayfront::bindings {

// A search that JavaScript advances. It borrows a workspace from the module's pool for as long as it exists.
class SteppedSearch {
 public:
  SteppedSearch();
  SteppedSearch(const SteppedSearch&) = delete;
  SteppedSearch& operator=(const SteppedSearch&) = delete;
  virtual ~SteppedSearch();

  // Returns the events since the last step.
  emscripten::val step(double expansions);
  // Without recording. Returns how many it expanded.
  double run(double expansions);
  [[nodiscard]] double bytes() const { return static_cast<double>(workspace_->paged_bytes()); }
  // On a grid or a graph.
  virtual void resume_from(NodeId start) = 0;
  [[nodiscard]] virtual bool done() const = 0;
  [[nodiscard]] virtual std::uintptr_t answer() = 0;

 protected:
  SteppedWorkspace& workspace() { return *workspace_; }

 private:
  // Returns how many it expanded.
  virtual std::uint64_t advance(std::uint64_t budget) = 0;

  std::unique_ptr<SteppedWorkspace> workspace_;
};

template <class Place>
class SteppedQuery final : public SteppedSearch {
 public:
  template <class Map>
  SteppedQuery(Map& map, const Query<Place>& asked)
      : query_{.stops = asked.stops, .options = asked.options, .unit = asked.unit, .goals = asked.goals},
        search_(start_search(map, query_, workspace())) {}

  [[nodiscard]] bool done() const override { return search_->done(); }
  [[nodiscard]] std::uintptr_t answer() override { return answer_.fill(query_); }

  void resume_from(NodeId start) override {
    workspace().events.clear();
    workspace().events.recording = true;
    if constexpr (std::is_same_v<Place, NodeId>) search_->resume_from(start);
  }

 private:
  std::uint64_t advance(std::uint64_t budget) override {
    const std::uint64_t before = search_->expanded();
    search_->advance(budget);
    return search_->expanded() - before;
  }

  Query<Place> query_;
  Answer answer_;
  std::unique_ptr<Search<Place>> search_;
};

}  // namespace wayfront::bindings
