// The whole interface: lays out the panel, the strips and the overlays around the room, and hands
// each the part of the workbench's state that it shows.
#pragma once

#include "platform/devices.hpp"
#include "ui/gui.hpp"
#include "ui/overlays/apex_handle.hpp"
#include "ui/panel/panel.hpp"
#include "ui/shortcuts.hpp"
#include "ui/sketch/sketch_screen.hpp"
#include "ui/strips/route_strip.hpp"
#include "ui/strips/timeline.hpp"
#include "ui/touch/finger_mouse.hpp"
#include "ui/touch/touch_controls.hpp"
#include "workbench/workbench.hpp"

namespace hangtime {

class Screen {
 public:
  // All of the arguments must outlive the screen.
  Screen(const Window& window, const WorkbenchState& state, CommandQueue& commands,
         const Devices& devices, const Bindings& shipped_bindings, SpriteLoader load_sprite);

  // Call this before polling events. It applies the device changes that the panel requested on the
  // last frame.
  void update_devices(Devices& devices, double now);
  // True while a file shortcut waits for the letters that were typed before it.
  [[nodiscard]] bool has_pending_shortcut() const { return shortcuts_.has_pending_shortcut(); }
  // Returns true if the interface consumed the event. Any other event goes to the game.
  bool handle(const SDL_Event& event, Devices& devices);
  // Call this after polling events. It turns pressed hotkeys into commands.
  void take_presses(Devices& devices);

  // Lays out a frame, and returns what to draw of the room. `between_ticks` is as for snapshot_of.
  Snapshot lay_out(double now, double between_ticks);
  // Draws the interface over the room.
  void render() { gui_.end_frame(panel_.asks_for_text(), commands_.has_file_command()); }

  [[nodiscard]] bool is_typing() const { return gui_.is_typing(); }
  // How the room was last shown.
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const Widgets& widgets() const { return widgets_; }

 private:
  void handle_finger(const SDL_TouchFingerEvent& finger, Devices& devices);
  [[nodiscard]] int draw_strips(double now);
  void draw_hud(const Snapshot& snapshot, std::optional<Vec2> on_map);
  [[nodiscard]] std::vector<Hint> hints(const Snapshot& snapshot) const;
  void draw_cards(Hud& hud);
  float draw_panel_button(ImVec2 top_right);
  void draw_player_hud(Hud& hud, bool was_placing);

  const Window& window_;
  const WorkbenchState& state_;
  CommandQueue& commands_;
  const Devices& devices_;
  Gui gui_;
  Widgets widgets_;
  Panel panel_;
  Timeline timeline_;
  RouteStrip route_strip_;
  ApexHandle apex_handle_;
  SketchScreen sketch_;
  Shortcuts shortcuts_;
  TouchControls touch_controls_;
  FingerMouse finger_mouse_;
  MenuButtons menu_buttons_;
  View view_;
};

}  // namespace hangtime
