#include "analysis/route/easiest.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/route/tidy.hpp"
#include "analysis/route/wide_search.hpp"

namespace hangtime::routing {
namespace {

// As in Search, a slice ends at either limit, because some jobs simulate no steps.
constexpr std::int64_t kEasiestSliceSteps = 10'000;
constexpr int kEasiestSliceJobs = 200;

// A round aims up to this many frames above the best route, to save rounds. If it aims more than
// one frame above, its failure settles nothing, so it gets only a share of the patience.
constexpr int kLongestStride = 4;
constexpr std::int64_t kStridePatienceShare = 8;
// The answer is settled once some rounds in a row have failed to gain a single frame. A round that
// soon runs out of things to try is cheap, so there are more until they have used up the patience.
constexpr int kFewestSettlingRounds = 2;
constexpr int kMostSettlingRounds = 6;

}  // namespace

int narrowest_window(const Route& route) {
  int frames = kWidestWindow;
  for (const PressWindow& window : route.windows) {
    frames = std::min(frames, window.frames());
  }
  return frames;
}

bool is_settled(const Answer& answer) {
  return answer.route && (answer.settled || narrowest_window(*answer.route) == kWidestWindow);
}

struct EasiestSearch::State {
  Question question;
  std::int64_t patience;
  Answer answer;
  Floors floors;
  Problem problem;
  Measurements measured;
  GoalField field;
  std::optional<WideSearch> round;
  std::vector<ButtonSequence> forms;  // of the route that a round found; the neatest is last
  std::uint32_t rounds = 0;
  int best = 0;    // frames, at the start of this round
  int wanted = 0;  // frames, in this round
  int failures = 0;
  std::int64_t last_gain = problem.steps;  // the count of steps when the route last widened
  int stride = kLongestStride;

  State(const Room& room, const Question& asked, Answer found, std::int64_t most_steps)
      : question(asked),
        patience(most_steps),
        answer(std::move(found)),
        floors(room, question.physics),
        problem{room, question.physics, floors, question.target, answer.steps},
        measured(measure(question.physics, room.has_stompable)),
        field(problem, measured) {}

  void start_round() {
    best = narrowest_window(*answer.route);
    wanted = std::min(best + stride, kWidestWindow);
    const std::int64_t steps = wanted > best + 1 ? patience / kStridePatienceShare : patience;
    round.emplace(problem, measured, field, *answer.route,
                  WideSearch::Aim{wanted, steps, ++rounds});
  }

  // Simplifying a route changes the input around its presses, which can narrow their windows. So
  // the less tidy forms are kept to fall back on.
  void collect_forms() {
    const ButtonSequence found = round->route();
    round.reset();
    if (found.empty()) {
      return end_round();
    }
    const ButtonSequence direct = without_idle_hops(problem, found);
    forms = {found, direct, tidied(problem, direct)};
  }

  void try_form() {
    Route route = confirmed_route(problem, forms.back());
    forms.pop_back();
    if (narrowest_window(route) > narrowest_window(*answer.route)) {
      answer.route = std::make_shared<Route>(std::move(route));
    }
    if (forms.empty() || narrowest_window(*answer.route) >= wanted) {
      forms.clear();
      end_round();
    }
  }

  void end_round() {
    if (narrowest_window(*answer.route) > best) {
      failures = 0;
      last_gain = problem.steps;
    } else if (wanted > best + 1) {
      stride = (wanted - best) / 2;
    } else {
      const bool has_waited = problem.steps - last_gain >= patience;
      answer.settled = ++failures >= (has_waited ? kFewestSettlingRounds : kMostSettlingRounds);
    }
  }

  void work() {
    if (!forms.empty()) {
      try_form();
    } else if (!round) {
      start_round();
    } else if (!round->work()) {
      collect_forms();
    }
  }
};

EasiestSearch::EasiestSearch(const Room& room, const Question& question, Answer found,
                             std::int64_t patience)
    : state_(std::make_unique<State>(room, question, std::move(found), patience)) {}

EasiestSearch::~EasiestSearch() = default;

bool EasiestSearch::run_slice() {
  State& state = *state_;
  Answer& answer = state.answer;
  const std::int64_t end = state.problem.steps + kEasiestSliceSteps;
  for (int job = 0; job < kEasiestSliceJobs && state.problem.steps < end && !is_settled(answer);
       ++job) {
    state.work();
  }
  const std::size_t bytes =
      state.floors.bytes() + state.field.bytes() + (state.round ? state.round->bytes() : 0);
  answer.steps = state.problem.steps;
  answer.bytes = std::max(answer.bytes, bytes);
  return !is_settled(answer) && bytes <= state.question.most_bytes;
}

const Answer& EasiestSearch::answer() const {
  return state_->answer;
}

}  // namespace hangtime::routing
