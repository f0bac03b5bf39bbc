// How each movement state is shown: the fox's pose, the trail's colour and the readout's label.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "sim/world.hpp"
#include "workbench/look/animation.hpp"
#include "workbench/look/palette.hpp"

namespace hangtime {

struct MoveLook {
  MoveState state = MoveState::grounded;
  Pose pose = Pose::idle;   // animation.cpp picks from the frames of a state that has several
  std::string_view word;    // in the panel's readout
  std::string_view legend;  // in the trail's legend, if not empty; adjacent rows may share it
  Colour colour;            // of the trail's dots and the timeline's curve
  bool has_after_images = false;
};

// In the order of MoveState.
// clang-format off
constexpr auto kMoveLooks = std::to_array<MoveLook>({
  {MoveState::grounded,      Pose::idle,         "grounded",   "floor",        kGrass},
  {MoveState::coyote,        Pose::fall,         "falling",    "coyote",       kTeal},
  {MoveState::rising,        Pose::rise,         "rising",     "rising",       kGold},
  {MoveState::falling,       Pose::fall,         "falling",    "falling",      kOrange},
  {MoveState::dashing,       Pose::dash,         "dashing",    "dash",         kCream, true},
  {MoveState::wall_sliding,  Pose::slide,        "sliding",    "wall, ladder", kMuted},
  {MoveState::climbing,      Pose::climb_1,      "climbing",   "wall, ladder", kMuted},
  {MoveState::hanging,       Pose::hang_1,       "hanging",    "",             kLime},
  {MoveState::pulling_up,    Pose::heave,        "pulling up", "",             kLime},
  {MoveState::wall_climbing, Pose::wall_climb_1, "on a wall",  "",             kViolet},
  {MoveState::gliding,       Pose::glide_1,      "gliding",    "",             kIce},
  {MoveState::slipping,      Pose::slip_1,       "slipping",   "",             kRed},
});
// clang-format on

inline const MoveLook& look_of(const World& world) {
  return kMoveLooks.at(static_cast<std::size_t>(state_of(world)));
}

struct MoveMoment {
  Event event = Event::sprint;
  std::string_view word;
};

// The events that the timeline and the readout name. Of two in one step, the first is shown.
constexpr auto kMoveMoments = std::to_array<MoveMoment>({
    {Event::stomp, "stomp"},
    {Event::tired, "tired"},
    {Event::crest, "crest"},
    {Event::pull_up, "pull up"},
    {Event::ledge_grab, "ledge"},
    {Event::wall_grab, "grab"},
    {Event::slip, "slip"},
    {Event::glide, "glide"},
    {Event::sprint, "sprint"},
});

// Returns an empty word if the step had none of kMoveMoments.
inline std::string_view moment_in(Events events) {
  for (const MoveMoment& moment : kMoveMoments) {
    if (events.has(moment.event)) {
      return moment.word;
    }
  }
  return {};
}

// Whether any of kMoveMoments can happen.
inline bool has_move_moments(const Movement& movement, const Room& room) {
  return movement.sprint_speed != 0 || movement.glide_fall_speed != 0 || movement.ledge_grab ||
         movement.wall_climb_speed != 0 || movement.max_slope != 0 ||
         movement.crest_launch_speed != 0 || room.has_stompable;
}

}  // namespace hangtime
