// The panel's page for a Tiled or LDtk level: what was understood, and the user's own choices.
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

  // Nothing for a text room.
  void draw();

  // While a place is being chosen, a view of the whole level. Else `usual`.
  [[nodiscard]] View view_for(const View& usual, float pixels_per_point) const;

  // The overlay, and the click that chooses a place.
  void draw_in_view(Hud& hud);

  // What the user is being asked, if anything.
  [[nodiscard]] std::optional<Card> prompt() const;

  // Says whether it was.
  bool stop_placing() { return std::exchange(placing_, std::nullopt).has_value(); }

 private:
  void draw_question(const ImportedMap& imported);
  void draw_findings(const ImportedMap& imported) const;
  void draw_pick(const ImportedMap& imported);
  void draw_part(const ImportedMap& imported, const MapPart& part);
  void draw_places(const ImportedMap& imported);
  void place(Role role, Vec2 position);

  // A drop-down list that fills the line. Returns the place of a new choice.
  std::optional<std::size_t> choose_from(const std::vector<std::string>& labels, std::size_t chosen,
                                         const std::string& shown);

  const Session& session_;
  const Settings& settings_;
  CommandQueue& commands_;
  Widgets& widgets_;
  std::optional<Role> placing_;
};

}  // namespace hangtime
