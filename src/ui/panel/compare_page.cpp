#include "ui/panel/compare_page.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "game/control_hints.hpp"
#include "ui/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr std::array<float, 3> kColumnLefts{152, 218, 284};  // units of layout: A, B, the unit

struct Comparison {
  std::string_view label;
  std::array<std::string, 2> sides;
  std::string_view unit;
};

// The side in use is amber, and a row whose sides are alike is dim.
void draw_comparison(Widgets& widgets, const Comparison& row, bool on_b) {
  const bool alike = row.sides[0] == row.sides[1];
  const auto cell = [&](std::string_view text, SDL_Color colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
  };
  push_font(widgets.theme.small);
  ImGui::BeginGroup();
  cell(row.label, alike ? kViolet : kCream);
  for (std::size_t side = 0; side < 2; ++side) {
    ImGui::SameLine(widgets.theme.units(kColumnLefts[side]));
    const SDL_Color lit = (side == 1) == on_b ? kAmber : kIce;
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

// Each side is converted by its own tile size.
void draw_keys(Widgets& widgets, const std::array<Tuning, 2>& sides, const Units& units,
               bool on_b) {
  draw_heading(widgets, "Keys that differ", on_b);
  const std::vector<Edit> edits = edits_between(sides[0], sides[1]);
  for (const Edit& edit : edits) {
    const Parameter& parameter = *edit.parameter;
    const auto text = [&](const Tuning& tuning) {
      return parameter.dimension == Dimension::flag
                 ? value_text(parameter, tuning, units)
                 : field_text(value_of(tuning, parameter),
                              unit_for(parameter, units, tuning.tile_size));
    };
    const Unit unit = unit_for(parameter, units, sides[0].tile_size);
    draw_comparison(widgets, {parameter.key, {text(sides[0]), text(sides[1])}, unit.name}, on_b);
  }
  if (edits.empty()) {
    widgets.caption("None yet. Change a slider, or choose another preset.");
  }
}

void draw_outcomes(const Workspace& workspace, Widgets& widgets, const std::array<Tuning, 2>& sides,
                   bool on_b) {
  draw_heading(widgets, "Outcomes", on_b);
  const std::array measured{workspace.previews.measurements_of(sides[0]),
                            workspace.previews.measurements_of(sides[1])};
  for (const Outcome& outcome : outcomes()) {
    Comparison row;
    const std::string label =
        fmt::format("{}{}", outcome.label.starts_with("with") ? "   " : "", outcome.label);
    row.label = label;
    for (std::size_t side = 0; side < 2; ++side) {
      const Unit unit =
          unit_for(outcome.dimension, workspace.settings.units, sides[side].tile_size);
      const Measurements::Figure figure = measured[side].*outcome.figure;
      row.sides[side] = figure ? figure_text(unit.shown(*figure)) : "never";
      row.unit = unit.name;
    }
    draw_comparison(widgets, row, on_b);
  }
}

void draw_sides_buttons(const Workspace& workspace, Widgets& widgets) {
  Document& document = workspace.document;
  const bool on_b = document.is_on_b();
  if (widgets.main_button(on_b ? "Swap to A###swap" : "Swap to B###swap",
                          widgets.theme.units(104))) {
    workspace.swap_sides();
  }
  ImGui::SameLine();
  if (widgets.button(on_b ? "Keep only B###only" : "Keep only A###only",
                     widgets.theme.units(112))) {
    document.unpin();
  }
  if (!on_b) {
    ImGui::SameLine();
    if (widgets.button("Pin A as B", -1)) {
      document.pin();
    }
  }
  widgets.toggle(on_b ? "Race A as a ghost###ghost" : "Race B as a ghost###ghost",
                 workspace.settings.show_ghost);
}

}  // namespace

void draw_compare_page(const Workspace& workspace, Widgets& widgets) {
  Document& document = workspace.document;
  if (!document.is_pinned()) {
    if (widgets.main_button("Pin these numbers as B", -1)) {
      document.pin();
    }
    const Hint swap = hint_for(workspace.devices, Action::swap, "");
    Widgets::text(
        fmt::format("Then go on tuning, as A. {} swaps the two while you play, and the other one "
                    "runs beside you as a ghost, fed your inputs.",
                    swap.controls.empty() ? "A button here" : "Pressing " + swap.controls.front()),
        kMuted);
    return;
  }
  draw_sides_buttons(workspace, widgets);
  if (const Tuning* other = document.other_values()) {
    const bool on_b = document.is_on_b();
    const std::array sides{on_b ? *other : document.values(), on_b ? document.values() : *other};
    draw_keys(widgets, sides, workspace.settings.units, on_b);
    draw_outcomes(workspace, widgets, sides, on_b);
  }
}

}  // namespace hangtime
