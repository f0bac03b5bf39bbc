#include "export/paste_back.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr double kUnityGravity = 9.81;  // units/s², unless the project changes it
constexpr std::size_t kMostNamedRules = 3;

struct ScriptStyle {
  std::string_view declaration;
  std::array<std::string_view, kControllerFields.size()> names;  // in the order of the fields
  double up;                                                     // the sign of a rise
};

// In the order of Engine. `gravity` and `friction` are built-in variables in GameMaker.
constexpr std::array<ScriptStyle, kEngineNames.size()> kScriptStyles{{
    {"{} = {};\n", {"grav", "jump_speed", "top_speed", "accel", "decel", "max_fall"}, -1},
    {"const {} = {}\n",
     {"GRAVITY", "JUMP_VELOCITY", "SPEED", "ACCELERATION", "FRICTION", "MAX_FALL"},
     -1},
    {"float {} = {}f;\n",
     {"gravity", "jumpSpeed", "topSpeed", "acceleration", "friction", "maxFall"},
     1},
}};

// Six digits, always with a point and never with an exponent, which GML lacks.
std::string pasted_literal(double number) {
  const int magnitude =
      number == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(number))));
  std::string text = fmt::format("{:.{}f}", number, std::clamp(5 - magnitude, 1, 12));
  text.erase(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
  return text;
}

std::string declarations_of(const Controller& controller, Engine engine) {
  const ScriptStyle& style = kScriptStyles.at(index_of(engine));
  std::string code;
  const auto declare = [&](std::string_view name, double number) {
    code += fmt::format(fmt::runtime(style.declaration), name, pasted_literal(number));
  };
  for (std::size_t index = 0; index < kControllerFields.size(); ++index) {
    const auto field = kControllerFields[index].number;
    if (const Controller::Number& number = controller.*field) {
      declare(style.names[index], field == &Controller::jump_speed ? style.up * *number : *number);
    }
  }
  if (engine == Engine::unity) {
    declare("gravityScale", controller.gravity.value_or(0) / kUnityGravity);
  }
  return code;
}

std::string rules_left_out(const Tuning& tuning) {
  constexpr auto kPasted = std::to_array<std::string_view>(
      {"grav", "jump_speed", "max_speed", "accel", "friction", "max_fall", "instant_run"});
  std::vector<std::string> labels;
  for (const Edit& edit : edits_between(without_aids(tuning), tuning)) {
    if (std::ranges::find(kPasted, edit.parameter->key) == kPasted.end()) {
      labels.push_back(folded(edit.parameter->label));
    }
  }
  if (labels.empty()) {
    return "";
  }
  const std::size_t more = labels.size() - std::min(labels.size(), kMostNamedRules);
  labels.resize(labels.size() - more);
  return fmt::format("These numbers leave out {}{}.", fmt::join(labels, ", "),
                     more == 0 ? "" : fmt::format(" and {} more", more));
}

}  // namespace

PasteBack paste_back(const ExportRequest& request, const Stepping& stepping) {
  const Tuning& own = request.file.values;
  const Tuning tuning = request.tile_size ? in_level_pixels(own, *request.tile_size) : own;
  const Controller controller =
      controller_for(tuning, {request.engine, stepping, request.pixels_per_unit});
  return {declarations_of(controller, request.engine), rules_left_out(own)};
}

}  // namespace hangtime
