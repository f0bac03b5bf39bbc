#include "ui/panel/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "ui/panel/compare_page.hpp"
#include "ui/panel/live_readout.hpp"
#include "ui/panel/shortcut_list.hpp"
#include "ui/panel/units_picker.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "workbench/downloads.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kWidth = 380;
constexpr float kLeastRoomWidth = 300;        // with less, an upright window has the panel below
constexpr float kLeastHeightForFooter = 520;  // in a lower panel, the footer scrolls with the tab

constexpr float kRoomShareAbove = 0.48F;

// In the order of Tab.
constexpr std::array kTabLabels{"Feel", "Moves",    "Look",      "Measure",  "Levels",
                                "A/B",  "Settings", "Your game", "Character"};

}  // namespace

Panel::Panel(const WorkbenchState& state, const Devices& devices, const Bindings& shipped_bindings,
             CommandQueue& commands, Widgets& widgets, SDL_Renderer* renderer)
    : state_(state),
      devices_(devices),
      commands_(commands),
      widgets_(widgets),
      presets_(state.resources.presets, state.document, state.shown, commands, widgets),
      rows_(state.shown, state.routes, state.settings, state.tour, commands, widgets),
      moves_(state.shown, rows_, commands, widgets),
      outcomes_(state.previews, state.shown, state.settings, commands, widgets),
      levels_(state.catalogue, state.recent, state.session, state.document, state.sketch_pad,
              commands, widgets),
      map_(state.session, state.settings, state.shown, state.is_in_browser, commands, widgets),
      settings_(state.settings, devices, shipped_bindings, commands, widgets),
      adopt_(state.settings, state.shown, commands, widgets),
      character_(state.characters, state.shown, state.resources.shipped, commands, widgets,
                 renderer),
      files_(state.dialogs, state.settings, state.notices, state.is_in_browser, commands, widgets),
      menus_(
          state, devices, commands, [this](FileTask task) { request(task); },
          [this](PanelAction action) { act(action); }) {}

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

bool Panel::is_busy() const {
  return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) || devices_.is_listening() ||
         shows_shortcuts_ || files_.has_page();
}

