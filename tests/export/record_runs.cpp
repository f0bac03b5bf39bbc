// Records runs of the real step, for the exported motors to play again.
// Usage: hangtime_record_runs FOLDER
//
// For each case it writes NAME.json, the tuning, and NAME.run, a row of doubles for each step.
// test_motors.py names the columns. It prints "key NAME" for each key that made a difference to
// some velocity, and "event NAME" for each event of each step.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <set>

#include "base/text.hpp"
#include "formats/parameter_text.hpp"
#include "sim/motor_state.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

constexpr int kRandomTunings = 12;  // of each sort
constexpr int kClimbingTunings = 24;
constexpr int kScrambledRuns = 8;
constexpr std::size_t kRandomSteps = 1500;

// Its numbers are the same with any standard library.
class Dice {
 public:
  double share() { return static_cast<double>(bits_()) / 4'294'967'296.0; }
  bool chance(double odds) { return share() < odds; }

 private:
  std::mt19937 bits_{60};
};

// Sliders give round numbers, whose sums tie with thresholds. Typed ones have every digit.
Tuning random_tuning(Dice& dice, bool on_notches) {
  Tuning tuning;
  for (const Parameter& parameter : parameters()) {
    const auto [least, most] = parameter.slider;
    double value = least + dice.share() * (most - least);
    if (on_notches || !std::holds_alternative<double Tuning::*>(parameter.field)) {
      value = std::round(std::round(value / parameter.notch) * parameter.notch * 100) / 100;
    }
    if (dice.chance(0.8)) {
      set_value(tuning, parameter, dice.chance(0.08) ? least : value);
    }
  }
  // The body has to fit the rooms.
  tuning.body_width = 8 + std::round(dice.share() * 6);
  tuning.body_height = Tuning{}.body_height;
  tuning.tile_size = Tuning{}.tile_size;
  return tuning;
}

// Most random tunings are too wild to stay on a wall or a slope. This one is playable, with each of
// the rules for those on or off at random.
Tuning climbing_tuning(Dice& dice) {
  const auto often = [&](double value) { return dice.chance(0.7) ? value : 0; };
  Tuning tuning = with_every_move();
  for (bool* flag :
       {&tuning.wall_slide_auto, &tuning.steady_wall_slide, &tuning.wall_needs_approach,
        &tuning.one_wall_climb, &tuning.wall_refills_air_jumps, &tuning.wall_refills_dash}) {
    *flag = dice.chance(0.5);
  }
  tuning.ledge_grab = true;
  tuning.ledge_reach = 6;
  tuning.wall_climb_speed = often(1.25);
  tuning.wall_stamina_frames = static_cast<int>(often(20));
  tuning.wall_stick_frames = static_cast<int>(often(6));
  tuning.wall_jump_speed = often(5.5);
  tuning.wall_jump_push = 0.5 + 2 * std::round(dice.share());
  tuning.wall_lock_frames = static_cast<int>(often(3));
  tuning.sprint_speed = often(4.5);
  tuning.glide_fall_speed = often(1.5);
  tuning.max_slope = dice.chance(0.4) ? 0.75 : 0;
  tuning.slope_pull = often(0.1);
  tuning.crest_launch_speed = 1;
  return tuning;
}

// Less `haste` means fewer jumps and dashes, which leaves time to finish a climb.
std::vector<Input> random_play(Dice& dice, double haste = 1) {
  std::vector<Input> inputs{Input{}};
  while (inputs.size() < kRandomSteps) {
    const Input last = inputs.back();
    Input input;
    const double lean = dice.chance(0.75) ? std::floor(dice.share() * 3) - 1 : dice.share() * 2 - 1;
    input.dir = dice.chance(0.08) ? lean : last.dir;
    const auto toggle = [&](Button button, double press_odds, double release_odds) {
      const bool held = last.held.has(button);
      input.held.set(button, held != dice.chance(held ? release_odds : press_odds));
    };
    toggle(Button::up, 0.04, 0.08);
    toggle(Button::down, 0.03, 0.1);
    toggle(Button::jump, 0.09 * haste, 0.07);
    toggle(Button::sprint, 0.03, 0.03);
    toggle(Button::grab, 0.03, 0.03);
    input.pressed.set(Button::up, input.held.has(Button::up) && !last.held.has(Button::up));
    input.pressed.set(Button::jump, input.held.has(Button::jump) &&
                                        (!last.held.has(Button::jump) || dice.chance(0.01)));
    input.pressed.set(Button::dash, dice.chance(0.03 * haste));
    inputs.push_back(input);
  }
  return inputs;
}

enum class Ending : std::uint8_t { moved, launched, respawned };

struct Row {
  Input input;
  World before;
  World after;

