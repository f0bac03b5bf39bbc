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
double nudged(const Parameter& parameter, double value, int notches) {
  return std::clamp(on_notch(value / parameter.notch + notches, parameter),
                    std::min(value, parameter.slider.min), std::max(value, parameter.slider.max));
}

void draw_label(const Parameter& parameter, std::string_view unit, bool changed,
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
  ImGui::Dummy({theme.units(Widgets::kLabelWidth), theme.units(kRowHeight)});
}

double draw_slider(const Parameter& parameter, double value, double base, const Widgets& widgets) {
  const float width = ImGui::GetContentRegionAvail().x -
                      widgets.theme.units(kEntryWidth + kResetWidth) -
                      2 * ImGui::GetStyle().ItemSpacing.x;
  const bool dragged = widgets.slider(value, parameter.slider, base, width);
  return dragged ? on_notch(value / parameter.notch, parameter) : value;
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

double after_pad(const PadResponse& touch, const Parameter& parameter, double value, double base) {
  if (touch.reset) {
    return base;
  }
  if (touch.accept && parameter.dimension == Dimension::flag) {
    return 1 - value;
  }
  return touch.nudge != 0 ? nudged(parameter, value, touch.nudge) : value;
}

}  // namespace

void ParameterRows::draw_essentials() {
  for (const Parameter& parameter : parameters()) {
    if (parameter.group == kEssentials) {
      draw_row(parameter);
    }
  }
}

void ParameterRows::draw_folds(bool physics) {
  std::string_view group;
  bool unfolded = false;
  for (const Parameter& parameter : parameters()) {
    if (is_physics(parameter) != physics || parameter.group == kEssentials) {
      continue;
    }
    if (std::exchange(group, parameter.group) != parameter.group) {
      unfolded = draw_fold(group);
    }
    if (unfolded) {
      draw_row(parameter);
    }
  }
}

bool ParameterRows::draw_fold(std::string_view group) {
  const Tuning& tuning = document_.values();
  const Tuning& base = document_.base().file.values;
  const auto changes = std::ranges::count_if(parameters(), [&](const Parameter& parameter) {
    return parameter.group == group && value_of(tuning, parameter) != value_of(base, parameter);
  });
  const std::string count = changes > 0 ? fmt::format("  ({} changed)", changes) : "";
  bool& unfolded = unfolded_[group];
  ImGui::SetNextItemOpen(unfolded);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(changes > 0 ? kAmber : kCream));
  unfolded = ImGui::CollapsingHeader(fmt::format("{0}{1}###{0}", group, count).c_str());
  ImGui::PopStyleColor();
  widgets_.controls.name_last_item(group);
  if (const PadResponse touch = widgets_.pad.last_item(true); touch.accept || touch.nudge != 0) {
    unfolded = touch.accept ? !unfolded : touch.nudge > 0;
  }
  return unfolded;
}

// Shows the scan's verdicts on the slider just drawn. A right click starts or ends its scan.
void ParameterRows::offer_slider_scan(const Parameter& parameter) {
  const bool scanned = routes_.slider().parameter == &parameter;
  if (scanned) {
    draw_slider_verdicts(routes_.slider().verdicts, parameter.slider, widgets_.theme);
  }
  if (is_physics(parameter) && ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    commands_.issue(command::ScanSlider{scanned ? nullptr : &parameter});
  }
}

// Registers the last item in the control index, under a name such as "Gravity slider".
void ParameterRows::name_control(const Parameter& parameter, std::string_view kind) {
  widgets_.controls.name_last_item(fmt::format("{} {}", parameter.label, kind));
}

void ParameterRows::draw_row(const Parameter& parameter) {
  const Tuning& tuning = document_.values();
  double value = value_of(tuning, parameter);
  const double base = value_of(document_.base().file.values, parameter);
  const Unit unit = unit_for(parameter, settings_.units, tuning.tile_size);
  const Theme& theme = widgets_.theme;
  const float right = ImGui::GetContentRegionAvail().x;
  const float controls_y =
      ImGui::GetCursorPosY() + std::round((theme.units(kRowHeight) - ImGui::GetFrameHeight()) / 2);
  const auto next_control = [&](float x = 0) {
    ImGui::SameLine(x);
    ImGui::SetCursorPosY(controls_y);
  };
  ImGui::PushID(&parameter);
  ImGui::BeginGroup();
  draw_label(parameter, unit.name, value != base, theme);
  next_control();
  if (parameter.dimension == Dimension::flag) {
    value = draw_switch(value);
    name_control(parameter, "switch");
  } else {
    value = draw_slider(parameter, value, base, widgets_);
    name_control(parameter, "slider");
    offer_slider_scan(parameter);
    next_control();
    widgets_.entry.field(
        "##entry", field_text(value, unit), theme.units(kEntryWidth),
        [this, &parameter, unit](std::string_view text) {
          commands_.issue(command::SetParameter{&parameter, parse_in_unit(parameter, text, unit)});
        });
    name_control(parameter, "field");
  }
  next_control(right - theme.units(kResetWidth));
  value = draw_reset(value != base, theme) ? base : value;
  name_control(parameter, "reset");
  ImGui::EndGroup();
  ImGui::PopID();

  const PadResponse touch = widgets_.pad.last_item(true);
  if (widgets_.is_pointed_at(touch)) {
    widgets_.explain(
        &parameter, parameter.help,
        fmt::format("Stored as \"{}\": {}    resets to {}{}", parameter.key,
                    format_value(parameter, value), format_value(parameter, base),
                    is_physics(parameter) && parameter.dimension != Dimension::flag
                        ? "\nRight-click the slider to mark where the level can be finished"
                        : ""));
  }
  value = after_pad(touch, parameter, value, base);
  if (value != value_of(tuning, parameter)) {
    commands_.issue(command::SetParameter{&parameter, value});
  }
}

}  // namespace hangtime
