#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "wayfront/error.hpp"
#include "wayfront/query.hpp"
#include "wayfront/search/leg.hpp"
#include "wayfront/search/plan.hpp"

namespace wayfront {

// A query being answered, one leg after another. It writes the outcome and the path into the query, which like the map
// and the workspace must outlive it. Each kind of map derives from it, and calls `begin` when it is ready.
template <class Place>
class Search {
 public:
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  [[nodiscard]] bool done() const { return leg_ == nullptr; }

  // Expands up to `budget` nodes. However the work is divided among calls, the outcome is the same.
  void advance(std::uint64_t budget = kUnlimited) {
    if (done()) return;
    if (map_changed()) refuse(ErrorCode::map_changed, {"The map was edited during this search. Start a new one."});
    while (!done()) {
      const std::uint64_t before = expanded();
      const Progress progress = leg_->advance(std::min(budget, plan_.max_expansions - before));
      budget -= expanded() - before;
      if (progress == Progress::exhausted) {
        give_up();
      } else if (progress == Progress::found) {
        take_leg();
        start_next_leg();
      } else if (expanded() == plan_.max_expansions) {
        take_leg();
        finish(Status::partial, Reason::limit);
      } else {
        return;
      }
    }
  }

  // Asks the same again from another start, on the map as it now is.
  virtual void resume_from(const Place& /*start*/) { refuse(ErrorCode::unsupported, {"This search cannot resume."}); }

  // So far.
  [[nodiscard]] std::uint64_t expanded() const {
    return query_.outcome.stats.expanded + (done() ? 0 : leg_->stats().expanded);
  }

 protected:
  Search(Query<Place>& query, const Plan& plan) : query_(query), plan_(plan) {
    if (query.stops.size() < 2) refuse(ErrorCode::invalid_argument, {"A query needs a start and a goal."});
  }

  // A stepped search does not ask the regions, since watching it fail is the lesson.
  void begin(bool stepped) {
    outcome() = {.optimal = plan_.optimal, .algorithm = plan_.algorithm};
    query_.path.clear();
    stop_ = 0;
    if (const std::optional<Reason> reason = obstacle(stepped)) {
      fail(*reason);
    } else {
      start_next_leg();
    }
  }

  // Says that a stop has been replaced by the best within reach, so that the route will be only partial.
  // No reason takes that back.
  void fall_short(std::optional<Reason> reason) { shortfall_ = reason; }

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] Query<Place>& query() const { return query_; }

  [[nodiscard]] virtual bool is_blocked(const Place& place) = 0;
  // False only if there is certainly no path.
  [[nodiscard]] virtual bool may_connect(const Place& from, const Place& to) = 0;
  virtual Leg<Place>& start_leg(const Place& from, const Place& to) = 0;
  [[nodiscard]] virtual double cost_of(std::span<const Place> path) const = 0;
  [[nodiscard]] virtual bool map_changed() const { return false; }
  // A reason, if a leg that cannot reach this stop is to end at its nearest node.
  [[nodiscard]] virtual std::optional<Reason> settles_for_nearest(const Place& /*stop*/) const { return std::nullopt; }
  // Called for a finished path that is wanted in another form than cell by cell.
  virtual void reshape() {}

 private:
  Outcome& outcome() { return query_.outcome; }

  std::optional<Reason> obstacle(bool stepped) {
    const auto& stops = query_.stops;
    for (std::size_t i = 0; i < stops.size(); ++i) {
      if (is_blocked(stops[i])) return i == 0 ? Reason::start_blocked : Reason::goal_blocked;
    }
    for (std::size_t i = 1; i < stops.size() && !stepped; ++i) {
      if (!may_connect(stops[i - 1], stops[i])) return Reason::disconnected;
    }
    return std::nullopt;
  }

  void start_next_leg() {
    if (++stop_ == query_.stops.size()) {
      finish(shortfall_ ? Status::partial : Status::found, shortfall_);
    } else {
      leg_ = &start_leg(query_.stops[stop_ - 1], query_.stops[stop_]);
    }
  }

  void take_leg() {
    outcome().stats.append(leg_->stats());
    // A leg begins where the last one ended.
    if (!query_.path.empty()) query_.path.pop_back();
    leg_->append_path(query_.path);
  }

  void give_up() {
    if (const std::optional<Reason> reason = settles_for_nearest(query_.stops[stop_])) {
      take_leg();
      finish(Status::partial, reason);
    } else {
      outcome().stats.append(leg_->stats());
      fail(Reason::disconnected);
    }
  }

  void fail(Reason reason) {
    query_.path.clear();
    finish(Status::no_path, reason);
  }

  void finish(Status status, std::optional<Reason> reason) {
    leg_ = nullptr;
    outcome().status = status;
    outcome().reason = reason;
    if (status != Status::no_path) outcome().cost = cost_of(query_.path);
    if (status == Status::partial) outcome().optimal = false;
    if (status != Status::no_path && query_.options.path_form != PathForm::cells) reshape();
  }

  Query<Place>& query_;
  Plan plan_;
  Leg<Place>* leg_ = nullptr;
  std::size_t stop_ = 0;
  std::optional<Reason> shortfall_;
};

}  // namespace wayfront
