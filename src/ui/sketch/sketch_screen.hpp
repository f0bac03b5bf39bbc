// The sketch pad's interface, and Play from here. It joins the tool bar, the canvas and the camera.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "ui/sketch/tool_bar.hpp"

namespace hangtime {

class SketchScreen {
 public:
  SketchScreen(const WorkbenchState& state, const Devices& devices, CommandQueue& commands,
               Widgets& widgets, SpriteLoader load_sprite, PanelRequests panel);
  SketchScreen(const SketchScreen&) = delete;
  SketchScreen& operator=(const SketchScreen&) = delete;

  [[nodiscard]] bool is_sketching() const { return open() != nullptr; }
  // True while the pointer and the camera are the pad's: when sketching, or picking a start.
  [[nodiscard]] bool has_room() const { return open() != nullptr || picker_.is_picking(); }
  Navigator& navigator() { return navigator_; }
  StartPicker& picker() { return picker_; }

  // These three are in sketch_keys.cpp, and return true if they used the key. A shortcut is a
  // letter that was pressed with Ctrl.
  bool handle_key(const SDL_KeyboardEvent& key);
  bool handle_shortcut(SDL_Keycode letter, bool shifted);
  bool go_back();

  // Call this once a frame, with the game's own view.
  View view_for(const View& usual, float pixels_per_point);
  // Call this while has_room(). `on_map` is the place that is pointed at on the route check's map.
  // `draw_route` draws the route check's overlay, which goes over the grid and under the brush.
  void draw(Hud& hud, std::optional<Vec2> on_map, const std::function<void()>& draw_route);
  // Draws the buttons that lead here from a game, leftward from `top_right`. Returns their box.
  Box draw_entrances(ImVec2 top_right, bool offers_all);

 private:
  [[nodiscard]] const OpenSketch* open() const;
  void follow_sketch();
  [[nodiscard]] std::vector<Hint> hints() const;
  [[nodiscard]] Hint tool_hint() const;

  const WorkbenchState& state_;
  const Devices& devices_;
  CommandQueue& commands_;
  Widgets& widgets_;
  ToolChoice choice_;
  BrushIcons icons_;
  Navigator navigator_;
  PointerJump jump_;
  StartPicker picker_;
  SketchCanvas canvas_;
  ToolBar bar_;
  // These are as of the last frame.
  std::shared_ptr<const Level> level_;
  std::optional<GridCell> first_cell_;  // of the sketch, if the pad was on
  bool was_in_stroke_ = false;
  bool pointed_at_panel_ = false;
  float bar_height_ = 0;
};

}  // namespace hangtime
