// A clip is the frames that a character shows for one move. Each covers one or more of the poses.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "workbench/look/animation.hpp"

namespace hangtime {

// In the order of Pose.
enum class Clip : std::uint8_t {
  idle,
  run,
  rise,
  fall,
  skid,
  wall_slide,
  climb,
  dash,
  sprint,
  glide,
  hang,
  pull_up,
  step_on,
  wall_climb,
  slip,
  soar,
  stomp,
};

// Frames that are borrowed from another place are held still, so nobody runs in the air.
enum class ClipPlace : std::uint8_t { floor, air, wall };

struct ClipRow {
  const char* name;
  Pose first_pose;
  ClipPlace place;
  bool loops;                     // or else it stops on its last frame
  std::array<Clip, 3> fallbacks;  // to borrow from, the best first; idle is the last resort
  std::string_view words;         // that a tag for it may have in its name, the best first
};

// In the order of Clip.
// clang-format off
constexpr auto kClips = std::to_array<ClipRow>({
  {"Idle",       Pose::idle,         ClipPlace::floor, true,  {},                                         "idle stand breath rest wait default"},
  {"Run",        Pose::run_1,        ClipPlace::floor, true,  {Clip::sprint},                             "run walk move moving jog"},
  {"Rise",       Pose::rise,         ClipPlace::air,   false, {Clip::fall, Clip::run},                    "rise rising jumpup jump ascend leap air"},
  {"Fall",       Pose::fall,         ClipPlace::air,   true,  {Clip::rise, Clip::run},                    "fall jumpfall jumpdown descend drop"},
  {"Skid",       Pose::skid,         ClipPlace::floor, false, {Clip::run},                                "skid brake turn"},
  {"Wall slide", Pose::slide,        ClipPlace::wall,  true,  {Clip::wall_climb, Clip::fall, Clip::rise}, "wallslide wallgrab wall cling"},
  {"Ladder",     Pose::climb_1,      ClipPlace::wall,  true,  {Clip::wall_climb},                         "ladder climb"},
  {"Dash",       Pose::dash,         ClipPlace::air,   true,  {Clip::sprint, Clip::run},                  "dash roll dodge"},
  {"Sprint",     Pose::sprint_1,     ClipPlace::floor, true,  {Clip::run},                                "sprint"},
  {"Glide",      Pose::glide_1,      ClipPlace::air,   true,  {Clip::fall, Clip::rise, Clip::run},        "glide float hover fly"},
  {"Hang",       Pose::hang_1,       ClipPlace::wall,  true,  {Clip::wall_slide, Clip::rise},             "hang ledgegrab ledge edgegrab"},
  {"Pull up",    Pose::heave,        ClipPlace::wall,  false, {Clip::wall_climb, Clip::climb, Clip::rise},"pullup ledgeclimb climbledge mantle"},
  {"Step on",    Pose::step_on,      ClipPlace::wall,  false, {Clip::run},                                "stepon"},
  {"Wall climb", Pose::wall_climb_1, ClipPlace::wall,  true,  {Clip::climb, Clip::wall_slide, Clip::rise},"wallclimb climbwall"},
  {"Slip",       Pose::slip_1,       ClipPlace::air,   true,  {Clip::skid, Clip::fall},                   "slip slide"},
  {"Soar",       Pose::soar,         ClipPlace::air,   false, {Clip::rise, Clip::fall, Clip::run},        "soar"},
  {"Stomp",      Pose::stomp,        ClipPlace::air,   false, {Clip::rise, Clip::fall, Clip::run},        "stomp bounce"},
});
// clang-format on

constexpr const ClipRow& row_of(Clip clip) {
  return kClips.at(static_cast<std::size_t>(clip));
}

constexpr Clip clip_of(Pose pose) {
  std::size_t index = kClips.size() - 1;
  while (kClips.at(index).first_pose > pose) {
    --index;
  }
  return static_cast<Clip>(index);
}

}  // namespace hangtime
