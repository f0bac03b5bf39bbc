#include "workbench/tour/lessons.hpp"

#include <algorithm>

namespace hangtime {
namespace {

// clang-format off
constexpr auto kLessons = std::to_array<Lesson>({
  {"Gravity", "gravity.txt", {{{"grav", {0.3, 0.42}}}}, std::nullopt,
   "This fox feels terrible, and you are going to mend it. Run right, and jump over the pit.",
   "Far too floaty. Drag Gravity into the green, and watch the arc come down. Then jump again.",
   "Gravity sets how high a jump goes and how long it lasts. Games use far more than the Earth has."},
  {"Fall cap", "fall-cap.txt", {{{"max_fall", {4, 7}}}}, std::nullopt,
   "Run off the edge, and keep holding right to reach the far ledge.",
   "The fall speeds up until there is no time to steer. Drag Fall cap into the green, and try again.",
   "A cap on the fall's speed keeps long drops readable, and leaves short jumps as they are."},
  {"Acceleration and friction", "grip.txt", {{{"accel", {0.3, 0.7}}, {"friction", {0.25, 0.7}}}},
   std::nullopt,
   "Run down the zigzag to the goal. Stop before the spikes at each turn.",
   "It is like running on ice. Drag Acceleration and Friction into the green, and try again.",
   "Acceleration is how soon the fox obeys, and friction how soon it stops when you let go."},
  {"Jump cut", "jump-cut.txt", {{{"jump_cut", {0.2, 0.5}}}}, std::nullopt,
   "Hop over the spikes with a quick tap of jump, and stay under those above.",
   "A tap jumps as high as a hold. Drag Jump cut into the green, and then tap.",
   "Letting go now cuts the jump short, so one button gives every height."},
  {"Coyote time", "coyote.txt", {{{"coyote_frames", {6, 10}}}}, Event::coyote,
   "Run out of the tunnel, and jump just as you leave it.",
   "A press just after the edge does nothing. Drag Coyote time into the green, and jump as late again.",
   "That jump began in thin air, and it felt fair. Players press a little late, all the time."},
  {"Jump buffer", "buffer.txt", {{{"buffer_frames", {6, 10}}}}, Event::buffer,
   "The pillars are icy, so keep bouncing. Press jump just before each landing.",
   "A press just before landing is lost. Drag Jump buffer into the green, and press as early again.",
   "An early press now waits for the ground, so the fox never seems to ignore you."},
  {"Take it with you", "", {}, std::nullopt,
   "Seven numbers made this feel. Try it in a real level, and then press Export JSON.",
   "",
   "That file has every number. \"To an engine\" gives scripts for GameMaker, Godot or Unity."},
});
// clang-format on

}  // namespace

std::span<const Lesson> lessons() {
  return kLessons;
}

Tuning bad_feel() {
  return Tuning({.grav = 0.1,
                 .accel = 0.05,
                 .friction = 0.02,
                 .max_fall = 16,
                 .jump_cut = 1,
                 .coyote_frames = 0,
                 .buffer_frames = 0});
}

const Remedy* remedy_for(const Lesson& lesson, const Parameter& parameter) {
  const auto found = std::ranges::find(lesson.remedies, parameter.key, &Remedy::key);
  return found == lesson.remedies.end() ? nullptr : &*found;
}

Tuning mended(Tuning tuning, const Lesson& lesson) {
  for (const auto& [key, good] : lesson.remedies) {
    if (const Parameter* parameter = find_parameter(key)) {
      const double value = value_of(tuning, *parameter);
      set_value(tuning, *parameter,
                value == value_of(bad_feel(), *parameter)
                    ? on_notch((good.min + good.max) / 2 / parameter->notch, *parameter)
                    : std::clamp(value, good.min, good.max));
    }
  }
  return tuning;
}

}  // namespace hangtime
