#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "bindings/request.hpp"
#include "bindings/stepped_search.hpp"
#include "wayfront/queries/scheduled_field.hpp"

namespace wayfront::bindings {

struct FieldMemory {
  DistanceField field;
  std::array<const void*, 2> addresses{};

  // The address of two addresses, of the distances and of the next nodes.
  std::uintptr_t answer() {
    addresses = {field.distances.data(), field.next.data()};
    return reinterpret_cast<std::uintptr_t>(&addresses);
  }
};

// Its answer is good until the next field.
template <class Map, class Filter>
std::uintptr_t distance_field(Map& map, std::uintptr_t address) {
  Request& request = Request::at(address);
  auto& memory = request.workspace.scratch<FieldMemory>();
  memory.field.fill(Filter(map, request.unit, request.nodes, request.workspace), request.field_request());
  return memory.answer();
}

// A field for a scheduler, with its own copy of what was asked.
class FieldInSlices : public SteppedSearch {
 public:
  explicit FieldInSlices(const Request& asked)
      : SteppedSearch(true), unit_(asked.unit), goals_(asked.nodes), values_(asked.values), request_(asked.field) {
    check_values(values_);
    request_.goals = goals_;
    request_.values = values_;
  }

  [[nodiscard]] bool done() const override { return done_; }
  [[nodiscard]] std::uintptr_t answer() override { return memory.answer(); }

  FieldMemory memory;

 protected:
  Unit unit_;
  std::vector<NodeId> goals_;
  std::vector<double> values_;
  FieldRequest request_;

 private:
  // Returns whether it is up to date.
  virtual bool fill(Work& work) = 0;

  std::uint64_t advance(std::uint64_t budget) override {
    const auto given = static_cast<std::int64_t>(std::min<std::uint64_t>(budget, Work{}.left));
    Work work{given};
    done_ = fill(work);
    return given - std::max<std::int64_t>(work.left, 0);
  }

  bool done_ = false;
};

class GridFieldInSlices final : public FieldInSlices {
 public:
  GridFieldInSlices(Grid& grid, const Request& asked)
      : FieldInSlices(asked), scheduled(grid, unit_, request_, memory.field) {
    check_unit(grid, unit_);
  }

  ScheduledField scheduled;

 private:
  bool fill(Work& work) override { return scheduled.advance(workspace(), work); }
};

template <class Map, class InSlices>
std::uintptr_t schedule_field(Map& map, std::uintptr_t address) {
  return address_of(new InSlices(map, Request::at(address)));
}

}  // namespace wayfront::bindings
