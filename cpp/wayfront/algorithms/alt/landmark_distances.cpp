#include "wayfront/algorithms/alt/landmark_distances.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "wayfront/policies/landmarks.hpp"
#include "wayfront/queries/far_nodes.hpp"

namespace wayfront {
namespace {

class LandmarkDistances final : public IndexBuilder {
 public:
  LandmarkDistances(NodeMap map, Workspace& workspace)
      : IndexBuilder(map, Algorithm::alt), workspace_(workspace), symmetric_(map.is_symmetric()) {
    plan(kScaleJob + 1, std::uint64_t{map.node_count()} + 2, 0);
  }

 private:
  static constexpr std::uint32_t kScaleJob = LandmarkLanes::kCount;
  static constexpr std::size_t kLaneSize = sizeof(std::int16_t);

  [[nodiscard]] Slice slice(std::uint32_t job) const override {
    const std::size_t lines = std::size_t{map().node_count()} + 1;
    if (job == kScaleJob) return {.offset = lines * Table::kLineSize, .run = sizeof(LandmarkScale)};
    return {.offset = job * kLaneSize, .run = kLaneSize, .stride = Table::kLineSize, .count = lines};
  }

  void choose() {
    landmarks_ = choose_far_nodes(map(), LandmarkLanes::kCount / (symmetric_ ? 1 : 2), workspace_, tree_);
    double farthest = 0;
    for (const NodeId landmark : landmarks_) farthest = std::max(farthest, tree_.costs[landmark]);
    // A power of two, so that whole costs stay exact if they fit. With one-way moves this is a guess, and the cap
    // holds.
    const double longest = farthest == 0 ? 1 : 2 * farthest;
    scale_ = {.quantum = std::ldexp(2.0, std::ilogb(longest)) / (LandmarkLanes::kCap + 1),
              .unit = tree_.unit,
              .symmetric = symmetric_ ? 1 : 0};
  }

  void work_out(std::uint32_t job, std::span<std::byte> result) override {
    if (landmarks_.empty()) choose();
    if (job == kScaleJob) {
      std::memcpy(result.data(), &scale_, sizeof(scale_));
      return;
    }
    const bool inward = !symmetric_ && job % 2 == 1;
    grow_tree(map(), landmarks_[symmetric_ ? job : job / 2], inward ? Travel::backwards : Travel::forwards, workspace_,
              tree_);
    std::int16_t rounded = 0;
    std::byte* out = result.data();
    for (const double cost : tree_.costs) {
      const double quanta = std::min<double>(cost / scale_.quantum, LandmarkLanes::kCap);
      auto whole = static_cast<std::int16_t>(quanta);
      if (whole != quanta) rounded = 1;
      if (inward) whole = -whole;
      std::memcpy(out, &whole, kLaneSize);
      out += kLaneSize;
    }
    std::memcpy(out, &rounded, kLaneSize);
  }

  Workspace& workspace_;
  bool symmetric_;
  std::vector<NodeId> landmarks_;
  LandmarkScale scale_{};
  ShortestPathTree tree_;
};

}  // namespace

std::unique_ptr<IndexBuilder> measure_landmarks(NodeMap map, Workspace& workspace) {
  return std::make_unique<LandmarkDistances>(map, workspace);
}

void outline_landmarks(NodeMap map, NodeId /*node*/, std::vector<double>& numbers) {
  const Table* const table = map.tables().find(Algorithm::alt);
  for (NodeId at = 0; table != nullptr && at < map.node_count(); ++at) {
    if (std::ranges::count(table->as<LandmarkLanes>()[at].distances, 0) > 0) numbers.push_back(at);
  }
}

}  // namespace wayfront
