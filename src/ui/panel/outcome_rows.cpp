#include "ui/panel/outcome_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/text.hpp"
#include "ui/imgui_versions.hpp"

namespace hangtime {
namespace {

using Measured = Measurements;

// Units of layout.
constexpr std::array<float, 2> kCellLefts{136, 248};
constexpr float kCellWidth = 62;

Range wishable_range(const Outcome& outcome) {
  if (outcome.dimension == Dimension::frames) {
    return {1, kMostWishedFrames};
  }
  return {outcome.figure == &Measured::stop_distance ? 0 : kLeastWishedHeight, kMostWishedLength};
}

// It is empty if the outcome is not one that can be wished for.
Wish wish_of(const Outcome& outcome, double figure) {
  const auto length_if = [&](auto field) {
    return outcome.figure == field ? std::optional(figure) : std::nullopt;
  };
  const auto frames_if = [&](auto field) {
    return outcome.figure == field ? std::optional(static_cast<int>(figure)) : std::nullopt;
  };
  return {length_if(&Measured::jump_height), frames_if(&Measured::frames_to_apex),
          length_if(&Measured::short_hop_height), frames_if(&Measured::frames_to_top_speed),
          length_if(&Measured::stop_distance)};
}

bool can_be_wished(const Outcome& outcome) {
  return wish_of(outcome, 1) != Wish{};
}

// Seconds go to the nearest frame.
double typed_figure(const Outcome& outcome, std::string_view text, const Unit& unit) {
  double figure = unit.stored(parse_number(text).value_or(-1));
  figure = outcome.dimension == Dimension::frames ? std::round(figure) : figure;
  const Range range = wishable_range(outcome);
  if (figure < range.min || figure > range.max) {
    throw UserError(fmt::format("{}: expected a number from {:.3g} to {:.6g} {}, found {}",
                                outcome.label, unit.shown(range.min), unit.shown(range.max),
                                unit.name, excerpt(text)));
  }
  return figure;
}

}  // namespace

std::array<Unit, 2> units_of(const Outcome& outcome, const Units& units, double tile_size) {
  const bool metres =
      units.system == UnitSystem::metres_second && outcome.dimension == Dimension::length;
  return {unit_for(outcome.dimension, metres ? units : Units{}, tile_size),
          unit_for(outcome.dimension, {UnitSystem::tiles_second}, tile_size)};
}

void OutcomeRows::draw_few() {
  const Measurements measured = workspace_.previews.measurements_of(workspace_.document.values());
  for (const auto figure :
       {&Measured::jump_height, &Measured::frames_to_apex, &Measured::short_hop_height}) {
    draw_row(outcome_of(figure), measured);
  }
}

void OutcomeRows::draw_page() {
  draw_units();
  const Measurements measured = workspace_.previews.measurements_of(workspace_.document.values());
  std::string_view group;
  for (const Outcome& outcome : outcomes()) {
    if (std::exchange(group, outcome.group) != outcome.group) {
      ImGui::Separator();
    }
    draw_row(outcome, measured);
  }
  ImGui::Separator();
  widgets_.caption(
      "Each figure comes from running the game's own step on a flat floor. Type over "
      "a boxed one, and the parameters follow.");
}

void OutcomeRows::draw_units() {
  Units& units = workspace_.settings.units;
  ImGui::AlignTextToFramePadding();
  Widgets::text("Units");
  ImGui::SameLine(widgets_.theme.units(64));
  units.system = static_cast<UnitSystem>(
      widgets_.tabs(kUnitSystemNames, static_cast<std::size_t>(units.system)));
  if (units.system == UnitSystem::metres_second) {
    widgets_.pixels_row("Pixels per metre", units.pixels_per_metre,
                        [&units](double pixels) { units.pixels_per_metre = pixels; });
  }
}

void OutcomeRows::draw_row(const Outcome& outcome, const Measurements& measurements) {
  const Theme& theme = widgets_.theme;
  const Measurements::Figure figure = measurements.*outcome.figure;
  const bool wishable = can_be_wished(outcome);
  const auto units =
      units_of(outcome, workspace_.settings.units, workspace_.document.values().tile_size);
  ImGui::PushID(&outcome);
  ImGui::BeginGroup();
  if (wishable) {
    ImGui::AlignTextToFramePadding();
  }
  const bool continues = outcome.label.starts_with("with");
  ImGui::SetCursorPosX(theme.units(continues ? 17 : 7));
  Widgets::text(outcome.label, continues ? kMuted : kCream);
  for (std::size_t cell = 0; cell < (figure ? 2 : wishable ? 1 : 0); ++cell) {
    ImGui::SameLine(theme.units(kCellLefts[cell]));
    draw_cell(outcome, figure, units[cell]);
  }
  if (!figure) {
    ImGui::SameLine(wishable ? 0 : theme.units(kCellLefts[0] + 7));
    Widgets::text(why_empty(outcome, measurements), kGold, theme.small);
  }
  ImGui::EndGroup();
  ImGui::PopID();

  const PadTouch touch = widgets_.pad.last_item(wishable);
  if (widgets_.is_pointed_at(touch)) {
    widgets_.explain(&outcome, outcome.help,
                     fmt::format("\"{}\"{}", outcome.key,
                                 wishable ? "    Type a value, and the parameters follow." : ""));
  }
  if (wishable && touch.nudge != 0) {
    const Range range = wishable_range(outcome);
    wish_for(outcome,
             std::clamp(std::round(figure.value_or(0)) + touch.nudge, range.min, range.max));
  }
}

void OutcomeRows::draw_cell(const Outcome& outcome, Measurements::Figure figure, const Unit& unit) {
  const Theme& theme = widgets_.theme;
  const std::string shown = figure ? figure_text(unit.shown(*figure)) : "";
  const float left = ImGui::GetCursorPosX();
  if (can_be_wished(outcome)) {
    widgets_.entry.field(fmt::format("##{}", unit.name).c_str(), shown, theme.units(kCellWidth),
                         [this, &outcome, unit](std::string_view text) {
                           wish_for(outcome, typed_figure(outcome, text, unit));
                         });
  } else {
    ImGui::SetCursorPosX(left + ImGui::GetStyle().FramePadding.x);
    ImGui::TextUnformatted(shown.c_str());
  }
  const ImVec2 at{ImGui::GetWindowPos().x + left + theme.units(kCellWidth + 4),
                  ImGui::GetItemRectMin().y + theme.units(can_be_wished(outcome) ? 6 : 2)};
  push_font(theme.small);
  ImGui::GetWindowDrawList()->AddText(at, packed(kMuted), unit.name.data(),
                                      unit.name.data() + unit.name.size());
  ImGui::PopFont();
  ImGui::SameLine(0, 0);
  ImGui::Dummy({figure ? 0 : theme.units(40), 0});
}

// Where the jump has no apex to keep, the other half of the wish comes from the default jump.
void OutcomeRows::wish_for(const Outcome& outcome, double figure) const {
  const Tuning before = workspace_.document.values();
  Wish wish = wish_of(outcome, figure);
  const double frames = workspace_.previews.measurements_of(before).frames_to_apex.value_or(0);
  if ((wish.jump_height || wish.frames_to_apex) && (frames == 0 || frames > kMostWishedFrames)) {
    const Measurements usual = measure(scaled_to_tile({}, before.tile_size));
    wish.jump_height = wish.jump_height ? wish.jump_height : usual.jump_height;
    wish.frames_to_apex =
        wish.frames_to_apex.value_or(static_cast<int>(usual.frames_to_apex.value_or(1)));
  }
  if (workspace_.grant(wish, before) && workspace_.document.values() != before) {
    workspace_.notices.add(
        Tone::done, changes_text(before, workspace_.document.values(), workspace_.settings.units));
  }
}

}  // namespace hangtime
