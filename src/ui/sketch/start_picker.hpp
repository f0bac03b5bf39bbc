// Play from here: lets a click choose where the player starts, and marks that place afterwards.
#pragma once

#include <optional>

#include "ui/sketch/navigator.hpp"
#include "ui/sketch/pointer_jump.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

class StartPicker {
 public:
  StartPicker(const WorkbenchState& state, CommandQueue& commands, Navigator& navigator,
              PointerJump& jump)
      : state_(state), commands_(commands), navigator_(navigator), jump_(jump) {}

  // While it is picking, a click in the room chooses the start and a drag pans.
  [[nodiscard]] bool is_picking() const { return is_picking_; }
  void set_picking(bool is_picking) {
    is_picking_ = is_picking;
    is_pressed_ = false;
  }
  void follow_pointer(Hud& hud);

  // Shows where a click on `point` would start the player. It is in the room's pixels.
  void preview(Hud& hud, Vec2 point);
  void pick(Vec2 point);

  void mark_chosen_start(Hud& hud) const;

 private:
  [[nodiscard]] std::optional<Vec2> start_near(Vec2 point) const;

  const WorkbenchState& state_;
  CommandQueue& commands_;
  Navigator& navigator_;
  PointerJump& jump_;
  PointerFacing facing_;
  bool is_picking_ = false;
  bool is_pressed_ = false;
  bool has_dragged_ = false;
};

}  // namespace hangtime