  [[nodiscard]] bool stomped() const { return after.events.has(Event::stomp); }

  // A stomp wipes the contacts. Of those, only a wall leaves a mark on the bounce.
  [[nodiscard]] Contacts contacts_after() const {
    return stomped() ? Contacts{.wall = after.motor.velocity.x == 0} : after.contacts;
  }

  [[nodiscard]] Ending ending() const {
    if (after.events.has(Event::die)) {
      return Ending::respawned;
    }
    const bool launched = after.events.has(Event::spring) || after.events.has(Event::bumper);
    return launched ? Ending::launched : Ending::moved;
  }
};

std::vector<Row> record(const Room& room, const Tuning& tuning, const std::vector<Input>& inputs) {
  std::vector<Row> rows;
  World world = start_world(room, Physics{tuning});
  for (const Input& input : inputs) {
    rows.push_back({input, world, step(world, room, Physics{tuning}, input)});
    world = rows.back().after;
  }
  return rows;
}

// Runs the motor alone, on contacts cut from `real` at random, with frequent throws. It reaches
// states that a room rarely gives, such as a stomp on a ladder.
std::vector<Row> scramble(const std::vector<Row>& real, const Tuning& tuning, Dice& dice) {
  const Physics physics{tuning};
  std::vector<Row> rows;
  World world;
  std::size_t at = 0;
  for (const Input& input : random_play(dice)) {
    const World before = world;
    at += dice.chance(0.2) ? static_cast<std::size_t>(dice.share() * kRandomSteps) : 1;
    drive(world.motor, physics, input, before.contacts);
    world.contacts = real[at % real.size()].after.contacts;
    world.events = {};
    stop_at(world.motor, physics, world.contacts);
    if (dice.chance(0.04)) {
      stomp(world.motor, physics, input);
      world.events.add(Event::stomp);
    }
    rows.push_back({input, before, world});
  }
  return rows;
}

template <class... Values>
void append(std::vector<double>& numbers, Values... values) {
  (numbers.push_back(static_cast<double>(values)), ...);
}

void append_contacts(std::vector<double>& numbers, const Contacts& c) {
  append(numbers, c.floor, c.wall, c.ceiling, c.wall_side, c.ice, c.ladder, c.ladder_below, c.ledge,
         c.steep, c.floor_near, c.over_platform());
  append(numbers, c.ladder_offset, c.floor_velocity.x, c.floor_velocity.y, c.wall_gap,
         c.wall_velocity.x, c.wall_velocity.y, c.ledge_offset, c.slope);
}

std::string bytes_of(const std::vector<Row>& rows, const Tuning& tuning) {
  std::vector<double> numbers;
  for (const Row& row : rows) {
    const Input& in = row.input;
    Motor driven = row.before.motor;
    const Events events = drive(driven, Physics{tuning}, in, row.before.contacts);
    const Motor& left = row.after.motor;
    append(numbers, in.dir, in.held.has(Button::up), in.held.has(Button::down),
           in.held.has(Button::jump), in.held.has(Button::sprint), in.held.has(Button::grab),
           in.pressed.has(Button::up), in.pressed.has(Button::jump), in.pressed.has(Button::dash));
    append_contacts(numbers, row.before.contacts);
    append_contacts(numbers, row.contacts_after());
    append(numbers, row.stomped(), row.ending(), left.velocity.x, left.velocity.y, left.lock_left);
    append(numbers, driven.velocity.x, driven.velocity.y, events.has(Event::jump),
           events.has(Event::dash), events.has(Event::drop), driven.facing, driven.climbing,
           driven.sliding);
    append(numbers, driven.sprinting, driven.gliding, driven.slipping, driven.cling,
           stamina_left(driven, Physics{tuning}), driven.carry);
  }
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)};
}

