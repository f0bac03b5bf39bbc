#include "analysis/route/search.hpp"

#include <stdexcept>
#include <utility>

#include "analysis/route/explorer.hpp"
#include "analysis/route/honing.hpp"
#include "analysis/route/tidy.hpp"

namespace hangtime::routing {
namespace {

// A slice ends at either.
constexpr std::int64_t kStepsASlice = 10'000;
constexpr int kJobsASlice = 200;

Route played(Trip& trip, const Presses& presses) {
  Pose pose = trip.start();
  Route route{presses, {pose.world}, {}};
  route.worlds.reserve(presses.size() + 1);
  for (const Buttons held : presses) {
    trip.advance(pose, held);
    route.worlds.push_back(pose.world);
  }
  if (!trip.has_arrived(pose.world)) {
    throw std::logic_error("a route that the search found does not play to its end");
  }
  route.windows = windows_of(trip, trip.start(), presses);
  return route;
}

}  // namespace

struct Search::State {
  // The steps without progress after which each kind of work is left. The coarse grain has no
  // limit.
  struct Allowance {
    std::int64_t middle = 12'000'000;
    std::int64_t fine = 6'000'000;
    std::int64_t honing = 12'000'000;
  };

  Question question;
  std::shared_ptr<const Floors> floors;
  Trip trip;
  Measurements measured;
  GoalField field;
  Discoveries discoveries;
  Explorer explorer;
  NearMisses misses;
  std::optional<Honing> honing;
  std::shared_ptr<const Route> route;
  Allowance left;
  std::size_t progress = 0;
  std::size_t peak_bytes = 0;
  bool seen_roughly = false;
  bool ended = false;

  State(const Room& room, const Question& asked)
      : question(asked),
        floors(std::make_shared<Floors>(room, asked.tuning.body_height)),
        trip{room, question.tuning, *floors, question.target},
        measured(measure(question.tuning)),
        field(trip, measured),
        discoveries(trip, measured, field),
        explorer(trip, field, discoveries),
        misses(trip, field, discoveries) {}

  [[nodiscard]] bool is_satisfied() const {
    return (!question.whole_reach || discoveries.has_all()) &&
           (explorer.is_content() || !field.has_goal());
  }

  // These say whether there was anything to do.
  bool explore(Explorer::Grains grains) {
    const std::int64_t before = trip.steps;
    const auto grain = explorer.explore(grains);
    if (grain.value_or(0) > 0) {
      (grain == 1 ? left.middle : left.fine) -= trip.steps - before;
    }
    seen_roughly = seen_roughly || !explorer.has_coarse_work();
    return grain.has_value();
  }

  bool hone() {
    if (left.honing <= 0) {
      return false;
    }
    if (honing) {
      const std::int64_t before = trip.steps;
      if (!honing->hone()) {
        honing.reset();
      }
      left.honing -= trip.steps - before;
      return true;
    }
    if (misses.scan(explorer.tree())) {
      return true;
    }
    if (const auto miss = misses.take(explorer.arrival().has_value())) {
      honing.emplace(trip, explorer, discoveries, *miss);
    }
    return honing.has_value();
  }

  // The coarse and middle grains, then near misses, the fine grain, and its near misses.
  bool work() {
    if (std::exchange(progress, discoveries.progress()) != discoveries.progress()) {
      left = {};
    }
    return explore({true, left.middle > 0, false}) || (left.fine == Allowance{}.fine && hone()) ||
           explore({false, false, left.fine > 0}) || hone();
  }

  [[nodiscard]] Verdict verdict() const {
    if (explorer.arrival()) {
      return Verdict::reachable;
    }
    if (!field.has_goal()) {
      return Verdict::no_goal;
    }
    if (ended) {
      return Verdict::no_route;
    }
    return peak_bytes > question.most_bytes ? Verdict::out_of_memory : Verdict::unfinished;
  }
};

Search::Search(const Room& room, const Question& question)
    : state_(std::make_unique<State>(room, question)) {}

Search::~Search() = default;

bool Search::go_on() {
  State& state = *state_;
  const std::int64_t end = state.trip.steps + kStepsASlice;
  for (int job = 0; job < kJobsASlice && state.trip.steps < end && !state.ended; ++job) {
    state.ended = state.is_satisfied() || !state.work();
  }
  state.peak_bytes = std::max(state.peak_bytes, state.floors->bytes() + state.field.bytes() +
                                                    state.explorer.bytes() + state.misses.bytes());
  return !state.ended && state.peak_bytes <= state.question.most_bytes;
}

bool Search::has_route() const {
  return state_->explorer.arrival().has_value();
}

bool Search::has_easy_route() const {
  return state_->explorer.is_content();
}

bool Search::has_seen_all_roughly() const {
  return state_->seen_roughly;
}

const Nearest& Search::nearest() const {
  return state_->discoveries.nearest();
}

Answer Search::answer() {
  State& state = *state_;
  auto route = state.route;
  if (const auto arrival = state.explorer.arrival(); arrival && !route) {
    Trip trip = state.trip;  // so that asking leaves the count of steps, and the search, as it was
    route = std::make_shared<Route>(
        played(trip, tidied(trip, state.explorer.tree().route_to(*arrival))));
    state.route = state.explorer.is_content() ? route : nullptr;
  }
  return {state.verdict(),
          state.ended,
          route,
          state.discoveries.nearest(),
          state.floors,
          state.discoveries.reached(),
          state.trip.steps,
          state.peak_bytes};
}

const PressWindow* Route::tightest(bool dash) const {
  const PressWindow* found = nullptr;
  for (const PressWindow& window : windows) {
    if ((window.move == Manoeuvre::dash) == dash &&
        (found == nullptr || window.frames() < found->frames())) {
      found = &window;
    }
  }
  return found;
}

}  // namespace hangtime::routing
