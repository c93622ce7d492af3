#pragma once

#include <cstdint>
#include <vector>

#include "lessons/choices.hpp"
#include "wayfront/loop/listener.hpp"

namespace wayfront::lessons {

// The two policies that need to hear of each node that is reached: the list of nodes to reset, and a path in each node.
class Bookkeeper {
 public:
  // The loop's listener. It refers to no bookkeeper where neither policy is chosen.
  struct Listener {
    Bookkeeper* keeper;

    [[nodiscard]] bool is_listening() const { return keeper != nullptr; }
    void hear(EventKind kind, NodeId node, NodeId parent, double /*g*/, double /*h*/) const {
      if (kind == EventKind::generated) keeper->visited_.push_back(node);
      if (keeper->copies_paths()) keeper->copy_path(kind, node, parent);
    }
  };

  Bookkeeper(const Choices& choices, std::uint32_t node_count)
      : lists_nodes_(choices.nodes == NodesKind::visited_reset),
        paths_(choices.paths == Paths::copied ? node_count : 0) {}

  Listener begin() {
    if (copies_paths()) {
      for (const NodeId node : visited_) paths_[node] = std::vector<NodeId>();
    }
    visited_.clear();
    expanding_ = kNoNode;
    return {lists_nodes_ || copies_paths() ? this : nullptr};
  }

  [[nodiscard]] const std::vector<NodeId>& visited() const { return visited_; }
  [[nodiscard]] bool copies_paths() const { return !paths_.empty(); }
  [[nodiscard]] const std::vector<NodeId>& path_to(NodeId node) const { return paths_[node]; }

 private:
  [[gnu::noinline]] void copy_path(EventKind kind, NodeId node, NodeId parent) {
    if (kind == EventKind::expanded) {
      // A node's copy is freed once its neighbours have theirs, as a garbage collector would in time.
      if (expanding_ != kNoNode && expanding_ != node) paths_[expanding_] = std::vector<NodeId>();
      expanding_ = node;
      return;
    }
    std::vector<NodeId> path;
    if (parent != kNoNode) {
      path.reserve(paths_[parent].size() + 1);
      path.assign(paths_[parent].begin(), paths_[parent].end());
    }
    path.push_back(node);
    paths_[node] = std::move(path);
  }

  bool lists_nodes_;
  std::vector<NodeId> visited_;
  std::vector<std::vector<NodeId>> paths_;
  NodeId expanding_ = kNoNode;
};

}  // namespace wayfront::lessons
