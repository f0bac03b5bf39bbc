// Reads and writes input scripts. Each line gives a number of steps and the buttons held for them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/buttons.hpp"

namespace hangtime {

struct ScriptLine {
  int steps = 0;
  Buttons held{};

  bool operator==(const ScriptLine&) const = default;
};

using InputScript = std::vector<ScriptLine>;

// `source` names the text in messages.
InputScript parse_script(std::string_view text, std::string_view source);

// Formats one line of a script, without a line ending: "12 right jump".
std::string script_line_text(const ScriptLine& line);

// Calls `visit` with the Input for each step of the script, in order.
template <class Visit>
void for_each_input(const InputScript& script, Visit visit) {
  Buttons before;
  for (const ScriptLine& line : script) {
    for (int step = 0; step < line.steps; ++step) {
      visit(input_of(line.held, before));
      before = line.held;
    }
  }
}

}  // namespace hangtime
