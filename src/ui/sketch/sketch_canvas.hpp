// The room as a surface to draw on: turns the pointer's drags into edits, and shows what they do.
#pragma once

#include <optional>

#include "ui/sketch/drag.hpp"
#include "ui/sketch/icons.hpp"
#include "ui/sketch/navigator.hpp"
#include "ui/sketch/pointer_jump.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

class SketchCanvas {
 public:
  SketchCanvas(const WorkbenchState& state, const Devices& devices, CommandQueue& commands,
               ControlIndex& controls, ToolChoice& choice, Navigator& navigator, PointerJump& jump,
               BrushIcons& icons)
      : state_(state),
        devices_(devices),
        commands_(commands),
        controls_(controls),
        choice_(choice),
        navigator_(navigator),
        jump_(jump),
        icons_(icons) {}

  void draw(Hud& hud, const OpenSketch& open);

  // Takes back the drag or the paste that is under way. Returns false if there was none.
  bool cancel();
  // A pinned jump stays where it is, and doesn't follow the pointer.
  [[nodiscard]] bool is_pinned() const { return pin_.has_value(); }
  void unpin() { pin_.reset(); }

 private:
  // Both are in px from the cell (0, 0), so that they stay put as the room grows.
  struct Pin {
    Vec2 from;  // where the Measure tool was pressed
    Vec2 to;    // and released
    int facing = 1;
  };

  [[nodiscard]] SketchDrag drag_from(GridCell cell, int button, const OpenSketch& open,
                                     const std::optional<SketchPlatform>& by_handle) const;
  void begin(SketchDrag drag, Vec2 place, const Sketch& sketch);
  void follow(SketchDrag& drag, GridCell cell, Vec2 place);
  void finish(const SketchDrag& drag, const OpenSketch& open);
  void follow_paste(GridCell cell, bool is_over);

  void draw_drag(Hud& hud, const OpenSketch& open, ImVec2 pointer);
  void draw_brush(const Hud& hud, const Box& cell);
  void draw_jump(Hud& hud, Vec2 origin, std::optional<ImVec2> pointer);
  void say(Hud& hud, const std::string& text, ImVec2 near, Colour colour);

  const WorkbenchState& state_;
  const Devices& devices_;
  CommandQueue& commands_;
  ControlIndex& controls_;
  ToolChoice& choice_;
  Navigator& navigator_;
  PointerJump& jump_;
  BrushIcons& icons_;
  std::optional<SketchDrag> drag_;
  std::optional<GridCell> paste_corner_;  // where the clip is being previewed
  std::optional<Pin> pin_;
  std::optional<Vec2> take_off_;  // of the pointer's last jump, in px from the cell (0, 0)
  PointerFacing facing_;
};

}  // namespace hangtime
