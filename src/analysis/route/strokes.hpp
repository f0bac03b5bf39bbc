// What a player might do next: the choices from which routes are built.
#pragma once

#include <cstddef>
#include <vector>

#include "analysis/route/buttons.hpp"

namespace hangtime::routing {

constexpr int kWhileItHelps = 0xffff;

// Buttons that are held from one choice to the next. Dash is only tapped.
struct Stroke {
  Buttons buttons;
  int jump_steps = kWhileItHelps;  // after which jump is let go

  // `step` counts from 0.
  [[nodiscard]] constexpr Buttons at(int step) const {
    return {buttons.dir, buttons.vertical, buttons.jump && step < jump_steps,
            buttons.dash && step == 0};
  }
};

// Whether to go on holding jump would change anything.
bool jump_helps(const World& world, const Tuning& tuning);

// Every stroke that could differ from the others here. A finer `grain` has more lengths of hop.
void list_strokes(const Pose& pose, const Tuning& tuning, std::size_t grain,
                  std::vector<Stroke>& strokes);

}  // namespace hangtime::routing
