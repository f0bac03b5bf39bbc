#include "formats/input_script.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/button_names.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kBetweenButtons = " \t,+";

Buttons read_buttons(std::string_view text, const LineReader& line) {
  Buttons held;
  for (auto word = take_word(text, kBetweenButtons); !word.empty();
       word = take_word(text, kBetweenButtons)) {
    if (const auto button = button_named(word, kScriptButtons)) {
      held.set(*button);
    } else if (folded(word) != "none") {
      throw line.error(
          fmt::format("expected {}, found {}", alternatives_text(kScriptButtons), excerpt(word)));
    }
  }
  return held;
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
      script.push_back({steps, read_buttons(rest, lines)});
      total_steps += steps;
    }
  }
  return script;
}

std::string script_line_text(const ScriptLine& line) {
  std::string text = std::to_string(line.steps);
  for (const std::string_view name : names_of(line.held)) {
    text.append(" ").append(name);
  }
  return text;
}

}  // namespace hangtime
