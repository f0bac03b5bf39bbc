#include "analysis/route/windows.hpp"

#include <cmath>
#include <optional>

#include "analysis/route/macro_actions.hpp"

namespace hangtime::routing {
namespace {

// An ordinary flight is followed for at most this many steps, which bounds the cost of each press.
constexpr int kHorizon = 180;
// A body that is on other ground this many steps after the route's own landing has failed.
constexpr int kLateLanding = 20;

// A grab counts if it is at most this far below the route's own, as stamina may not make up more.
constexpr double kLowGrabTiles = 3;

std::optional<Manoeuvre> jump_in(const Events& events) {
  if (!events.has(Event::jump)) {
    return std::nullopt;
  }
  if (events.has(Event::wall_jump)) {
    return Manoeuvre::wall_jump;
  }
  return events.has(Event::air_jump) ? Manoeuvre::air_jump : Manoeuvre::jump;
}

// A press, and what it has to achieve. Steps count from 0.
struct Attempt {
  Manoeuvre move = Manoeuvre::jump;
  Button button = Button::jump;
  int press = 0;
  int end = 0;  // the route's step count at the landing, or at the horizon
  Footing wanted = kInTheAir;
  bool returns = false;  // whether it lands on the footing that it left
};

// A route with its state after every step, so that a moved press can be tried without replaying the
// route from its start.
class Playback {
 public:
  Playback(Problem& problem, const PlayerState& start, const ButtonSequence& presses)
      : problem_(problem), presses_(presses) {
    PlayerState player = start;
    players_.reserve(presses.size() + 1);
    players_.push_back(player);
    for (const Buttons held : presses) {
      problem.advance(player, held);
      players_.push_back(player);
    }
  }

  [[nodiscard]] int steps() const { return static_cast<int>(presses_.size()); }

  [[nodiscard]] const World& after(int steps) const { return player_after(steps).world; }

  [[nodiscard]] std::vector<Attempt> attempts_from(int first) const {
    std::vector<Attempt> attempts;
    for (int step = first; step < steps(); ++step) {
      const Events& events = after(step + 1).events;
      if (events.has(Event::dash)) {
        attempts.push_back(attempt_at(step, Manoeuvre::dash));
      }
      if (const auto jump = jump_in(events)) {
        attempts.push_back(attempt_at(step, *jump));
      }
    }
    return attempts;
  }

  // The steps by which the press can move and still work, up to `most`. `direction` is −1 for
  // earlier and 1 for later.
  int leeway(const Attempt& attempt, int direction, int most) {
    int steps = 0;
    while (steps < most && works(attempt, direction * (steps + 1))) {
      ++steps;
    }
    return steps;
  }

  // The width of the press's window in frames, capped at `enough`.
  int window_of(const Attempt& attempt, int enough) {
    const int early = leeway(attempt, -1, std::min(enough - 1, kWidestLeeway));
    return early + 1 + leeway(attempt, 1, std::min(enough - 1 - early, kWidestLeeway));
  }

 private:
  [[nodiscard]] const PlayerState& player_after(int steps) const {
    return players_[static_cast<std::size_t>(steps)];
  }

  [[nodiscard]] Attempt attempt_at(int step, Manoeuvre move) const {
    Attempt attempt{move, move == Manoeuvre::dash ? Button::dash : Button::jump, step, step + 1};
    // A buffered jump was pressed before it took off.
    while (attempt.press > 0 && (!(player_after(attempt.press + 1).held.has(attempt.button)) ||
                                 player_after(attempt.press).held.has(attempt.button))) {
      --attempt.press;
    }
    const int horizon = has_long_flights(problem_.physics) ? kLongestFlight : kHorizon;
    while (attempt.end < std::min(steps(), step + horizon) &&
           (problem_.outcome_of(after(attempt.end)) == kInTheAir ||
            is_committed(after(attempt.end).motor))) {
      ++attempt.end;
    }
    attempt.wanted = problem_.outcome_of(after(attempt.end));
    attempt.returns = attempt.wanted == problem_.outcome_of(after(step)) &&
                      (attempt.wanted != kOnWall || is_at_wall_of(attempt, after(step)));
    return attempt;
  }

  [[nodiscard]] bool is_at_wall_of(const Attempt& attempt, const World& world) const {
    return std::abs(world.body.feet.x - after(attempt.end).body.feet.x) < problem_.room.tile_size;
  }

  // Whether a body that has the wanted footing is also where the route needs it.
  [[nodiscard]] bool is_in_place(const Attempt& attempt, const World& world) const {
    const double lowest = after(attempt.end).body.feet.y + kLowGrabTiles * problem_.room.tile_size;
    return attempt.wanted != kOnWall ||
           (is_at_wall_of(attempt, world) && world.body.feet.y <= lowest);
  }