// Whether a motor with `other` would stray from the run.
bool strays(const std::vector<Row>& rows, const Tuning& tuning, const Tuning& other) {
  Motor motor;
  for (const Row& row : rows) {
    Motor right = row.before.motor;
    drive(right, Physics{tuning}, row.input, row.before.contacts);
    drive(motor, Physics{other}, row.input, row.before.contacts);
    if (motor.velocity != right.velocity) {
      return true;
    }
    stop_at(motor, Physics{other}, row.contacts_after());
    if (row.stomped()) {
      stomp(motor, Physics{other}, row.input);
    }
    if (row.ending() == Ending::launched) {
      launch(motor, Physics{other}, row.after.motor.velocity, row.after.motor.lock_left);
    } else if (row.ending() == Ending::respawned) {
      motor = {};
    }
  }
  return false;
}

bool matters(const Parameter& parameter, const std::vector<Row>& rows, const Tuning& tuning) {
  const std::array values{parameter.slider.min, parameter.slider.max};
  return std::ranges::any_of(values, [&](double value) {
    Tuning other = tuning;
    set_value(other, parameter, value);
    return strays(rows, tuning, other);
  });
}

void print_events(const Row& row) {
  for (std::size_t index = 0; index < kEventNames.size(); ++index) {
    if (row.after.events.has(static_cast<Event>(index))) {
      fmt::print("event {}\n", kEventNames[index]);
    }
  }
}

class Recorder {
 public:
  explicit Recorder(fs::path folder) : folder_(std::move(folder)) {}

  void add(const std::string& name, const Room& room, const Tuning& tuning,
           const std::vector<Input>& inputs) {
    const std::vector<Row> rows = record(room, tuning, inputs);
    add(name, tuning, rows);
    std::ranges::for_each(rows, print_events);
  }

  void add(const std::string& name, const Tuning& tuning, const std::vector<Row>& rows) {
    write_atomically(folder_ / (name + ".json"), tuning_json({tuning, name, {}, {}, {}}));
    write_atomically(folder_ / (name + ".run"), bytes_of(rows, tuning));
    for (const Parameter& parameter : parameters()) {
      if (!exercised_.contains(parameter.key) && matters(parameter, rows, tuning)) {
        exercised_.insert(parameter.key);
        fmt::print("key {}\n", parameter.key);
      }
    }
  }

 private:
  fs::path folder_;
  std::set<std::string_view> exercised_;
};

void record_every_case(const fs::path& folder) {
  const Resources resources = source_resources();
  const Room arena = room_in_file(HANGTIME_SOURCE_DIR "/tests/export/arena.txt").room;
  const Room cliffs = room_in_file(HANGTIME_SOURCE_DIR "/tests/export/cliffs.txt").room;
  Recorder recorder(folder);
  Dice dice;
  recorder.add("route", resources.levels.open("playground").room, with_every_move(),
               inputs_of(recorded_route("every-move")));
  for (const Preset& preset : resources.presets.list()) {
    recorder.add("preset-" + preset.name, arena, preset_named(preset.name), random_play(dice));
  }
  for (int count = 0; count < 2 * kRandomTunings; ++count) {
    const bool on_notches = count < kRandomTunings;
    const Tuning tuning = random_tuning(dice, on_notches);
    recorder.add(fmt::format("{}-{}", on_notches ? "dragged" : "typed", count),
                 count % 2 == 0 ? arena : cliffs, tuning, random_play(dice));
  }
  for (int count = 0; count < kClimbingTunings; ++count) {
    const Tuning tuning = climbing_tuning(dice);
    recorder.add(fmt::format("climbing-{}", count), cliffs, tuning,
                 random_play(dice, count % 2 == 0 ? 1 : 0.4));
  }
  for (int count = 0; count < kScrambledRuns; ++count) {
    Tuning tuning = climbing_tuning(dice);
    tuning.air_jumps = count < kScrambledRuns / 2 ? 0 : 1;  // with none, presses stay buffered
    const std::vector<Row> real =
        record(count % 2 == 0 ? arena : cliffs, tuning, random_play(dice));
    recorder.add(fmt::format("scrambled-{}", count), tuning, scramble(real, tuning, dice));
  }
  // At the top of this jump vy is −6e-17. The rounding of a trip through px/s, or a comparison with
  // a tolerance, starts the fall a step early.
  recorder.add("tie", room_of(kFlat),
               Tuning({.grav = 0.217, .jump_speed = 4.557, .fall_grav_scale = 2}),
               inputs_of(parse_script("60 jump", "tie")));
}

}  // namespace
}  // namespace hangtime

int main(int argc, char* argv[]) try {
  hangtime::record_every_case(argc == 2 ? argv[1] : ".");
  return 0;
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
