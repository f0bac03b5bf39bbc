// Records runs of the real step, for the exported motors to play again.
// Usage: hangtime_record_runs FOLDER
//
// For each case it writes NAME.json, the tuning, and NAME.run, a row of doubles for each step.
// test_motors.py names the columns. It prints the keys that made a difference to some velocity.
#include <fmt/format.h>

#include <cmath>
#include <random>
#include <set>

#include "base/text.hpp"
#include "formats/parameter_text.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

constexpr int kRandomTunings = 12;  // of each sort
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
    if (parameter.dimension != Dimension::length && dice.chance(0.8)) {
      set_value(tuning, parameter, dice.chance(0.08) ? least : value);
    }
  }
  return tuning;
}

std::vector<Input> random_play(Dice& dice) {
  std::vector<Input> inputs{Input{}};
  while (inputs.size() < kRandomSteps) {
    const Input last = inputs.back();
    Input input;
    const double lean = dice.chance(0.75) ? std::floor(dice.share() * 3) - 1 : dice.share() * 2 - 1;
    input.dir = dice.chance(0.08) ? lean : last.dir;
    input.held.set(Button::up, last.held.has(Button::up) !=
                                   dice.chance(last.held.has(Button::up) ? 0.08 : 0.04));
    input.held.set(Button::down, last.held.has(Button::down) !=
                                     dice.chance(last.held.has(Button::down) ? 0.1 : 0.03));
    input.held.set(Button::jump, last.held.has(Button::jump) !=
                                     dice.chance(last.held.has(Button::jump) ? 0.07 : 0.09));
    input.pressed.set(Button::up, input.held.has(Button::up) && !last.held.has(Button::up));
    input.pressed.set(Button::jump, input.held.has(Button::jump) &&
                                        (!last.held.has(Button::jump) || dice.chance(0.01)));
    input.pressed.set(Button::dash, dice.chance(0.03));
    inputs.push_back(input);
  }
  return inputs;
}

enum class Ending : std::uint8_t { moved, launched, respawned };

struct Row {
  Input input;
  World before;
  World after;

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

template <class... Values>
void append(std::vector<double>& numbers, Values... values) {
  (numbers.push_back(static_cast<double>(values)), ...);
}

void append_contacts(std::vector<double>& numbers, const Contacts& c) {
  append(numbers, c.floor, c.wall, c.ceiling, c.wall_side, c.ice, c.ladder, c.ladder_below,
         c.ladder_offset, c.floor_velocity.x, c.floor_velocity.y);
}

std::string bytes_of(const std::vector<Row>& rows, const Tuning& tuning) {
  std::vector<double> numbers;
  for (const Row& row : rows) {
    const Input& in = row.input;
    Motor driven = row.before.motor;
    const Events events = drive(driven, Physics{tuning}, in, row.before.contacts);
    const Motor& left = row.after.motor;
    append(numbers, in.dir, in.held.has(Button::up), in.held.has(Button::down),
           in.held.has(Button::jump), in.pressed.has(Button::up), in.pressed.has(Button::jump),
           in.pressed.has(Button::dash));
    append_contacts(numbers, row.before.contacts);
    append_contacts(numbers, row.after.contacts);
    append(numbers, row.ending(), left.velocity.x, left.velocity.y, left.lock_left);
    append(numbers, driven.velocity.x, driven.velocity.y, events.has(Event::jump),
           events.has(Event::dash), events.has(Event::drop), driven.facing, driven.climbing,
           driven.sliding);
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
    stop_at(motor, Physics{other}, row.after.contacts);
    if (row.ending() == Ending::launched) {
      launch(motor, Physics{other}, row.after.motor.velocity, row.after.motor.lock_left);
    } else if (row.ending() == Ending::respawned) {
      motor = {};
    }
  }
  return false;
}

class Recorder {
 public:
  explicit Recorder(fs::path folder) : folder_(std::move(folder)) {}

  void add(const std::string& name, const Room& room, const Tuning& tuning,
           const std::vector<Input>& inputs) {
    const std::vector<Row> rows = record(room, tuning, inputs);
    write_atomically(folder_ / (name + ".json"), tuning_json({tuning, name, {}, {}, {}}));
    write_atomically(folder_ / (name + ".run"), bytes_of(rows, tuning));
    for (const Parameter& parameter : parameters()) {
      Tuning other = tuning;
      set_value(other, parameter, value_of(Tuning{}, parameter));
      if (other != tuning && !exercised_.contains(parameter.key) && strays(rows, tuning, other)) {
        exercised_.insert(parameter.key);
        fmt::print("{}\n", parameter.key);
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
    recorder.add(fmt::format("{}-{}", on_notches ? "dragged" : "typed", count), arena, tuning,
                 random_play(dice));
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
