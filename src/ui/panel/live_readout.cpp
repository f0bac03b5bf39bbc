#include "ui/panel/live_readout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/widgets/imgui_versions.hpp"
#include "workbench/look/move_looks.hpp"

namespace hangtime {
namespace {

// Columns are fixed, so that changing digits don't shift their neighbours.
constexpr float kFirstColumn = 66;  // layout units
constexpr float kColumnWidth = 84;

void next_column(const Theme& theme, float column) {
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x +
                  theme.units(kFirstColumn + column * kColumnWidth));
}

void draw_vector(const Widgets& widgets, std::string_view name, Vec2 vector, const Unit& unit,
                 std::string_view note) {
  widgets.caption(name);
  next_column(widgets.theme, 0);
  ImGui::TextUnformatted(fmt::format("x {:.2f}", unit.shown(vector.x) + 0.0).c_str());
  next_column(widgets.theme, 1);
  ImGui::TextUnformatted(fmt::format("y {:.2f}", unit.shown(vector.y) + 0.0).c_str());
  next_column(widgets.theme, 2);
  widgets.caption(fmt::format("{}{}", unit.name, note));
}

void draw_timer(const Widgets& widgets, std::string_view name, int left, int full) {
  widgets.caption(name);
  next_column(widgets.theme, 0);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = widgets.theme.units(2 * kColumnWidth - 10);
  const float share =
      std::min(1.0F, static_cast<float>(left) / static_cast<float>(std::max(full, 1)));
  const float top = at.y + widgets.theme.units(4);
  const float bottom = at.y + widgets.theme.units(11);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({at.x, top}, {at.x + width, bottom}, packed(kInk));
  list.AddRectFilled({at.x, top}, {at.x + std::round(width * share), bottom}, packed(kTeal));
  ImGui::Dummy({width, ImGui::GetTextLineHeight()});
  next_column(widgets.theme, 2);
  widgets.caption(fmt::format("{} of {} frames", left, full));
}

}  // namespace

void draw_live_readout(Widgets& widgets, const Play& play, const Tuning& shown,
                       const Settings& settings, CommandQueue& commands) {
  const World& world = play.world();
  const Tuning& tuning = play.present().params->tuning;
  const auto unit = [&](Dimension dimension) {
    return unit_in_room(dimension, settings.units, shown.tile_size, play.level().room.tile_size);
  };
  push_font(widgets.theme.small);
  ImGui::PushStyleColor(ImGuiCol_Header, packed(kDeep));
  if (widgets.fold("Live readout", "Live readout", settings.show_readout, kMuted)) {
    commands.issue(command::SetFlag{&Settings::show_readout, !settings.show_readout});
  }
  ImGui::PopStyleColor();
  if (!settings.show_readout) {
    return ImGui::PopFont();
  }
  draw_vector(widgets, "Position", world.body.feet, unit(Dimension::length),
              fmt::format(", {}", look_of(world).word));
  draw_vector(widgets, "Velocity", world.motor.velocity, unit(Dimension::speed), "");
  draw_timer(widgets, "Coyote", world.motor.coyote_left, tuning.coyote_frames);
  draw_timer(widgets, "Buffer", world.motor.buffer_left, tuning.buffer_frames);
  ImGui::PopFont();
}

}  // namespace hangtime
