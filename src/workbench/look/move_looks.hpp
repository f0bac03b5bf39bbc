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
  Pose pose = Pose::idle;   // running and climbing have more frames, which animation.cpp picks
  std::string_view word;    // in the panel's readout
  std::string_view legend;  // the label in the trail's legend; adjacent rows may share it
  Colour colour;            // of the trail's dots and the timeline's curve
  bool has_after_images = false;
};

// In the order of MoveState.
// clang-format off
constexpr auto kMoveLooks = std::to_array<MoveLook>({
  {MoveState::grounded,     Pose::idle,    "grounded", "floor",        kGrass},
  {MoveState::coyote,       Pose::fall,    "falling",  "coyote",       kTeal},
  {MoveState::rising,       Pose::rise,    "rising",   "rising",       kGold},
  {MoveState::falling,      Pose::fall,    "falling",  "falling",      kOrange},
  {MoveState::dashing,      Pose::dash,    "dashing",  "dash",         kCream, true},
  {MoveState::wall_sliding, Pose::slide,   "sliding",  "wall, ladder", kMuted},
  {MoveState::climbing,     Pose::climb_1, "climbing", "wall, ladder", kMuted},
});
// clang-format on

inline const MoveLook& look_of(const World& world) {
  return kMoveLooks.at(static_cast<std::size_t>(state_of(world)));
}

}  // namespace hangtime
