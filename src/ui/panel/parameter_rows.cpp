#include "ui/panel/parameter_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/parameter_text.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kRowHeight = 30;
constexpr float kEntryWidth = 78;
constexpr float kResetWidth = 20;

// Moves the value by `notches`. A typed value outside the slider's range does not snap back into
// the range.
double nudged(const Parameter& parameter, double value, int notches, const Unit& unit,
              Range range) {
  return std::clamp(on_round_notch(parameter, value, notches, unit), std::min(value, range.min),
                    std::max(value, range.max));
}

void draw_label(const Parameter& parameter, std::string_view unit, bool changed, float width,
                const Theme& theme) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const std::string_view label = parameter.label;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float left = at.x + theme.units(7);
  if (changed) {
    list.AddRectFilled({at.x, at.y + theme.units(2)},
                       {at.x + theme.units(3), at.y + theme.units(kRowHeight - 1)}, packed(kAmber));
  }
  list.AddText({left, at.y + theme.units(unit.empty() ? 6 : 0)}, packed(changed ? kAmber : kCream),
               label.data(), label.data() + label.size());
  push_font(theme.small);
  list.AddText({left, at.y + theme.units(16)}, packed(kMuted), unit.data(),
               unit.data() + unit.size());
  ImGui::PopFont();
  ImGui::Dummy({theme.units(width), theme.units(kRowHeight)});
}

// Draws a band behind the slider that comes next, over the values that the tour suggests.
void draw_good_values(Range good, Range range, float width, const Theme& theme) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddRectFilled(
      {Widgets::slider_x(good.min, range, at.x, width) - theme.units(2), at.y},
      {Widgets::slider_x(good.max, range, at.x, width) + theme.units(2),
       at.y + ImGui::GetFrameHeight()},
      packed(kGrass));
}

// Draws the slider scan's verdicts under the last slider: a bar at each value with a route, and a
// dot at each value without.
void draw_slider_verdicts(const routing::VerdictsByValue& verdicts, Range range,
                          const Theme& theme) {
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  for (const auto& [value, verdict] : verdicts) {
    const bool found = verdict == routing::Verdict::reachable;
    const Colour missed = verdict == routing::Verdict::no_route ? kRed : kViolet;
    const float x = Widgets::slider_x(value, range, from.x, to.x - from.x);
    ImGui::GetWindowDrawList()->AddRectFilled(
        {x - theme.units(1), to.y - theme.units(found ? 5 : 0)},
        {x + theme.units(2), to.y + theme.units(4)}, packed(found ? kTeal : missed));
  }
}

double draw_switch(double value) {
  bool on = value != 0;
  Widgets::checkbox("##switch", on);
  return on ? 1 : 0;
}

// Draws the reset button, a curled arrow that is bright if the value has changed. Returns true if
// it was clicked.
bool draw_reset(bool changed, const Theme& theme) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{theme.units(kResetWidth), ImGui::GetFrameHeight()};
  const bool clicked = ImGui::InvisibleButton("##reset", size);
  const Colour lit = ImGui::IsItemHovered() ? kCream : kAmber;
  const ImU32 colour = packed(changed ? lit : kStone);
  const auto block = [&](float left, float top, float right, float bottom) {
    const ImVec2 corner{at.x + theme.units(4), std::round(at.y + size.y / 2) - theme.units(7)};
    ImGui::GetWindowDrawList()->AddRectFilled(
        {corner.x + theme.units(left), corner.y + theme.units(top)},
        {corner.x + theme.units(right), corner.y + theme.units(bottom)}, colour);
  };
  block(4, -1, 6, 9);
  block(2, 1, 4, 7);
  block(0, 3, 12, 5);
  block(12, 5, 14, 12);
  block(5, 12, 12, 14);
  return clicked;
}

}  // namespace

void ParameterRows::draw_essentials() {
  for (const Parameter& parameter : parameters()) {
    if (parameter.group == kEssentials) {
      draw_row(parameter, Widgets::kLabelWidth);
    }
  }
}

const Remedy* ParameterRows::remedy_shown_for(const Parameter& parameter) const {
  return tour_ && tour_->points_at_sliders() ? remedy_for(tour_->lesson(), parameter) : nullptr;
}

