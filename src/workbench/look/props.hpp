// Names the cells of the built-in sheets, for the room and for the sketch pad's icons.
#pragma once

#include <cstdint>

namespace hangtime {

// The cells of the props sheet. Flags have three frames each.
enum class Prop : std::uint8_t {
  plank_alone,
  plank_left,
  plank_middle,
  plank_right,
  spikes,
  spring,
  spring_fired,
  sign,
  pole,
  pole_top,
  pole_base,
  flag_furled,
  checkpoint_flag,
  goal_flag = checkpoint_flag + 3,
  first_plant = goal_flag + 3,
  first_vine = first_plant + 6,
  ladder = first_vine + 2,
  berry,
  bumper,
  bumper_fired,
  spikes_down,
  spikes_left,
  spikes_right,
  spring_left,
  spring_left_fired,
  spring_right,
  spring_right_fired,
  end,
};

// The rows of the blocks sheet.
enum class Block : std::uint8_t { ice, solid_mover, plank_mover };

}  // namespace hangtime
