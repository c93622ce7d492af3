#include "wayfront/queries/distance_field.hpp"

#include <limits>

#include "wayfront/loop/launch.hpp"

namespace wayfront {
namespace {

// The search sets out from one node more than the map has, which has a move to each goal that costs the goal's value.
struct FieldPolicy {
  using Record = WideRecord;

  FilterExpander expander;
  const double* values;
  double max_cost;
  // Whether it keeps to the goals.
  bool confined;

  template <class Reach>
  void for_each(NodeId node, const Record& record, Reach reach) const {
    const auto within_limits = [&](NodeId next, double cost, Direction direction) {
      if (record.g() + cost <= max_cost && (!confined || values[next] != kInfinity)) reach(next, cost, direction);
    };
    if (node < expander.filter->node_count) return expander.for_each(node, record, within_limits);
    for (NodeId goal = 0; goal < node; ++goal) {
      if (values[goal] != kInfinity) reach(goal, values[goal], kNoDirection);
    }
  }
  [[nodiscard]] static NodeId parent(NodeId /*node*/, const Record& record) { return record.parent(); }

  [[nodiscard]] static bool is_met_by(NodeId /*node*/) { return false; }
  [[nodiscard]] static double estimate(NodeId /*node*/) { return 0; }
  [[nodiscard]] static double remoteness(NodeId /*node*/) { return 0; }
};

// A cost that is the limit but for rounding is within it.
FieldRequest with_leeway(FieldRequest request) {
  request.max_cost += 1e-12 * request.max_cost;
  return request;
}

// Stands for the limit of a field that keeps to the nodes that it has.
constexpr double kNoNewNodes = std::numeric_limits<double>::max();

Travel travel_of(const FieldRequest& request) { return request.outward ? Travel::forwards : Travel::backwards; }

}  // namespace

void DistanceField::fill(const QueryFilter& filter, const FieldRequest& request, Workspace& workspace) {
  seed(filter, request);
  spread(filter, travel_of(request), with_leeway(request).max_cost, workspace);
  turn_away(filter, request.flee, workspace);
}

void DistanceField::fill(const GridFilter& filter, const FieldRequest& request, Workspace& workspace) {
  seed(filter, request);
  const FieldRequest lenient = with_leeway(request);
  if (!filter.unit().is_plain() || !sweep(filter.grid(), lenient)) {
    spread(filter, travel_of(request), lenient.max_cost, workspace);
  }
  turn_away(filter, request.flee, workspace);
}

void DistanceField::spread(const QueryFilter& filter, Travel travel, double max_cost, Workspace& workspace) {
  const NodeId count = filter.node_count;
  const Nodes<WideRecord> nodes = workspace.fresh_nodes<WideRecord>(count + 1);
  const FieldPolicy policy{{&filter, travel}, distances.data(), max_cost, max_cost == kNoNewNodes};
  OpenList& list = workspace.open_lists[0];
  // Straight moves are made first, so taking ties in their order keeps the ways from bowing, as it does in `sweep`.
  list.reset({.kind = OpenListKind::buckets,
              .tie_break = filter.has_tied_diagonals ? TieBreak::first : TieBreak::larger_g,
              .rise = filter.rise},
             count + 1);
  workspace.arena.clear();
  start_general({workspace, count, count + 1, 1, {}}, nodes, policy, policy, list).advance(kUnlimited);
  for (NodeId node = 0; node < count; ++node) {
    const WideRecord& record = nodes[node];
    if (!record.is_seen(nodes.mark)) continue;
    distances[node] = record.g();
    next[node] = record.parent() == count ? kNoNode : record.parent();
  }
}

// Walking uphill would end in the nearest corner. Spreading the negated costs again makes a far refuge worth the dash.
void DistanceField::turn_away(const QueryFilter& filter, double factor, Workspace& workspace) {
  if (factor == 0) return;
  for (double& distance : distances) {
    if (distance != kInfinity) distance *= -factor;
  }
  spread(filter, Travel::backwards, kNoNewNodes, workspace);
}

}  // namespace wayfront
