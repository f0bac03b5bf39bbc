// The sounds and rumble that one step produces.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace hangtime {

enum class Sound : std::uint8_t {
  footstep,
  jump,
  air_jump,
  wall_jump,
  land,
  dash,
  spring,
  bumper,
  berry,
  checkpoint,
  goal,
  die,
  sprint,
  glide,
  ledge_grab,
  pull_up,
  wall_grab,
  strain,
  tired,
  slip,
  crest,
  stomp,
};

// The files in assets/sounds, in the order of Sound.
constexpr auto kSoundNames = std::to_array<std::string_view>(
    {"footstep",  "jump",       "air_jump", "wall_jump", "land",   "dash",  "spring",     "bumper",
     "berry",     "checkpoint", "goal",     "die",       "sprint", "glide", "ledge_grab", "pull_up",
     "wall_grab", "strain",     "tired",    "slip",      "crest",  "stomp"});

struct SoundCue {
  Sound sound = Sound::jump;
  double loudness = 1;  // 0 to 1
};

struct Cues {
  std::vector<SoundCue> sounds;
  double rumble = 0;  // 0 to 1
};

}  // namespace hangtime
