// The panel's page for an imported level. It shows how the level was read, and lets the user choose
// roles and place the spawn and the goal.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "formats/settings.hpp"
#include "levels/import/choice_keys.hpp"
#include "ui/overlays/hud.hpp"
#include "ui/overlays/thing_picker.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

class MapPage {
 public:
  MapPage(const Session& session, const Settings& settings, const ShownTuning& shown,
          bool is_in_browser, CommandQueue& commands, Widgets& widgets)
      : session_(session),
        settings_(settings),
        shown_(shown),
        is_in_browser_(is_in_browser),
        commands_(commands),
        widgets_(widgets),
        picker_(session, commands, widgets) {}

  // Draws nothing if the level is a text room.
  void draw();

  // Returns a view of the whole level if the user asked for it on this page, is placing a spawn or
  // goal, or has yet to choose the ground layer. Otherwise returns `usual`.
  View view_for(const View& usual, float pixels_per_point);

  // Draws the collision overlay, and handles the click that places a spawn or goal.
  void draw_in_view(Hud& hud);

  // Lets a click pick a thing. `is_left_free` is false while a left click means something else.
  void draw_picker(Hud& hud, bool is_left_free, bool is_by_touch);

  // Returns the card that tells the user what to choose, if a choice is pending.
  [[nodiscard]] std::optional<Card> prompt() const;

  // Cancels placing, or else closes a thing's card. Returns false if there was neither.
  bool go_back() { return std::exchange(placing_, std::nullopt).has_value() || picker_.close(); }

 private:
  [[nodiscard]] bool is_showing() const { return drawn_frame_ == ImGui::GetFrameCount(); }
  void follow_level();
  void draw_question(const ImportedMap& imported);
  void draw_notes(const ImportedMap& imported) const;
  void draw_findings(const ImportedMap& imported);
  void draw_pick(const ImportedMap& imported);
  void draw_role_lists(const ImportedMap& imported);
  void draw_role_row(const ImportedMap& imported, const std::string& key, const std::string& name,
                     const std::string& control, Role role);
  void draw_places(const ImportedMap& imported);
  void place(Role role, Vec2 position);

  // Draws a full-width drop-down list. Returns the index of the item that the user chose, if any.
  std::optional<std::size_t> choose_from(const std::vector<std::string>& labels, std::size_t chosen,
                                         const std::string& shown);

  const Session& session_;
  const Settings& settings_;
  const ShownTuning& shown_;
  bool is_in_browser_;
  CommandQueue& commands_;
  Widgets& widgets_;
  ThingPicker picker_;
  std::shared_ptr<const ImportedMap> listed_;  // the level that the next two were made for
  KeyIndex kinds_;
  std::vector<GoalOffer> offers_;
  int drawn_frame_ = -1;
  bool lists_kinds_ = false;
  bool lists_findings_ = false;
  bool shows_whole_level_ = false;
  ImVec2 pan_;  // the pointer, which pans the whole-level view except while a card is open
  std::optional<Role> placing_;
};

}  // namespace hangtime
