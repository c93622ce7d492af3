#include "wayfront/loop/workspace.hpp"

namespace wayfront {

Workspace::Workspace() : Workspace(Layout::dense) {}
Workspace::Workspace(Layout layout) : layout_(layout) {
  events.recording = is_stepped();
  if (!is_stepped()) return;
  for (OpenList& list : open_lists) list.save_memory();
}
Workspace::~Workspace() = default;

}  // namespace wayfront
