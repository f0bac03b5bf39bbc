#include "ui/panel/panel.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "ui/panel/compare_page.hpp"
#include "ui/panel/file_buttons.hpp"
#include "ui/panel/live_readout.hpp"
#include "ui/panel/overlay_switches.hpp"
#include "ui/panel/shortcut_list.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "workbench/downloads.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kWidth = 380;
constexpr float kLeastRoomWidth =
    300;  // in a narrower upright window, the panel goes below the room
constexpr float kLeastHeightForFooter = 520;  // in a lower panel, the footer scrolls with the tab

constexpr float kRoomShareAbove = 0.48F;

// In the order of Tab.
constexpr std::array kTabLabels{"Feel", "Moves", "Measure", "A/B", "Look", "Levels", "Settings"};

}  // namespace

Panel::Panel(const WorkbenchState& state, const Devices& devices, const Bindings& shipped_bindings,
             CommandQueue& commands, Widgets& widgets)
    : state_(state),
      devices_(devices),
      commands_(commands),
      widgets_(widgets),
      presets_(state.resources.presets, state.document, commands, widgets),
      rows_(state.document, state.routes, state.settings, commands, widgets),
      outcomes_(state.previews, state.document, state.settings, commands, widgets),
      levels_(state.catalogue, state.session, state.document, commands, widgets),
      map_(state.session, state.settings, commands, widgets),
      settings_(state.settings, devices, shipped_bindings, commands, widgets),
      files_(state.dialogs, state.settings, state.notices, state.is_in_browser, commands, widgets) {
}

bool Panel::is_below_room() const {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  return shown_ && display.y > display.x &&
         display.x < widgets_.theme.units(kWidth + kLeastRoomWidth);
}

ImVec2 Panel::room_size() const {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  return is_below_room()
             ? ImVec2{display.x, std::round(display.y * kRoomShareAbove)}
             : ImVec2{display.x - (shown_ ? widgets_.theme.units(kWidth) : 0), display.y};
}

void Panel::toggle() {
  shown_ = !shown_;
  widgets_.pad.set_active(false);
}

void Panel::give_pad(bool given) {
  widgets_.pad.set_active(given);
  shown_ = shown_ || given;
}

void Panel::go_back() {
  if (close_drop_down() || settings_.stop_listening() || map_.stop_placing() ||
      std::exchange(shows_shortcuts_, false)) {
    return;
  }
  if (files_.has_page()) {
    files_.go_back();
  } else {
    commands_.issue(command::StopRouteGhost{});
    give_pad(false);
  }
}

void Panel::follow_state() {
  files_.follow_dialogs();
  if ((std::exchange(began_task_, false) && files_.has_page()) || !state_.dialogs.choices.empty()) {
    shown_ = true;
  }
  // Show the Levels tab for a newly opened map, so that the user can check what was imported.
  const Level& level = state_.level();
  if (std::exchange(level_path_, level.info.path) != level.info.path && level.imported) {
    tab_ = Tab::levels;
    scrolls_up_ = true;
    shown_ = shown_ || level.imported->lacks_ground;
  }
}

void Panel::draw(double now) {
  if (widgets_.pad.back() || (shows_shortcuts_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
    go_back();
  }
  if (task_) {
    leave_text_field();
    close_drop_down();
  }
  if (shown_) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const ImVec2 corner = is_below_room() ? ImVec2{0, room_size().y} : ImVec2{room_size().x, 0};
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize({display.x - corner.x, display.y - corner.y});
    ImGui::Begin("Panel", nullptr, kDocked);
    if (files_.has_page()) {
      files_.draw();
    } else {
      draw_tabs(now);
    }
    ImGui::End();
  }
  if (covers_room()) {
    files_.draw_preview(room_size().x);
  }
  shows_shortcuts_ = shows_shortcuts_ && !asks_for_text();  // the list would take the focus
  if (shows_shortcuts_) {
    draw_shortcut_list(devices_, widgets_.theme, room_size().x, state_.is_in_browser);
  }
  widgets_.entry.apply_finished(commands_);
  if (const auto task = std::exchange(task_, std::nullopt)) {
    commands_.issue(command::BeginFileTask{*task});
    began_task_ = true;
  }
}

