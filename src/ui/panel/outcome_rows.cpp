#include "ui/panel/outcome_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

using Measured = Measurements;

// These sizes are in layout units.
constexpr std::array<float, 2> kCellLefts{136, 248};
constexpr float kCellWidth = 62;

Range target_range(const Outcome& outcome) {
  if (outcome.dimension == Dimension::frames) {
    return {1, kMostTargetFrames};
  }
  return {outcome.figure == &Measured::stop_distance ? 0 : kLeastTargetHeight, kMostTargetLength};
}

// Returns targets that set this outcome to `figure`, or empty targets if the solver doesn't support
// the outcome.
Targets targets_of(const Outcome& outcome, double figure) {
  const auto length_if = [&](auto field) {
    return outcome.figure == field ? std::optional(figure) : std::nullopt;
  };
  const auto frames_if = [&](auto field) {
    return outcome.figure == field ? std::optional(static_cast<int>(figure)) : std::nullopt;
  };
  return {length_if(&Measured::jump_height),      frames_if(&Measured::frames_to_apex),
          length_if(&Measured::short_hop_height), frames_if(&Measured::frames_to_top_speed),
          length_if(&Measured::stop_distance),    length_if(&Measured::jump_distance),
          length_if(&Measured::widest_gap)};
}

bool can_be_solved_for(const Outcome& outcome) {
  return targets_of(outcome, 1) != Targets{};
}

// Parses a typed outcome into stored units. A time is rounded to the nearest frame.
double typed_figure(const Outcome& outcome, std::string_view text, const Unit& unit) {
  double figure = unit.stored(parse_number(text).value_or(-1));
  figure = outcome.dimension == Dimension::frames ? std::round(figure) : figure;
  const Range range = target_range(outcome);
  if (figure < range.min || figure > range.max) {
    throw UserError(fmt::format("{}: expected a number from {:.3g} to {:.6g} {}, found {}",
                                outcome.label, unit.shown(range.min), unit.shown(range.max),
                                unit.name, excerpt(text)));
  }
  return figure;
}

}  // namespace

std::array<Unit, 2> units_of(const Outcome& outcome, const Units& units, double tile_size) {
  const bool as_chosen =
      outcome.dimension == Dimension::speed ||
      (outcome.dimension == Dimension::length && units.system != UnitSystem::tiles_second);
  return {unit_for(outcome.dimension, as_chosen ? units : Units{}, tile_size),
          unit_for(outcome.dimension, {UnitSystem::tiles_second}, tile_size)};
}

void OutcomeRows::draw_jump_rows() {
  const Measurements& measured = previews_.measurements();
  for (const auto figure : {&Measured::jump_height, &Measured::frames_to_apex,
                            &Measured::short_hop_height, &Measured::jump_distance}) {
    draw_row(outcome_of(figure), measured);
  }
}

void OutcomeRows::draw_page() {
  const Measurements& measured = previews_.measurements();
  std::string_view group;
  for (const Outcome& outcome : outcomes()) {
    if (!outcome.is_in(measured)) {
      continue;
    }
    if (std::exchange(group, outcome.group) != outcome.group) {
      ImGui::Separator();
    }
    draw_row(outcome, measured);
  }
  ImGui::Separator();
  widgets_.caption(
      "Each figure comes from running the game's own step. Type over a boxed one, and the "
      "parameters follow.");
}

void OutcomeRows::draw_row(const Outcome& outcome, const Measurements& measurements) {
  const Theme& theme = widgets_.theme;
  const Measurements::Figure figure = measurements.*outcome.figure;
  const bool solvable = can_be_solved_for(outcome);
  const auto units = units_of(outcome, settings_.units, shown_.values.tile_size);
  ImGui::PushID(&outcome);
  ImGui::BeginGroup();
  if (solvable) {
    ImGui::AlignTextToFramePadding();
  }
  const bool continues = outcome.label.starts_with("with");
  ImGui::SetCursorPosX(theme.units(continues ? 17 : 7));
  Widgets::text(outcome.label, continues ? kMuted : kCream);
  // A speed's unit is too long to leave room for a second cell.
  const std::size_t cells = outcome.dimension == Dimension::speed ? 1 : 2;
  for (std::size_t cell = 0; cell < (figure ? cells : solvable ? 1 : 0); ++cell) {
    ImGui::SameLine(theme.units(kCellLefts[cell]));
    draw_cell(outcome, figure, units[cell]);
  }
  if (!figure) {
    ImGui::SameLine(solvable ? 0 : theme.units(kCellLefts[0] + 7));
    Widgets::text(why_empty(outcome, measurements), kGold, theme.small);
  }
  ImGui::EndGroup();
  ImGui::PopID();

  const PadResponse touch = widgets_.pad.last_item(solvable);
  if (widgets_.is_pointed_at(touch)) {
    widgets_.explain(&outcome, outcome.help,
                     solvable ? "Type a value, and the parameters follow." : "");
  }
  if (solvable && touch.nudge != 0) {
    const Range range = target_range(outcome);
    solve_for(outcome,
              std::clamp(std::round(figure.value_or(0)) + touch.nudge, range.min, range.max));
  }
}

void OutcomeRows::draw_cell(const Outcome& outcome, Measurements::Figure figure, const Unit& unit) {
  const Theme& theme = widgets_.theme;
  const std::string shown = figure ? outcome_text(*figure, unit) : "";
  const float left = ImGui::GetCursorPosX();
  if (can_be_solved_for(outcome)) {
    widgets_.entry.field(fmt::format("##{}", unit.name).c_str(), shown, theme.units(kCellWidth),
                         [this, &outcome, unit](std::string_view text) {
                           solve_for(outcome, typed_figure(outcome, text, unit));
                         });
    widgets_.controls.name_last_item(fmt::format("{} in {}", outcome.label, unit.name));
  } else {
    ImGui::SetCursorPosX(left + ImGui::GetStyle().FramePadding.x);
    ImGui::TextUnformatted(shown.c_str());
  }
  const ImVec2 at{ImGui::GetWindowPos().x + left + theme.units(kCellWidth + 4),
                  ImGui::GetItemRectMin().y + theme.units(can_be_solved_for(outcome) ? 6 : 2)};
  push_font(theme.small);
  ImGui::GetWindowDrawList()->AddText(at, packed(kMuted), unit.name.data(),
                                      unit.name.data() + unit.name.size());
  ImGui::PopFont();
  ImGui::SameLine(0, 0);
  ImGui::Dummy({figure ? 0 : theme.units(40), 0});
}

void OutcomeRows::solve_for(const Outcome& outcome, double figure) const {
  commands_.issue(command::Solve{targets_of(outcome, figure)});
}

}  // namespace hangtime
