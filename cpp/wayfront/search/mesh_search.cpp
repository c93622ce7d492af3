#include "wayfront/search/mesh_search.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "wayfront/search/mesh_corridor.hpp"
#include "wayfront/search/polyanya.hpp"

namespace wayfront {
namespace {

Plan make_plan(const Options& options) {
  check_fit(options.algorithm, NavMesh::traits());
  Plan plan(options, options.algorithm == Algorithm::automatic ? Algorithm::polyanya : options.algorithm);
  const Heuristic heuristic = plan.heuristic.value_or(Heuristic::euclidean);
  const bool overshoots =
      heuristic == Heuristic::manhattan || heuristic == Heuristic::octile || heuristic == Heuristic::euclidean_squared;
  plan.judge(overshoots ? kInfinity : 1, false);
  if (plan.algorithm != Algorithm::polyanya) plan.optimal = false;
  return plan;
}

// Searches are exact to this share of the cost.
constexpr double kExact = 1e-9;

double length_of(std::span<const MeshPoint> path) {
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) length += std::sqrt(dot(path[i] - path[i - 1], path[i] - path[i - 1]));
  return length;
}

// It is also its own leg, which turns the nodes of the loop's leg into points.
class MeshSearch final : public Search<MeshPoint>, private Leg<MeshPoint> {
 public:
  MeshSearch(const NavMesh& mesh, Query<MeshPoint>& query, Workspace& workspace)
      : Search(query, make_plan(query.options)), mesh_(mesh), stops_(query.stops), workspace_(workspace) {
    locate_stops(query.options.closest);
    begin(workspace.is_stepped());
  }

 private:
  void locate_stops(bool closest) {
    std::vector<MeshLocation>& locations = workspace_.mesh.stops;
    if (locations.size() < stops_.size()) locations.resize(stops_.size());
    for (std::size_t i = 0; i < stops_.size(); ++i) {
      MeshLocation& location = locations[i];
      const bool on_mesh = location.locate(mesh_, stops_[i]);
      if (closest && (!on_mesh || is_in_the_air(stops_[i], location))) location.snap(mesh_, stops_[i]);
      if (i == 0) continue;
      if (closest && !locations[i - 1].reaches(mesh_, location)) {
        location.snap(mesh_, stops_[i], &locations[i - 1]);
        fall_short(Reason::disconnected);
      }
      if (location.reaches(mesh_, locations[i - 1])) location.keep_in_reach_of(mesh_, locations[i - 1]);
    }
    // A stop on a wall between two islands is on the one that the whole route can keep to.
    for (std::size_t i = stops_.size(); i-- > 2;) {
      if (locations[i - 1].reaches(mesh_, locations[i])) locations[i - 1].keep_in_reach_of(mesh_, locations[i]);
    }
  }

  [[nodiscard]] bool is_in_the_air(const MeshPoint& stop, const MeshLocation& location) const {
    return mesh_.has_relief() && std::abs(stop.z - location.point().z) > mesh_.height_tolerance();
  }

  [[nodiscard]] MeshLocation& location_of(const MeshPoint& stop) const {
    return workspace_.mesh.stops[static_cast<std::size_t>(&stop - stops_.data())];
  }

  bool is_blocked(const MeshPoint& stop) override { return location_of(stop).polygons().empty(); }

  bool may_connect(const MeshPoint& from, const MeshPoint& to) override {
    return location_of(from).reaches(mesh_, location_of(to));
  }

  [[nodiscard]] double cost_of(std::span<const MeshPoint> path) const override { return length_of(path); }

  [[nodiscard]] bool uses_intervals() const { return plan().algorithm == Algorithm::polyanya; }
  [[nodiscard]] Polyanya polyanya() const { return {mesh_, workspace_.mesh, to_->point().plan(), plan().weight}; }
  [[nodiscard]] PolygonGraph polygon_graph() const { return {mesh_, *from_, *to_, plan()}; }

  Leg<MeshPoint>& start_leg(const MeshPoint& from, const MeshPoint& to) override {
    workspace_.leg.clear();
    from_ = &location_of(from);
    to_ = &location_of(to);
    // Two points on one side of a step stay there.
    const auto holds_goal = [this](std::int32_t polygon) { return to_->is_in(polygon); };
    if (mesh_.has_relief() && std::ranges::none_of(from_->polygons(), holds_goal)) {
      from_->span_steps(mesh_);
      to_->span_steps(mesh_);
    }
    loop_ = uses_intervals() ? &polyanya().start(*from_, *to_, plan(), workspace_)
                             : &polygon_graph().start(plan(), workspace_);
    return *this;
  }

  Progress advance(std::uint64_t budget) override { return loop_->advance(budget); }
  [[nodiscard]] Stats stats() const override { return loop_->stats(); }

  void append_path(std::vector<MeshPoint>& path) const override {
    MeshMemory& memory = workspace_.mesh;
    memory.trail.clear();
    if (stats().expanded > 0) loop_->append_path(memory.trail);
    if (memory.trail.size() < (uses_intervals() ? 2 : 1)) {
      path.push_back(from_->point());
      return;
    }
    MeshRoute& route = memory.route;
    route.corners.assign(1, {from_->point().plan()});
    route.crossings.clear();
    MeshPoint end = uses_intervals() ? polyanya().trace(memory.trail.back(), *to_, route)
                                     : polygon_graph().trace(memory.trail, route);
    if (end != to_->point()) to_->locate(mesh_, end);

    // Whoever goes on from a wall with floor on both sides must stay on the side that they came by. For a waypoint,
    // the other side might have been better.
    const std::size_t sides = to_->polygons().size();
    if (end != from_->point() && to_->step_off_wall(mesh_, route.last_polygon)) {
      end = to_->point();
      if (to_ != &location_of(stops_.back()) && to_->polygons().size() < sides) query().outcome.optimal = false;
    }

    // No path is shorter in plan, so none can beat a line of that length that climbs evenly.
    const std::size_t first = path.size();
    const double in_plan = route.append_path(mesh_, from_->point(), end, path);
    const double least = distance({}, {in_plan, end.z - from_->point().z});
    if (length_of(std::span(path).subspan(first)) > least * (1 + kExact)) query().outcome.optimal = false;
  }

  const NavMesh& mesh_;
  std::span<const MeshPoint> stops_;
  Workspace& workspace_;
  MeshLocation* from_ = nullptr;
  MeshLocation* to_ = nullptr;
  Leg<NodeId>* loop_ = nullptr;
};

}  // namespace

void find_path(const NavMesh& mesh, Query<MeshPoint>& query, Workspace& workspace) {
  MeshSearch search(mesh, query, workspace);
  search.Search::advance();
}

std::unique_ptr<Search<MeshPoint>> start_search(const NavMesh& mesh, Query<MeshPoint>& query,
                                                SteppedWorkspace& workspace) {
  return std::make_unique<MeshSearch>(mesh, query, workspace);
}

}  // namespace wayfront
