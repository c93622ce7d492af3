#include "wayfront/algorithms/dstar_lite/dstar_lite.hpp"

#include <algorithm>
#include <limits>
#include "wayfront/algorithms/descriptor.hpp"

namespace wayfront {
namespace {

// Keys that tie with the start's are expanded too, and so are those that would but for rounding.
constexpr double kSameKey = 1 + 1e-12;
// Past this many entries in the frontier for each node that waits, the outdated ones are cleared out.
constexpr std::uint32_t kMostEntriesPerNode = 2;
constexpr OpenList::Order kOrder{.kind = OpenListKind::lazy_heap, .tie_break = TieBreak::smaller_g};

Segment<NodeId>& start_dstar_lite(const GridTask& task) {
  return task.workspace.arena.make<DStarLite>(*task.filter, task.from, task.to, task.workspace);
}

}  // namespace

DStarLite::DStarLite(const GridFilter& filter, NodeId start, NodeId goal, Workspace& workspace)
    : filter_(filter),
      workspace_(workspace),
      settled_(workspace.fresh_nodes<WideRecord>(filter.node_count)),
      offered_(workspace.fresh_nodes<WideRecord>(filter.node_count, 1)),
      start_(start),
      goal_(goal),
      steepness_(filter.steepness),
      version_(filter.grid().version()) {
  workspace.open_lists[0].reset(kOrder, 0);
  offer(goal, 0, kNoNode);
}

bool DStarLite::resume(const NodeId& start) {
  Grid& grid = filter_.grid();
  const Edits edits = grid.edits().since(version_);
  const auto is_local = [](Edit edit) { return edit.kind == Edit::Kind::exits || edit.kind == Edit::Kind::cost; };
  if (!std::ranges::all_of(edits, is_local) || filter_.steepness != steepness_) return false;
  version_ = grid.version();
  drift_ += estimate(start);
  start_ = start;
  found_ = false;
  if (entries_ > kMostEntriesPerNode * waiting_) clear_out();
  stats_ = {.max_open = waiting_};
  const Lattice& lattice = grid.lattice();
  if (!edits.empty()) {
    for (const LinkArc& arc : grid.link_arcs(Travel::forwards).all()) look_again(arc.from);
  }
  for (const Edit edit : edits) {
    lattice.widened(edit.area, 1, 1).for_each([&](Cell cell) { look_again(lattice.node_at(cell)); });
  }
  return true;
}

// Leaves one entry for each node that waits. Closing a node for the while is what tells its other entries apart.
void DStarLite::clear_out() {
  OpenList& frontier = workspace_.open_lists[0];
  const auto is_outdated = [this](NodeId node) { return !is_waiting(node); };
  workspace_.deque.reset(Deque::Serves::newest);
  for (std::uint32_t left = waiting_; left > 0;) {
    const NodeId node = frontier.pop(FunctionRef<bool(NodeId)>(is_outdated));
    if (is_outdated(node)) continue;
    offered_[node].close();
    workspace_.deque.push(node, 0, 0);
    --left;
  }
  frontier.reset(kOrder, 0);
  for (entries_ = 0; entries_ < waiting_;) {
    const NodeId node = workspace_.deque.pop(is_outdated);
    offered_[node].open(offered_.mark, offered_[node].g(), offered_[node].parent(), kNoDirection);
    enqueue(node);
  }
}

Progress DStarLite::advance(std::uint64_t budget) {
  OpenList& frontier = workspace_.open_lists[0];
  const auto is_outdated = [this](NodeId node) {
    entries_ -= is_waiting(node) ? 0 : 1;
    return !is_waiting(node);
  };
  while (waiting_ > 0) {
    const double least_key = frontier.least_priority(is_outdated);
    if (!is_waiting(start_) && least_key > key(start_) * kSameKey) break;
    if (budget == 0) return Progress::paused;
    const NodeId node = frontier.pop(FunctionRef<bool(NodeId)>(is_outdated));
    --entries_;
    if (least_key < key(node)) {
      enqueue(node);
    } else {
      --budget;
      expand(node);
    }
  }
  found_ = least_cost(start_) < kInfinity;
  return found_ ? Progress::found : Progress::exhausted;
}

void DStarLite::expand(NodeId node) {
  ++stats_.expanded;
  tell(EventKind::expanded, node);
  offered_[node].close();
  --waiting_;
  const double offered = offered_[node].g();
  const bool accepts = offered < cost_in(settled_, node);
  settled_[node].open(settled_.mark, accepts ? offered : kInfinity, kNoNode, kNoDirection);
  if (!accepts) offer(node, offered, offered_[node].parent());
  // Around a node that has been walled up, all have looked again already.
  if (!filter_.fits(node)) return;
  filter_.for_each_move(node, Travel::backwards, [&](NodeId before, double move, Direction /*direction*/) {
    if (through(node, move) < cost_in(offered_, before)) {
      offer(before, through(node, move), node);
    } else if (!accepts && offered_[before].is_seen(offered_.mark) && offered_[before].parent() == node) {
      look_again(before);
    }
  });
}

void DStarLite::look_again(NodeId node) {
  if (node == goal_) return;
  double best = kInfinity;
  NodeId by = kNoNode;
  if (filter_.fits(node)) {
    filter_.for_each_move(node, Travel::forwards, [&](NodeId next, double move, Direction /*direction*/) {
      if (through(next, move) >= best) return;
      best = through(next, move);
      by = next;
    });
  }
  if (best < kInfinity || offered_[node].is_seen(offered_.mark)) offer(node, best, by);
}

void DStarLite::offer(NodeId node, double cost, NodeId by) {
  const bool known = offered_[node].is_seen(offered_.mark);
  const bool waited = is_waiting(node);
  const bool is_news = !waited || cost != offered_[node].g();
  offered_[node].open(offered_.mark, cost, by, kNoDirection);
  if (cost == cost_in(settled_, node)) {
    offered_[node].close();
    waiting_ -= waited ? 1 : 0;
  } else if (is_news) {
    waiting_ += waited ? 0 : 1;
    if (!waited) ++(known ? stats_.reopened : stats_.generated);
    stats_.max_open = std::max<std::uint64_t>(stats_.max_open, waiting_);
    enqueue(node);
    tell(waited ? EventKind::improved : known ? EventKind::reopened : EventKind::generated, node);
  }
}

void DStarLite::append_path(std::vector<NodeId>& path) const {
  path.push_back(start_);
  for (NodeId node = start_; found_ && node != goal_; path.push_back(node)) node = offered_[node].parent();
}

double DStarLite::cost_in(Nodes<WideRecord> table, NodeId node) {
  const WideRecord& record = table[node];
  return record.is_seen(table.mark) ? record.g() : kInfinity;
}

double DStarLite::least_cost(NodeId node) const { return std::min(cost_in(settled_, node), cost_in(offered_, node)); }

// Always more than the node's own cost. If a move were free, or lost in rounding, two nodes could vouch for each other.
double DStarLite::through(NodeId node, double move) const {
  const double rest = cost_in(settled_, node);
  return rest + std::max(move, (rest * 0x1p-51) + std::numeric_limits<double>::min());
}

bool DStarLite::is_waiting(NodeId node) const {
  const WideRecord& record = offered_[node];
  return record.is_seen(offered_.mark) && !record.is_closed();
}

void DStarLite::enqueue(NodeId node) {
  ++entries_;
  workspace_.open_lists[0].push(node, least_cost(node), estimate(node) + drift_);
}

void DStarLite::tell(EventKind kind, NodeId node) const {
  const Recorder recorder = workspace_.recorder(1, Travel::backwards);
  if (recorder.is_listening()) recorder.hear(kind, node, offered_[node].parent(), least_cost(node), estimate(node));
}

const Descriptor kDStarLite{
    .id = "dstar-lite",
    .name = "D* Lite",
    .summary = "Searches back from the goal, and after an edit repairs only the costs that have changed.",
    .traits = {.spaces = kGrids, .optimal = Optimality::always, .options = 0, .features = kUnits | kIncremental},
    .on_grids = start_dstar_lite,
};

}  // namespace wayfront
