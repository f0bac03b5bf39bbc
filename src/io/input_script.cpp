#include "io/input_script.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>

#include "io/limits.hpp"
#include "io/text.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kBetweenButtons = " \t,+";

ScriptLine read_buttons(int steps, std::string_view text, const LineReader& line) {
  Input held;
  bool dash = false;
  bool left = false;
  bool right = false;
  for (auto word = take_word(text, kBetweenButtons); !word.empty();
       word = take_word(text, kBetweenButtons)) {
    const std::string button = folded(word);
    if (button == "left") {
      left = true;
    } else if (button == "right") {
      right = true;
    } else if (button == "down") {
      held.down = true;
    } else if (button == "jump") {
      held.jump = true;
    } else if (button == "up") {
      held.up = true;
    } else if (button == "dash") {
      dash = true;
    } else if (button != "none") {
      throw line.error("expected left, right, up, down, jump or dash, found " + excerpt(word));
    }
  }
  held.dir = (right ? 1 : 0) - (left ? 1 : 0);
  return {steps, held, dash};
}

int read_count(std::string_view word, std::int64_t steps_before, const LineReader& line) {
  const double count = parse_number(word).value_or(-1);
  if (count < 0 || count != std::floor(count)) {
    throw line.error("expected a whole number of steps first, found " + excerpt(word));
  }
  if (count > static_cast<double>(kMostScriptSteps - steps_before)) {
    throw line.error(fmt::format("too long: the limit is {} steps", kMostScriptSteps));
  }
  return static_cast<int>(count);
}

}  // namespace

InputScript parse_script(std::string_view text, std::string_view source) {
  InputScript script;
  std::int64_t total_steps = 0;
  LineReader lines(text, source);
  while (const auto line = lines.next()) {
    std::string_view rest = line->substr(0, line->find('#'));
    const std::string_view count = take_word(rest, kBlanks);
    if (!count.empty()) {
      const int steps = read_count(count, total_steps, lines);
      script.push_back(read_buttons(steps, rest, lines));
      total_steps += steps;
    }
  }
  return script;
}

}  // namespace hangtime
