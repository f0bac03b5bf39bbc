#include "analysis/route/search.hpp"

#include <stdexcept>
#include <utility>

#include "analysis/proof/prover.hpp"
#include "analysis/route/explorer.hpp"
#include "analysis/route/schedule.hpp"
#include "analysis/route/stall.hpp"
#include "analysis/route/tidy.hpp"

namespace hangtime::routing {
namespace {

// One call of Search::run_slice() ends when it reaches either limit. Jobs are counted too, because
// some of them simulate no steps.
constexpr std::int64_t kStepsPerSlice = 10'000;
constexpr int kJobsPerSlice = 200;

constexpr std::int64_t kStepsBeforeProof = 600'000;  // at most
constexpr std::size_t kMostProofBytes = 60'000'000;
// This near to a proof's obstacle, the nearest point is unlikely to improve much.
constexpr double kNearObstacleTiles = 8;

}  // namespace

Route confirmed_route(Problem& problem, const ButtonSequence& presses) {
  PlayerState player = problem.start();
  Route route{presses, {player.world}, {}};
  route.worlds.reserve(presses.size() + 1);
  for (const Buttons held : presses) {
    problem.advance(player, held);
    route.worlds.push_back(player.world);
  }
  if (!problem.has_arrived(player.world)) {
    throw std::logic_error("a route that the search found does not play to its end");
  }
  route.windows = windows_of(problem, problem.start(), presses);
  return route;
}

struct Search::State {
  Question question;
  std::shared_ptr<const Floors> floors;
  Problem problem;
  Measurements measured;
  GoalField field;
  Discoveries discoveries;
  Explorer explorer;
  Schedule schedule;
  std::shared_ptr<const Route> route;
  std::shared_ptr<const Shortfall> shortfall;
  std::optional<proving::Prover> prover;
  std::optional<proving::Proof> proof;
  StallWatch stall;
  std::size_t peak_bytes = 0;
  std::size_t proof_bytes = 0;  // a proof that passes the limit is dropped, and the search goes on
  bool coarse_done = false;
  bool has_looked_for_shortfall = false;
  bool ended = false;

  State(const Room& room, const Question& asked)
      : question(asked),
        floors(std::make_shared<Floors>(room, asked.physics)),
        problem{room, question.physics, *floors, question.target},
        measured(measure(question.physics, room.has_stompable)),
        field(problem, measured),
        discoveries(problem, measured, field),
        explorer(problem, field, discoveries),
        schedule(problem, field, discoveries, explorer) {
    if (question.tries_proof && field.has_goal()) {
      prover.emplace(
          room, question.physics, question.target,
          std::min(kMostProofBytes, question.most_bytes - std::min(question.most_bytes, bytes())));
    }
  }

  [[nodiscard]] std::size_t bytes() const {
    return floors->bytes() + field.bytes() + explorer.bytes() + schedule.bytes();
  }

  // Most routes are found so soon that a proof would add much to their time. So unless the whole
  // reach is wanted, the proof waits until the search falters.
  [[nodiscard]] bool is_time_to_prove() const {
    return !explorer.arrival() && (question.whole_reach || ended || stall.has_stopped_gaining() ||
                                   problem.steps >= kStepsBeforeProof);
  }

  // Returns whether the prover needs another slice.
  bool prove() {
    if (prover && !prover->run_slice()) {
      proof = prover->proof();
      proof_bytes = bytes() + prover->peak_bytes();
      prover.reset();
    }
    return prover.has_value();
  }

  // After a proof, the search only looks for the nearest point and the jump that falls short.
  [[nodiscard]] bool has_looked_enough() const {
    if (!proof || question.whole_reach) {
      return false;
    }
    const bool has_jump = question.finds_shortfall && proof->reason != proving::Reason::walled_in;
    const bool is_there =
        distance_between(box_at(discoveries.nearest().feet, {}), box_at(proof->place, {})) <=
        kNearObstacleTiles * problem.room.tile_size;
    return is_there && !has_jump ? stall.has_stopped_gaining() : stall.is_stalled();
  }

  [[nodiscard]] bool is_satisfied() const {
    return (!question.whole_reach || discoveries.has_all()) &&
           (explorer.has_accepted_route() || !field.has_goal());
  }

  // Does one job, and returns false if there was none to do.
  bool work() {
    const bool worked = schedule.work();
    coarse_done = coarse_done || !explorer.has_coarse_work();
    return worked;
  }

  // After a proof, a search of the whole reach also looks when it first stalls, as its end may be
  // far off.
  void look_for_shortfall(bool is_over) {
    const bool is_due = is_over || (proof && stall.is_stalled() && !has_looked_for_shortfall);
    if (!is_due || !question.finds_shortfall || verdict() != Verdict::no_route ||
        (proof && proof->reason == proving::Reason::walled_in)) {
      return;
    }
    has_looked_for_shortfall = true;
    Problem copy = problem;  // so that these steps are not counted as the search's
    const auto found = find_shortfall(copy, measured, explorer.tree(), discoveries.reached());
    shortfall = found ? std::make_shared<Shortfall>(*found) : nullptr;
  }

  [[nodiscard]] Verdict verdict() const {
    if (explorer.arrival()) {
      return Verdict::reachable;
    }
    if (!field.has_goal()) {
      return Verdict::no_goal;
    }
    if (ended || proof) {
      return Verdict::no_route;
    }
    return peak_bytes > question.most_bytes ? Verdict::out_of_memory : Verdict::unfinished;
  }
};

Search::Search(const Room& room, const Question& question)
    : state_(std::make_unique<State>(room, question)) {}

Search::~Search() = default;

bool Search::run_slice() {
  State& state = *state_;
  if (state.is_time_to_prove() && state.prove()) {
    return true;
  }
  const std::int64_t end = state.problem.steps + kStepsPerSlice;
  for (int job = 0; job < kJobsPerSlice && state.problem.steps < end && !state.ended; ++job) {
    state.ended = state.is_satisfied() || !state.work();
  }
  state.stall.note(state.discoveries, state.problem.steps);
  const bool awaits_proof = state.prover && !state.explorer.arrival();
  const bool is_over = (state.ended && !awaits_proof) || state.has_looked_enough();
  state.look_for_shortfall(is_over);
  state.peak_bytes = std::max(state.peak_bytes, state.bytes());
  return !is_over && state.peak_bytes <= state.question.most_bytes;
}

bool Search::has_route() const {
  return state_->explorer.arrival().has_value();
}

bool Search::is_disproven() const {
  return state_->proof.has_value();
}

bool Search::has_accepted_route() const {
  return state_->explorer.has_accepted_route();
}

bool Search::has_finished_coarse_pass() const {
  return state_->coarse_done;
}

bool Search::is_stalled() const {
  return state_->stall.is_stalled();
}

const Nearest& Search::nearest() const {
  return state_->discoveries.nearest();
}

Answer Search::answer() {
  State& state = *state_;
  auto route = state.route;
  if (const auto arrival = state.explorer.arrival(); arrival && !route) {
    Problem problem =
        // A copy is used, so that asking for the answer does not add to the search's count of
        // steps.
        state.problem;
    route = std::make_shared<Route>(
        confirmed_route(problem, tidied(problem, state.explorer.tree().route_to(*arrival))));
    state.route = state.explorer.has_accepted_route() ? route : nullptr;
  }
  return {state.verdict(),
          state.ended,
          route,
          state.discoveries.nearest(),
          state.floors,
          state.discoveries.reached(),
          state.problem.steps,
          std::max(state.peak_bytes, state.proof_bytes),
          false,
          state.shortfall,
          state.proof};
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