// Returns the value after any drag. The ends can be reached even where they are not round.
double ParameterRows::draw_slider(const Parameter& parameter, const Unit& unit) {
  const float width = ImGui::GetContentRegionAvail().x -
                      widgets_.theme.units(kEntryWidth + kResetWidth) -
                      2 * ImGui::GetStyle().ItemSpacing.x;
  const Range range = slider_range(parameter, shown_.values.tile_size);
  if (const Remedy* remedy = remedy_shown_for(parameter)) {
    draw_good_values(remedy->good, range, width, widgets_.theme);
  }
  double value = value_of(shown_.values, parameter);
  if (widgets_.slider(value, range, value_of(shown_.base, parameter), width)) {
    value = std::clamp(on_round_notch(parameter, value, 0, unit), range.min, range.max);
  }
  name_control(parameter, "slider");
  offer_slider_scan(parameter, range);
  return value;
}

void ParameterRows::draw_field(const Parameter& parameter, const Unit& unit) {
  widgets_.entry.field(
      "##entry", field_text(value_of(shown_.values, parameter), unit),
      widgets_.theme.units(kEntryWidth), [this, &parameter, unit](std::string_view text) {
        commands_.issue(command::SetParameter{&parameter, parse_in_unit(parameter, text, unit)});
      });
  name_control(parameter, "field");
}

// Shows the scan's verdicts on the slider just drawn. A right click starts or ends its scan.
void ParameterRows::offer_slider_scan(const Parameter& parameter, Range range) {
  const bool scanned = routes_.slider().parameter == &parameter;
  if (scanned) {
    draw_slider_verdicts(routes_.slider().verdicts, range, widgets_.theme);
  }
  if (is_physics(parameter) && ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    commands_.issue(command::ScanSlider{scanned ? nullptr : &parameter});
  }
}

// Registers the last item in the control index, under a name such as "Gravity slider".
void ParameterRows::name_control(const Parameter& parameter, std::string_view kind) {
  widgets_.controls.name_last_item(fmt::format("{} {}", parameter.label, kind));
}

void ParameterRows::explain(const Parameter& parameter) {
  const double value = value_of(shown_.values, parameter);
  const bool can_be_scanned = is_physics(parameter) && parameter.dimension != Dimension::flag;
  widgets_.explain(
      &parameter, parameter.help,
      fmt::format("{}Resets to {}.\nIn JSON it is \"{}\": {}{}",
                  parameter.dimension == Dimension::frames
                      ? fmt::format("That is {} s. ", figure_text(value / kStepsPerSecond))
                      : "",
                  value_text(parameter, shown_.base, settings_.units), parameter.key,
                  format_value(parameter, value),
                  can_be_scanned ? "\nRight-click the slider to see at which values the level can "
                                   "be finished."
                                 : ""));
}

void ParameterRows::draw_row(const Parameter& parameter, float label_width) {
  const Tuning& tuning = shown_.values;
  double value = value_of(tuning, parameter);
  const double base = value_of(shown_.base, parameter);
  const Unit unit = unit_for(parameter, settings_.units, tuning.tile_size);
  const Theme& theme = widgets_.theme;
  const float right = ImGui::GetContentRegionAvail().x;
  const float controls_y =
      ImGui::GetCursorPosY() + std::round((theme.units(kRowHeight) - ImGui::GetFrameHeight()) / 2);
  const auto next_control = [&](float x = 0) {
    ImGui::SameLine(x);
    ImGui::SetCursorPosY(controls_y);
  };
  const bool is_flag = parameter.dimension == Dimension::flag;
  ImGui::PushID(&parameter);
  ImGui::BeginGroup();
  draw_label(parameter, unit.name, value != base, label_width, theme);
  next_control();
  if (is_flag) {
    value = draw_switch(value);
    name_control(parameter, "switch");
  } else {
    value = draw_slider(parameter, unit);
    next_control();
    draw_field(parameter, unit);
  }
  next_control(right - theme.units(kResetWidth));
  value = draw_reset(value != base, theme) ? base : value;
  name_control(parameter, "reset");
  ImGui::EndGroup();
  ImGui::PopID();

  if (remedy_shown_for(parameter) != nullptr) {
    widgets_.point_at_last_item();
    if (std::exchange(scrolls_to_lesson_, false)) {
      ImGui::SetScrollHereY();
      widgets_.pad.move_to_next_item();
    }
  }
  const PadResponse touch = widgets_.pad.last_item(true);
  if (widgets_.is_pointed_at(touch) && !tour_) {
    explain(parameter);
  }
  if (touch.reset || (touch.accept && is_flag)) {
    value = touch.reset ? base : 1 - value;
  } else if (touch.nudge != 0) {
    value = nudged(parameter, value, touch.nudge, unit, slider_range(parameter, tuning.tile_size));
  }
  if (value != value_of(tuning, parameter)) {
    commands_.issue(command::SetParameter{&parameter, value});
  }
}

}  // namespace hangtime
