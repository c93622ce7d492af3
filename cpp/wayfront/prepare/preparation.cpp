#include "wayfront/prepare/preparation.hpp"

#include <algorithm>

#include "wayfront/error.hpp"
#include "wayfront/prepare/goal_bounds.hpp"
#include "wayfront/prepare/landmark_distances.hpp"

namespace wayfront {
namespace {

// The jump table and the graph of turns, with so many more bytes for each turn.
double jump_bytes(Grid& grid, std::size_t more_per_turn) {
  constexpr std::size_t kUsualJumpsPerTurn = 8;
  const PlainSquares ground = grid.tables().plain_squares(grid.passages());
  const NodeId cells = grid.lattice().cell_count();
  std::size_t turns = 0;
  for (NodeId cell = 0; cell < cells; ++cell) turns += ground.is_turn(cell) ? 1 : 0;
  if (turns > TurnGraph::kMostTurns) turns = 0;
  const std::size_t per_turn = sizeof(TurnGraph::Turn) + (kUsualJumpsPerTurn * sizeof(JumpEnd)) + more_per_turn;
  return static_cast<double>((sizeof(JumpTable::Jumps) * cells) + (turns * per_turn));
}

// The jump table, its landmarks and the clusters, which a grid builds for itself. This only has that done sooner.
class Warming final : public Preparation {
 public:
  Warming(Subject subject, Algorithm algorithm) : Preparation(subject, algorithm), algorithm_(algorithm) {
    constexpr double kClusterBytesPerCell = 10;
    if (algorithm == Algorithm::jps_plus) plan(1, 0, jump_bytes(*subject.grid(), 0));
    if (algorithm == Algorithm::jps_alt)
      plan(TurnLandmarks::kCount, 0, jump_bytes(*subject.grid(), sizeof(TurnLandmarks::Distances)));
    if (algorithm == Algorithm::hpa)
      plan(Clusters::count(subject.grid()->lattice()), 0, kClusterBytesPerCell * subject.node_count());
  }

 private:
  [[nodiscard]] Slice slice(std::uint32_t /*job*/) const override { return {}; }

  void work_out(std::uint32_t job, std::span<std::byte> /*result*/) override {
    Grid& grid = *subject().grid();
    if (algorithm_ == Algorithm::hpa) {
      grid.tables().clusters.at(grid, job);
    } else if (algorithm_ == Algorithm::jps_alt) {
      // They come in their own order, whichever job is asked for.
      grid.tables().turn_landmarks(grid, grid.tables().landmarks_so_far().places().size() + 1);
    } else {
      grid.tables().turn_graph(grid.passages());
    }
  }

  Algorithm algorithm_;
};

}  // namespace

Preparation::Preparation(Subject subject, Algorithm algorithm)
    : subject_(subject), algorithm_(algorithm), version_(subject.version()), table_(std::make_unique<Table>()) {}

Preparation::~Preparation() = default;

void Preparation::plan(std::uint32_t job_count, std::uint64_t line_count, double other_memory) {
  job_count_ = job_count;
  line_count_ = line_count;
  memory_ = static_cast<double>(saved_size()) + other_memory;
  done_ = std::vector<std::uint8_t>(job_count);
}

void Preparation::check(std::uint32_t first, std::uint32_t count) const {
  if (subject_.version() != version_)
    refuse(ErrorCode::map_changed, {"The map was edited while it was being prepared."});
  if (!table_ || first > job_count_ || count > job_count_ - first) {
    refuse(ErrorCode::invalid_argument, {"The preparation has no such jobs, or is finished."});
  }
}

std::span<std::byte> Preparation::table_bytes() {
  if (table_->lines.empty()) table_->lines = std::vector<Table::Line>(static_cast<std::size_t>(line_count_));
  return table_->bytes();
}

std::span<const std::byte> Preparation::work(std::uint32_t first, std::uint32_t count) {
  check(first, count);
  std::size_t size = 0;
  for (std::uint32_t job = first; job < first + count; ++job) size += slice(job).run * slice(job).count;
  if (results_.size() < size) results_ = std::vector<std::byte>(size);
  std::span<std::byte> rest(results_);
  for (std::uint32_t job = first; job < first + count; ++job) {
    const std::size_t length = slice(job).run * slice(job).count;
    work_out(job, rest.first(length));
    rest = rest.subspan(length);
  }
  return std::span(results_).first(size);
}

void Preparation::accept(std::uint32_t first, std::uint32_t count, std::span<const std::byte> results) {
  check(first, count);
  const std::span<std::byte> bytes = table_bytes();
  for (std::uint32_t job = first; job < first + count; ++job) {
    const auto [offset, run, stride, runs] = slice(job);
    if (results.size() < run * runs) refuse(ErrorCode::invalid_argument, {"A job's result is cut short."});
    for (std::size_t i = 0; i < runs; ++i)
      std::ranges::copy(results.subspan(i * run, run), bytes.subspan(offset + (i * stride)).begin());
    results = results.subspan(run * runs);
    done_[job] = 1;
  }
}

void Preparation::accept_saved(std::span<const std::byte> bytes) {
  check(0, 0);
  if (bytes.size() != saved_size())
    refuse(ErrorCode::bad_file, {"The table is damaged: it has the wrong size for this map."});
  if (bytes.empty()) work(0, job_count_);
  std::ranges::copy(bytes, table_bytes().begin());
  std::ranges::fill(done_, 1);
}

void Preparation::finish() {
  check(0, 0);
  if (std::ranges::count(done_, 0) > 0) refuse(ErrorCode::invalid_argument, {"The preparation has jobs left."});
  if (algorithm_ == Algorithm::jps_gb) subject_.grid()->tables().turn_graph(subject_.grid()->passages());
  if (line_count_ > 0) subject_.shelf().put(algorithm_, std::move(table_));
}

std::unique_ptr<Preparation> start_preparation(Subject subject, Algorithm algorithm, Workspace& workspace) {
  check_fit(algorithm, subject.traits());
  if (algorithm == Algorithm::alt) return measure_landmarks(subject, workspace);
  if (algorithm == Algorithm::astar_gb || algorithm == Algorithm::jps_gb)
    return bound_goals(subject, algorithm, workspace);
  return std::make_unique<Warming>(subject, algorithm);
}

bool is_prepared(Subject subject, Algorithm algorithm) {
  if (!fits(algorithm, subject.traits())) return false;
  if (algorithm == Algorithm::jps_plus) return subject.grid()->tables().has_tried_turn_graph();
  if (algorithm == Algorithm::jps_alt) return subject.grid()->tables().landmarks_so_far().is_complete();
  if (algorithm == Algorithm::hpa) return subject.grid()->tables().clusters.are_all_fresh();
  return describe(algorithm).preparation == Preparing::none || subject.shelf().find(algorithm) != nullptr;
}

void prepare(Subject subject, Algorithm algorithm, Workspace& workspace) {
  const std::unique_ptr<Preparation> preparation = start_preparation(subject, algorithm, workspace);
  for (std::uint32_t job = 0; job < preparation->job_count(); ++job)
    preparation->accept(job, 1, preparation->work(job, 1));
  preparation->finish();
}

}  // namespace wayfront