void Panel::draw_tabs(double now) {
  const Document& document = state_.document;
  Widgets::text("Hangtime", kAmber, widgets_.theme.large);
  ImGui::SameLine(widgets_.theme.units(140));
  ImGui::AlignTextToFramePadding();
  if (document.is_pinned()) {
    Widgets::text(document.is_on_b() ? "Side B" : "Side A", kAmber);
  } else {
    Widgets::text("Preset", kMuted);
  }
  ImGui::SameLine(widgets_.theme.units(189));
  presets_.draw();
  push_font(widgets_.theme.small);
  tab_ = static_cast<Tab>(widgets_.tabs(kTabLabels, static_cast<std::size_t>(tab_)));
  ImGui::PopFont();

  const bool tuning = tab_ != Tab::levels && tab_ != Tab::settings;
  const bool pins_footer =
      tuning && ImGui::GetWindowHeight() >= widgets_.theme.units(kLeastHeightForFooter);
  ImGui::BeginChild(kTabLabels[static_cast<std::size_t>(tab_)],
                    {0, pins_footer ? -footer_height_ : 0});
  if (std::exchange(scrolls_up_, false)) {
    ImGui::SetScrollY(0);
  }
  draw_tab(now);
  if (tuning && !pins_footer) {
    draw_footer();
  }
  ImGui::EndChild();
  if (pins_footer) {
    draw_footer();
  }
}

void Panel::draw_tab(double now) {
  switch (tab_) {
    case Tab::feel:
      rows_.draw_essentials();
      ImGui::Separator();
      return outcomes_.draw_jump_rows();
    case Tab::moves:
      return rows_.draw_folds(true);
    case Tab::measure:
      return outcomes_.draw_page();
    case Tab::compare:
      return draw_compare_page(widgets_, state_.document, state_.previews, state_.settings,
                               devices_, commands_);
    case Tab::look:
      draw_overlay_switches(widgets_, state_.settings, commands_);
      return rows_.draw_folds(false);
    case Tab::levels:
      map_.draw();
      return levels_.draw();
    case Tab::settings:
      return settings_.draw(now);
  }
}

void Panel::draw_footer() {
  const float footer_top = ImGui::GetCursorPosY();
  ImGui::Separator();
  if (tab_ == Tab::feel || tab_ == Tab::moves) {
    draw_live_readout(widgets_, state_.session.play(), state_.settings.units);
    ImGui::Separator();
  }
  draw_tools();
  if (const auto task = draw_file_buttons(
          widgets_, state_.document, state_.level(),
          state_.is_in_browser ? "downloads " + download_name(state_)
                               : "exports to " + state_.document.export_path().string())) {
    request(*task);
  }
  footer_height_ = ImGui::GetCursorPosY() - footer_top;
}

// Below the room, the panel is where the strip would be, so it makes way.
void Panel::toggle_strip(bool Settings::*shown) {
  const bool on = !(state_.settings.*shown);
  commands_.issue(command::SetFlag{shown, on});
  shown_ = !(on && is_below_room());
}

void Panel::draw_tools() {
  const auto tool = [&](const char* label, float width, bool lit) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(lit ? kCream : kStoneLit));
    ImGui::PushStyleColor(ImGuiCol_Button, packed(kStoneDark));
    const bool pressed = widgets_.button(label, widgets_.theme.units(width));
    ImGui::PopStyleColor(2);
    if (width > 0) {
      ImGui::SameLine();
    }
    return pressed;
  };
  push_font(widgets_.theme.small);
  if (tool("Undo", 45, state_.document.can_undo())) {
    commands_.issue(command::Undo{});
  }
  if (tool("Redo", 45, state_.document.can_redo())) {
    commands_.issue(command::Redo{});
  }
  if (tool("Save preset", 80, true)) {
    request(FileTask::save_preset);
  }
  if (tool("Timeline", 62, true)) {
    toggle_strip(&Settings::show_timeline);
  }
  if (tool("Route", 50, true)) {
    toggle_strip(&Settings::show_route);
  }
  if (tool("Keys", -1, true)) {
    toggle_shortcuts();
  }
  ImGui::PopFont();
}

}  // namespace hangtime
