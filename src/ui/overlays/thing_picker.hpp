// Lets the user click a thing in an imported level. It is outlined, and a card beside it says why
// it has its role and offers the others.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "levels/import/map_things.hpp"
#include "ui/overlays/hud.hpp"
#include "ui/overlays/thing_card.hpp"
#include "workbench/play/session.hpp"

namespace hangtime {

// What the pointer may do in the room on this frame.
struct PointerUse {
  bool invites = false;     // whatever is under it lights up, and backdrop can be picked too
  bool left_picks = false;  // the right button always picks
};

class ThingPicker {
 public:
  ThingPicker(const Session& session, CommandQueue& commands, Widgets& widgets)
      : session_(session), card_(commands, widgets) {}

  // The outlines go under the other overlays, and the card over them.
  void draw_outlines(const Hud& hud);
  void draw(Hud& hud, PointerUse use);

  [[nodiscard]] bool is_open() const { return !stack_.empty(); }
  // Returns true if the card was open.
  bool close();

 private:
  [[nodiscard]] ObjectShifts shifts() const;
  void follow_level(const Hud& hud);
  void follow_pointer(Hud& hud, PointerUse use);
  void open(std::vector<MapThing> things, const Hud& hud);

  const Session& session_;
  ThingCard card_;
  std::shared_ptr<const ImportedMap> imported_;  // which `stack_` points into
  fs::path path_;
  std::vector<MapThing> stack_;  // all that was under the click; the first is on the card
  Box anchor_;                   // in points: what the card keeps beside
  double pointer_moved_ = 0;     // seconds
};

}  // namespace hangtime
