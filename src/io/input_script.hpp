// The input script: counts of steps, and the buttons held during them.
#pragma once

#include <string_view>
#include <vector>

#include "sim/input.hpp"

namespace hangtime {

struct ScriptLine {
  int steps = 0;
  Input held;  // presses are left for for_each_input to find
  bool dash = false;

  bool operator==(const ScriptLine&) const = default;
};

using InputScript = std::vector<ScriptLine>;

// `source` names the text in messages.
InputScript parse_script(std::string_view text, std::string_view source);

// Visits each step's input. A press is a step on which a button is held and was not before.
template <class Visit>
void for_each_input(const InputScript& script, Visit visit) {
  ScriptLine before;
  for (const ScriptLine& line : script) {
    Input input = line.held;
    for (int step = 0; step < line.steps; ++step) {
      input.jump_pressed = input.jump && !before.held.jump;
      input.up_pressed = input.up && !before.held.up;
      input.dash_pressed = line.dash && !before.dash;
      before = line;
      visit(input);
    }
  }
}

}  // namespace hangtime
