// The sketch pad's tool bar: a line of actions, the palette, and the options of what is chosen.
#pragma once

#include <functional>
#include <vector>

#include "ui/sketch/bar_buttons.hpp"
#include "ui/sketch/sketch_canvas.hpp"
#include "ui/sketch/start_picker.hpp"
#include "ui/widgets/menu_bar.hpp"

namespace hangtime {

// What the sketch pad asks of the panel.
struct PanelRequests {
  std::function<void(FileTask)> begin_task;
  std::function<void()> toggle;
};

class ToolBar {
 public:
  ToolBar(const WorkbenchState& state, const Devices& devices, CommandQueue& commands,
          Widgets& widgets, ToolChoice& choice, BrushIcons& icons, Navigator& navigator,
          StartPicker& picker, SketchCanvas& canvas, PanelRequests panel);

  // Draws the bar across the top of a view that is `width` points wide. Returns its height.
  float draw(const OpenSketch& open, float width);
  // Changes tool, and drops what belonged to the last one.
  void choose(const ToolChoice& choice);

 private:
  void draw_actions(const OpenSketch& open, bool is_narrow);
  void draw_title(const OpenSketch& open);
  [[nodiscard]] std::vector<MenuItem> room_menu(const OpenSketch& open) const;
  void draw_tools();
  void draw_palette();
  void draw_folded_palette(float width);
  bool draw_brush_button(Brush brush, std::string_view name, SDL_Scancode key, bool is_lit);

  // These are in tool_options.cpp.
  void draw_options(const OpenSketch& open);
  void draw_turns();
  void draw_selection_options(const OpenSketch& open);
  void draw_platform_options(const SketchPlatform& platform);
  void draw_sign_options(const SketchSign& sign);

  const WorkbenchState& state_;
  const Devices& devices_;
  CommandQueue& commands_;
  Widgets& widgets_;
  ToolChoice& choice_;
  BrushIcons& icons_;
  Navigator& navigator_;
  StartPicker& picker_;
  SketchCanvas& canvas_;
  PanelRequests panel_;
  BarButtons buttons_;
};

}  // namespace hangtime
