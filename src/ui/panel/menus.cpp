#include "ui/panel/menus.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/panel/adopt_page.hpp"
#include "ui/panel/character_page.hpp"
#include "ui/widgets/control_hints.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kMostRecentInMenu = 4;  // of each kind

}  // namespace

Menus::Menus(const WorkbenchState& state, const Devices& devices, CommandQueue& commands,
             std::function<void(FileTask)> begin_task, std::function<void(PanelAction)> act)
    : state_(state),
      devices_(devices),
      commands_(commands),
      begin_task_(std::move(begin_task)),
      act_(std::move(act)) {}

std::array<Menu, 4> Menus::all() const {
  return {{{"File", [this] { return file(); }},
           {"Edit", [this] { return edit(); }},
           {"View", [this] { return view(); }},
           {"Help", [this] { return help(); }}}};
}

std::vector<MenuItem> Menus::file() const {
  std::vector<MenuItem> items{
      {"New room", "", issuing(command::NewSketch{})},
      {"Open...", "Ctrl+O", beginning(FileTask::open)},
      {kAdoptTitle, "", state_.tour ? nullptr : acting(PanelAction::show_adopt)},
      {kCharacterTitle, "", acting(PanelAction::show_character)},
      {},
      {"Export JSON", unless_sketching("Ctrl+S"), beginning(FileTask::save)},
      {"Export JSON as...", unless_sketching("Ctrl+Shift+S"), beginning(FileTask::save_as)},
      {"Export to an engine...", "Ctrl+E", beginning(FileTask::to_engine)},
      {"Copy link", "", beginning(FileTask::copy_link)},
      {},
      {"Save the room", state_.sketch_pad.is_on ? "Ctrl+S" : "",
       state_.level().imported ? nullptr : beginning(FileTask::save_room)},
      {"Save as a preset...", "", beginning(FileTask::save_preset)},
      {"Save replay...", state_.is_in_browser ? "" : "Ctrl+R", beginning(FileTask::save_replay)},
      {"Save reach sheet...", "", beginning(FileTask::save_sheet)},
      {},
      {"Settings and controls", "", acting(PanelAction::show_settings)}};
  if (state_.recent != RecentFiles{}) {
    items.insert(items.end(), {{}, {"Recent files"}});
  }
  for (const auto* list : {&state_.recent.tunings, &state_.recent.levels}) {
    for (const fs::path& path : std::span(*list).first(std::min(list->size(), kMostRecentInMenu))) {
      items.push_back({printable_path(path.filename()),
                       state_.is_in_browser ? "" : printable_path(path.parent_path().filename()),
                       issuing(command::OpenFile{path})});
    }
  }
  return items;
}

std::vector<MenuItem> Menus::edit() const {
  const Document& document = state_.document;
  const bool is_pinned = document.is_pinned();
  const bool is_sketching = state_.sketch_pad.is_on;
  return {
      {is_sketching ? "Undo tuning" : "Undo", "Ctrl+Z",
       issuing(command::Undo{}, document.can_undo())},
      {is_sketching ? "Redo tuning" : "Redo", "Ctrl+Y",
       issuing(command::Redo{}, document.can_redo())},
      {},
      {"Copy as JSON", unless_sketching("Ctrl+C"), beginning(FileTask::copy)},
      {"Paste a link or JSON", unless_sketching("Ctrl+V"), beginning(FileTask::paste)},
      {},
      {"Find a parameter", "", acting(PanelAction::search)},
      {},
      {is_pinned ? "Swap A and B" : "Pin as B, to compare with", key_of(Action::swap),
       issuing(command::SwapSides{})},
      {"Compare A and B", "", is_pinned ? acting(PanelAction::show_comparison) : nullptr},
      {},
      {"Sketch this room", key_of(Action::sketch), issuing(command::ToggleSketch{}), is_sketching},
      {"Play from here", key_of(Action::place), acting(PanelAction::pick_start)},
      {"Back to the start", "",
       issuing(command::PlayFromStart{}, state_.session.chosen_start().has_value())}};
}

std::vector<MenuItem> Menus::view() const {
  return {strip_for("Timeline", &Settings::show_timeline, Action::timeline),
          strip_for("Route check", &Settings::show_route, Action::route),
          {"Reach chart", "", acting(PanelAction::show_chart)},
          {},
          switch_for("Jump arcs", &Settings::show_arcs, key_of(Action::arcs)),
          switch_for("Arcs of extra moves", &Settings::show_move_arcs),
          switch_for("Arcs from a standstill", &Settings::show_standing_arcs),
          switch_for("Trail of steps", &Settings::show_trail),
          switch_for("Grid", &Settings::show_grid),
          switch_for("Hitboxes", &Settings::show_hitbox),
          switch_for("Velocity", &Settings::show_velocity),
          switch_for("Saved and missed jumps", &Settings::show_aids),
          {},
          switch_for("Fullscreen", &Settings::fullscreen,
                     state_.is_in_browser ? "" : key_of(Action::fullscreen)),
          {"Hide the panel", key_of(Action::panel), acting(PanelAction::hide)}};
}

std::vector<MenuItem> Menus::help() const {
  return {{"Take the five-minute tour", "", issuing(command::StartTour{})},
          {"All keys", key_of(Action::help), acting(PanelAction::show_keys)}};
}

// The sketch pad takes these shortcuts for the room.
const char* Menus::unless_sketching(const char* shortcut) const {
  return state_.sketch_pad.is_on ? "" : shortcut;
}

std::string Menus::key_of(Action action) const {
  const Hint hint = hint_for(devices_, action, "");
  return hint.controls.empty() ? "" : hint.controls.front();
}

std::function<void()> Menus::issuing(Command command, bool is_possible) const {
  if (!is_possible) {
    return nullptr;
  }
  return [this, command = std::move(command)] { commands_.issue(command); };
}

std::function<void()> Menus::beginning(FileTask task) const {
  return [this, task] { begin_task_(task); };
}

std::function<void()> Menus::acting(PanelAction action) const {
  return [this, action] { act_(action); };
}

MenuItem Menus::switch_for(const char* label, bool Settings::*flag, std::string shortcut) const {
  const bool on = state_.settings.*flag;
  MenuItem item{.label = label, .shortcut = std::move(shortcut), .is_ticked = on};
  item.action = issuing(command::SetFlag{flag, !on});
  return item;
}

MenuItem Menus::strip_for(const char* label, bool Settings::*flag, Action key) const {
  MenuItem item = switch_for(label, flag, key_of(key));
  if (!item.is_ticked) {
    item.action = [this, flag] {
      commands_.issue(command::SetFlag{flag, true});
      act_(PanelAction::make_way_for_a_strip);
    };
  }
  return item;
}

}  // namespace hangtime
