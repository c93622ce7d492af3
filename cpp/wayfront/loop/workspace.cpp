#include "wayfront/loop/workspace.hpp"

namespace wayfront {

Workspace::Workspace() : Workspace(Layout::dense) {}
Workspace::Workspace(Layout layout) : layout_(layout) { events.recording = is_stepped(); }
Workspace::~Workspace() = default;

}  // namespace wayfront
