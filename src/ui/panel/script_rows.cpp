#include "ui/panel/script_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr float kScriptFieldLeft = 136;  // layout units
constexpr float kScriptFieldWidth = 78;

void begin_script_row(const Widgets& widgets, const char* label) {
  ImGui::AlignTextToFramePadding();
  Widgets::text(label);
  ImGui::SameLine(widgets.theme.units(kScriptFieldLeft));
}

std::string nudged_text(std::optional<double> value, int nudge) {
  if (value.value_or(0) == 0) {
    return nudge > 0 ? "1" : "";
  }
  const double step = round_step(*value / 60);
  return fmt::format("{:.6g}", (std::round(*value / step) + nudge) * step);
}

}  // namespace

void draw_number_row(Widgets& widgets, const NumberRow& row, const TextEntry::Apply& apply) {
  ImGui::PushID(row.label);
  ImGui::BeginGroup();
  begin_script_row(widgets, row.label);
  widgets.entry.field("##number", row.value ? field_text(*row.value, {}) : "",
                      widgets.theme.units(kScriptFieldWidth), apply);
  widgets.controls.name_last_item(row.label);
  ImGui::SameLine();
  widgets.caption(row.note);
  ImGui::EndGroup();
  ImGui::PopID();
  const PadResponse touch = widgets.pad.last_item(true);
  if (widgets.is_pointed_at(touch)) {
    widgets.explain(row.label, row.help, "");
  }
  if (touch.nudge != 0) {
    Warnings past_the_limit;  // the value then stays as it is
    warn_on_error(past_the_limit, [&] { apply(nudged_text(row.value, touch.nudge)); });
  }
}

double parse_within(std::string_view label, std::string_view text, Range limits) {
  const std::optional<double> number = parse_number(text);
  if (!number || *number < limits.min || *number > limits.max) {
    throw UserError(fmt::format("{}: expected a number from {} to {}, found {}", label, limits.min,
                                limits.max, excerpt(text)));
  }
  return *number;
}

void draw_stepping_rows(Widgets& widgets, const Stepping& stepping,
                        const std::function<void(Stepping)>& change) {
  constexpr const char* kRate = "Step rate";
  draw_number_row(
      widgets,
      {kRate, stepping.rate, "a second",
       "Godot's physics ticks, GameMaker's game speed, or 1 over Unity's fixed timestep"},
      [=](std::string_view text) {
        change({parse_within(kRate, text, kStepRateLimits), stepping.order});
      });
  constexpr const char* kOrder = "Step order";
  ImGui::BeginGroup();
  begin_script_row(widgets, kOrder);
  const auto order = static_cast<StepOrder>(
      widgets.drop_down(kOrder, kStepOrderTitles, static_cast<std::size_t>(stepping.order)));
  ImGui::EndGroup();
  if (order != stepping.order) {
    change({stepping.rate, order});
  }
  if (widgets.is_pointed_at(widgets.pad.last_response())) {
    widgets.explain(kOrder, "Which comes first in your script, on the step that takes off",
                    "A Rigidbody2D, and GameMaker's built-in gravity, act after the jump.");
  }
}

}  // namespace hangtime
