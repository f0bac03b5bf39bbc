// The panel's page for a Tiled or LDtk level. It shows what was imported, and lets the user set
// layer roles and place the spawn and the goal.
#pragma once

#include <optional>

#include "formats/settings.hpp"
#include "levels/import/imported_map.hpp"
#include "ui/overlays/hud.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/session.hpp"

namespace hangtime {

class MapPage {
 public:
  MapPage(const Session& session, const Settings& settings, CommandQueue& commands,
          Widgets& widgets)
      : session_(session), settings_(settings), commands_(commands), widgets_(widgets) {}

  // Draws nothing if the level is a text room.
  void draw();

  // Returns a view of the whole level while the user is placing a spawn or goal, or has yet to
  // choose the ground layer. Otherwise returns `usual`.
  [[nodiscard]] View view_for(const View& usual, float pixels_per_point) const;

  // Draws the collision overlay, and handles the click that places a spawn or goal.
  void draw_in_view(Hud& hud);

  // Returns the card that tells the user what to choose, if a choice is pending.
  [[nodiscard]] std::optional<Card> prompt() const;

  // Cancels placing a spawn or goal. Returns true if placing was in progress.
  bool stop_placing() { return std::exchange(placing_, std::nullopt).has_value(); }

 private:
  void draw_question(const ImportedMap& imported);
  void draw_findings(const ImportedMap& imported) const;
  void draw_pick(const ImportedMap& imported);
  void draw_part(const ImportedMap& imported, const MapPart& part);
  void draw_places(const ImportedMap& imported);
  void place(Role role, Vec2 position);

  // Draws a full-width drop-down list. Returns the index of the item that the user chose, if any.
  std::optional<std::size_t> choose_from(const std::vector<std::string>& labels, std::size_t chosen,
                                         const std::string& shown);

  const Session& session_;
  const Settings& settings_;
  CommandQueue& commands_;
  Widgets& widgets_;
  std::optional<Role> placing_;
};

}  // namespace hangtime
