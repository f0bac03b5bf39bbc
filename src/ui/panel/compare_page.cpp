#include "ui/panel/compare_page.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/setting_toggle.hpp"

namespace hangtime {
namespace {

// The left edges of the A, B and unit columns, in layout units.
constexpr std::array<float, 3> kColumnLefts{152, 218, 284};

struct Comparison {
  std::string_view label;
  std::array<std::string, 2> sides;
  std::string_view unit;
};

// The active side is amber. A row is dimmed if both sides have the same value.
void draw_comparison(Widgets& widgets, const Comparison& row, bool on_b) {
  const bool alike = row.sides[0] == row.sides[1];
  const auto cell = [&](std::string_view text, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
  };
  push_font(widgets.theme.small);
  ImGui::BeginGroup();
  cell(row.label, alike ? kViolet : kCream);
  for (std::size_t side = 0; side < 2; ++side) {
    ImGui::SameLine(widgets.theme.units(kColumnLefts[side]));
    const Colour lit = (side == 1) == on_b ? kAmber : kIce;
    cell(row.sides[side], alike ? kViolet : lit);
  }
  ImGui::SameLine(widgets.theme.units(kColumnLefts[2]));
  cell(row.unit, kViolet);
  ImGui::EndGroup();
  ImGui::PopFont();
  widgets.pad.last_item();  // so that a pad can scroll to it
}

void draw_heading(Widgets& widgets, std::string_view title, bool on_b) {
  ImGui::Separator();
  Widgets::text(title, kMuted);
  for (std::size_t side = 0; side < 2; ++side) {
    ImGui::SameLine(widgets.theme.units(kColumnLefts[side]));
    Widgets::text(side == 0 ? "A" : "B", (side == 1) == on_b ? kAmber : kIce);
  }
}

std::string short_text(double stored, const Unit& unit) {
  const std::string text = field_text(stored, unit);
  return text.size() <= 8 ? text : fmt::format("~{:.5g}", unit.shown(stored));
}

void draw_keys(Widgets& widgets, const std::array<Tuning, 2>& sides, const Units& units,
               bool on_b) {
  draw_heading(widgets, "Numbers that differ", on_b);
  const std::vector<Edit> edits = edits_between(sides[0], sides[1]);
  for (const Edit& edit : edits) {
    const Parameter& parameter = *edit.parameter;
    const Unit unit = unit_for(parameter, units, sides[0].tile_size);
    const auto text = [&](const Tuning& tuning) {
      return parameter.dimension == Dimension::flag ? value_text(parameter, tuning, units)
                                                    : short_text(value_of(tuning, parameter), unit);
    };
    draw_comparison(widgets, {parameter.label, {text(sides[0]), text(sides[1])}, unit.name}, on_b);
  }
  if (edits.empty()) {
    widgets.caption("None yet. Change a slider, or choose another preset.");
  }
}

void draw_outcomes(Widgets& widgets, const Previews& previews, const Units& units,
                   const std::array<Tuning, 2>& sides, bool on_b) {
  draw_heading(widgets, "Outcomes", on_b);
  const std::array measured{on_b ? previews.other_measurements() : previews.measurements(),
                            on_b ? previews.measurements() : previews.other_measurements()};
  for (const Outcome& outcome : outcomes()) {
    if (!outcome.is_in(measured[0]) && !outcome.is_in(measured[1])) {
      continue;
    }
    Comparison row;
    const std::string label =
        fmt::format("{}{}", outcome.label.starts_with("with") ? "   " : "", outcome.label);
    row.label = label;
    for (std::size_t side = 0; side < 2; ++side) {
      const Unit unit =
          unit_for(outcome.dimension, outcome.dimension == Dimension::frames ? Units{} : units,
                   sides[side].tile_size);
      const Measurements::Figure figure = measured[side].*outcome.figure;
      row.sides[side] = figure                          ? outcome_text(*figure, unit)
                        : outcome.is_in(measured[side]) ? "never"
                                                        : "off";
      row.unit = unit.name;
    }
    draw_comparison(widgets, row, on_b);
  }
}

void draw_sides_buttons(Widgets& widgets, bool on_b, const Settings& settings,
                        CommandQueue& commands) {
  if (widgets.main_button(on_b ? "Swap to A###swap" : "Swap to B###swap",
                          widgets.theme.units(104))) {
    commands.issue(command::SwapSides{});
  }
  ImGui::SameLine();
  if (widgets.button(on_b ? "Keep only B###only" : "Keep only A###only",
                     widgets.theme.units(112))) {
    commands.issue(command::Unpin{});
  }
  if (!on_b) {
    ImGui::SameLine();
    if (widgets.button("Pin A as B", -1)) {
      commands.issue(command::Pin{});
    }
  }
  draw_setting_toggle(widgets, on_b ? "Race A as a ghost###ghost" : "Race B as a ghost###ghost",
                      settings, &Settings::show_ghost, commands);
}

}  // namespace

void draw_compare_page(Widgets& widgets, const Document& document, const ShownTuning& shown,
                       const Previews& previews, const Settings& settings, CommandQueue& commands) {
  const Tuning* unscaled = document.other_values();
  if (unscaled == nullptr || !shown.other) {
    return;
  }
  const bool on_b = document.is_on_b();
  draw_sides_buttons(widgets, on_b, settings, commands);
  if (unscaled->tile_size != shown.values.tile_size) {
    widgets.caption(fmt::format("{} is for tiles of {} px, and is scaled here to tiles of {} px.",
                                on_b ? "A" : "B", unscaled->tile_size, shown.values.tile_size));
  }
  const std::array sides{on_b ? *shown.other : shown.values, on_b ? shown.values : *shown.other};
  draw_outcomes(widgets, previews, settings.units, sides, on_b);
  draw_keys(widgets, sides, settings.units, on_b);
}

}  // namespace hangtime