void Panel::go_back() {
  if (close_drop_down() || settings_.stop_listening() || map_.go_back() ||
      std::exchange(shows_shortcuts_, false)) {
    return;
  }
  if (files_.has_page()) {
    files_.go_back();
  } else if (is_on_a_passing_tab()) {
    tab_ = Tab::feel;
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
  if (std::exchange(level_path_, level.info.path) != level.info.path && level.imported &&
      (level.info.path != state_.resumed_level || level.imported->lacks_ground)) {
    tab_ = Tab::levels;
    scrolls_up_ = true;
    shown_ = shown_ || level.imported->lacks_ground;
  }
  if (character_.has_news()) {
    act(PanelAction::show_character);
    shown_ = true;
  }
  if ((tab_ == Tab::compare && !state_.document.is_pinned()) ||
      (tab_ == Tab::adopt && state_.tour)) {
    tab_ = Tab::feel;
  }
  follow_tour();
}

// When the tour begins to point at something, the panel shows it.
void Panel::follow_tour() {
  const std::optional<Tour>& tour = state_.tour;
  const bool points = tour && (tour->points_at_sliders() || tour->is_at_the_export());
  if (!std::exchange(tour_was_pointing_, points) && points) {
    shown_ = true;
    tab_ = Tab::feel;
    rows_.scroll_to_the_lesson();
  }
}

void Panel::act(PanelAction action) {
  scrolls_up_ = true;
  switch (action) {
    case PanelAction::show_settings:
      tab_ = Tab::settings;
      return;
    case PanelAction::show_adopt:
      tab_ = Tab::adopt;
      return adopt_.open();
    case PanelAction::show_character:
      tab_ = Tab::character;
      return;
    case PanelAction::show_chart:
      tab_ = Tab::measure;
      return;
    case PanelAction::show_comparison:
      tab_ = Tab::compare;
      return;
    case PanelAction::search:
      tab_ = Tab::moves;
      return moves_.focus_search();
    case PanelAction::show_keys:
      return toggle_shortcuts();
    case PanelAction::pick_start:
      asks_for_start_ = true;
      return;
    case PanelAction::hide:
      return toggle();
    case PanelAction::make_way_for_a_strip:
      shown_ = !is_below_room();
  }
}

void Panel::draw(double now) {
  if (widgets_.pad.back() || (shows_shortcuts_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
    go_back();
  }
  widgets_.room_size = room_size();
  if (!shown_ || files_.has_page()) {
    widgets_.pad.keep_to_menu(false);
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
      draw_main_page(now);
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

// The top row is drawn last, so that the pad's cursor starts under it and gets there by going up.
void Panel::draw_main_page(double now) {
  const float top = ImGui::GetCursorPosY();
  ImGui::Dummy({0, ImGui::GetFrameHeight()});
  draw_preset_row();
  levels_.draw_sketch_offer();
  draw_tabs();
  const bool has_footer = tab_ != Tab::levels && !is_on_a_passing_tab();
  const bool pins_footer =
      has_footer && ImGui::GetWindowHeight() >= widgets_.theme.units(kLeastHeightForFooter);
  ImGui::BeginChild(kTabLabels[static_cast<std::size_t>(tab_)],
                    {0, pins_footer ? -footer_height_ : 0});
  if (std::exchange(scrolls_up_, false)) {
    ImGui::SetScrollY(0);
  }
  draw_tab(now);
  if (has_footer && !pins_footer) {
    draw_footer();
  }
  ImGui::EndChild();
  if (pins_footer) {
    draw_footer();
  }
  ImGui::SetCursorPosY(top);
  draw_top_row();
}

void Panel::draw_top_row() {
  const ImVec2 start = ImGui::GetCursorPos();
  ImGui::SetCursorPos({widgets_.theme.units(189), start.y + widgets_.theme.units(1)});
  push_font(widgets_.theme.small);
  draw_units_picker(widgets_, state_.settings.units, commands_);
  ImGui::PopFont();
  ImGui::SetCursorPos({start.x - ImGui::GetStyle().FramePadding.x, start.y});
  menu_bar_.draw(widgets_, menus_.all());
}

void Panel::draw_preset_row() {
  const Document& document = state_.document;
  Widgets::text("Hangtime", kAmber, widgets_.theme.large);
  ImGui::SameLine(widgets_.theme.units(140));
  ImGui::AlignTextToFramePadding();
  if (state_.tour) {
    Widgets::text("Your own numbers are kept safe.", kTeal, widgets_.theme.small);
  } else {
    const char* side = document.is_on_b() ? "Side B" : "Side A";
    Widgets::text(document.is_pinned() ? side : "Preset", document.is_pinned() ? kAmber : kMuted);
    ImGui::SameLine(widgets_.theme.units(189));
    if (presets_.draw()) {
      act(PanelAction::show_adopt);
    }
  }
  const Units& units = state_.settings.units;
  if (units.system == UnitSystem::units_second || units.system == UnitSystem::metres_second) {
    draw_scale_row(widgets_, units, state_.shown.values.tile_size, commands_);
  }
}

void Panel::draw_tabs() {
  std::vector tabs{Tab::feel, Tab::moves, Tab::look, Tab::measure, Tab::levels};
  if (state_.document.is_pinned()) {
    tabs.push_back(Tab::compare);
  }
  if (is_on_a_passing_tab()) {
    tabs.push_back(tab_);
  }
  std::vector<const char*> labels;
  labels.reserve(tabs.size());
  for (const Tab tab : tabs) {
    labels.push_back(kTabLabels.at(static_cast<std::size_t>(tab)));
  }
  push_font(widgets_.theme.small);
  tab_ = tabs.at(widgets_.tabs(
      labels, static_cast<std::size_t>(std::ranges::find(tabs, tab_) - tabs.begin())));
  ImGui::PopFont();
}

void Panel::draw_tab(double now) {
  switch (tab_) {
    case Tab::feel:
      rows_.draw_essentials();
      ImGui::Separator();
      return outcomes_.draw_jump_rows();
    case Tab::moves:
      return moves_.draw();
    case Tab::look:
      if (widgets_.button(kCharacterTitle, -1)) {
        act(PanelAction::show_character);
      }
      return moves_.draw_folds(false);
    case Tab::measure:
      if (chart_.draw(widgets_, state_.shown.values)) {
        request(FileTask::save_sheet);
      }
      return outcomes_.draw_page();
    case Tab::levels:
      map_.draw();
      return levels_.draw();
    case Tab::compare:
      return draw_compare_page(widgets_, state_.document, state_.shown, state_.previews,
                               state_.settings, commands_);
    case Tab::settings:
      return settings_.draw(now);
    case Tab::character:
      if (character_.draw(now)) {
        request(FileTask::open);
      }
      return;
    case Tab::adopt:
      tab_ = adopt_.draw() ? Tab::feel : tab_;
  }
}

void Panel::draw_footer() {
  const float footer_top = ImGui::GetCursorPosY();
  if (tab_ == Tab::feel || tab_ == Tab::moves) {
    draw_live_readout(widgets_, state_.session.play(), state_.shown.values, state_.settings,
                      commands_);
  } else {
    ImGui::Separator();
  }
  if (widgets_.main_button("Export JSON", std::round(ImGui::GetContentRegionAvail().x * 0.5F))) {
    request(FileTask::save);
  }
  if (state_.tour && state_.tour->is_at_the_export() && state_.tour->stage != Stage::done) {
    widgets_.point_at_last_item();
  }
  ImGui::SameLine();
  if (widgets_.button("To an engine...", -1)) {
    request(FileTask::to_engine);
  }
  const char* by_key = state_.is_in_browser ? "Ctrl+S downloads" : "Ctrl+S exports to";
  const char* by_button = state_.is_in_browser ? "It downloads" : "It exports to";
  widgets_.caption(fmt::format(
      "{} {}{}", state_.sketch_pad.is_on ? by_button : by_key,
      state_.is_in_browser ? download_name(state_) : state_.document.export_path().string(),
      state_.shown.is_in_level_pixels
          ? fmt::format(". Pixels are this level's, {} to a tile.", state_.shown.values.tile_size)
          : ""));
  footer_height_ = ImGui::GetCursorPosY() - footer_top;
}

}  // namespace hangtime