  bool works(const Attempt& attempt, int shift) {
    if (attempt.press + shift < 0) {
      return false;
    }
    const int first = std::max(attempt.press + std::min(shift, 0) - 1, 0);
    const auto copy = [&] {
      trial_.assign(presses_.begin() + first, presses_.begin() + attempt.end);
    };
    copy();
    move_with_the_rest(attempt.press - first, shift);
    if (lands(attempt, first, attempt.end + shift)) {
      return true;
    }
    copy();
    move_alone(attempt.button, attempt.press - first, shift);
    return lands(attempt, first, attempt.end);
  }

  // Moves the press together with all later input. The input before it is lengthened or cut short.
  void move_with_the_rest(int press, int shift) {
    const auto at = trial_.begin() + press;
    const Buttons before = press > 0 ? *(at - 1) : Buttons{};
    if (shift > 0) {
      trial_.insert(at, static_cast<std::size_t>(shift), before);
      return;
    }
    const auto moved_to = trial_.erase(at + shift, at);
    if (moved_to != trial_.begin()) {
      Buttons& last = *(moved_to - 1);
      last.set(Button::jump, last.has(Button::jump) &&
                                 (before.has(Button::jump) || !moved_to->has(Button::jump)));
    }
  }

  // Moves only this press. The button is held for as long as before, but stays released for a step
  // between this press and its neighbours.
  void move_alone(Button button, int press, int shift) {
    trial_.resize(trial_.size() + static_cast<std::size_t>(std::max(shift, 0)) + 1, trial_.back());
    trial_.back().set(button, false);
    const auto held = [&](int step) { return trial_[static_cast<std::size_t>(step)].has(button); };
    const auto hold = [&](int step, bool down) {
      trial_[static_cast<std::size_t>(step)].set(button, down);
    };
    int length = 0;
    for (; held(press + length); ++length) {
      hold(press + length, false);
    }
    for (int step = std::max(press + shift - 1, 0); step < press; ++step) {
      hold(step, false);
    }
    const int last = static_cast<int>(trial_.size()) - 1;
    for (int step = press + shift; step < std::min(press + shift + length, last) && !held(step + 1);
         ++step) {
      hold(step, true);
    }
  }

  // Plays `trial_` from step `first`, and returns whether the attempt still succeeds. `due` is the
  // step count at which the route's own landing would come.
  bool lands(const Attempt& attempt, int first, int due) {
    PlayerState player = player_after(first);
    const bool flies_on = attempt.wanted == kInTheAir;
    for (int step = first; step < due + (flies_on ? 0 : kHorizon); ++step) {
      if (step >= due + kLateLanding && has_footing(player.world)) {
        return false;
      }
      const auto index = std::min(static_cast<std::size_t>(step - first), trial_.size() - 1);
      problem_.advance(player, trial_[index]);
      const Footing outcome = problem_.outcome_of(player.world);
      if (outcome != kArrived && player.world.events.has(Event::die)) {
        return false;
      }
      if (outcome == kArrived ||
          (!flies_on && outcome == attempt.wanted && is_in_place(attempt, player.world) &&
           (!attempt.returns || step + 1 >= due))) {
        return true;
      }
    }
    return flies_on &&
           distance_between(box_at(player.world.body.feet, {}),
                            box_at(after(attempt.end).body.feet, {})) <= problem_.room.tile_size;
  }

  Problem& problem_;
  const ButtonSequence& presses_;
  std::vector<PlayerState> players_;  // after each count of steps
  ButtonSequence trial_;
};

}  // namespace

std::vector<PressWindow> windows_of(Problem& problem, const PlayerState& start,
                                    const ButtonSequence& presses) {
  Playback playback(problem, start, presses);
  std::vector<PressWindow> windows;
  for (const Attempt& attempt : playback.attempts_from(0)) {
    windows.push_back({attempt.move, static_cast<std::size_t>(attempt.press) + 1,
                       playback.after(attempt.press).body.feet,
                       playback.leeway(attempt, -1, kWidestLeeway),
                       playback.leeway(attempt, 1, kWidestLeeway)});
  }
  return windows;
}

int tightest_in_last_flight(Problem& problem, const PlayerState& start,
                            const ButtonSequence& presses, int enough) {
  Playback playback(problem, start, presses);
  int take_off = playback.steps() - 1;
  while (take_off > 0 &&
         (!has_hold(playback.after(take_off)) || is_committed(playback.after(take_off).motor))) {
    --take_off;
  }
  for (const Attempt& attempt : playback.attempts_from(take_off)) {
    if (!attempt.returns) {
      enough = playback.window_of(attempt, enough);
    }
  }
  return enough;
}

int tightness_of(Problem& problem, const PlayerState& start, const ButtonSequence& presses,
                 int enough, int most, std::size_t first) {
  Playback playback(problem, start, presses);
  int tightness = 0;
  for (const Attempt& attempt : playback.attempts_from(static_cast<int>(first))) {
    const int shortfall = tightness > most ? 0 : enough - playback.window_of(attempt, enough);
    tightness += shortfall * shortfall;
  }
  return tightness;
}

}  // namespace hangtime::routing
