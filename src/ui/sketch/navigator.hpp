// Pans and zooms the room by hand: with the wheel, a trackpad, a drag, the keys or two fingers.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <map>
#include <optional>

#include "platform/devices.hpp"
#include "ui/overlays/hud.hpp"
#include "workbench/look/free_camera.hpp"

namespace hangtime {

// Returns true if the pointer is on the room itself, and not on the panel or a tool bar.
bool is_pointing_at_room(ImVec2 room_size);

// Places and distances are in points. Requests wait for the next call of `view`.
class Navigator {
 public:
  // Takes the wheel, and the pinch that a browser reports for a trackpad.
  void handle(const SDL_Event& event);
  // Follows the fingers that land on the room.
  void handle_finger(const SDL_TouchFingerEvent& finger, ImVec2 at);
  // True from a second finger's landing until all have lifted.
  [[nodiscard]] bool is_pinching() const { return is_pinching_; }

  void pan(ImVec2 by) { pan_ = pan_ + Vec2{by.x, by.y}; }
  void pan_with_keys(const Devices& devices);
  // Zooms in or out about the middle of the view, by this many steps.
  void zoom(double steps) { middle_zoom_ += steps; }
  void show_whole_room() { fits_ = true; }
  // Follows a room whose contents have all moved by `room_pixels`.
  void shift(Vec2 room_pixels);

  // The first call takes over from `usual`, the game's own view. `covered` is the tool bar's
  // height.
  View view(const View& usual, const Room& room, float pixels_per_point, float covered);
  // Hands the view back to the game.
  void stop() { *this = {}; }

 private:
  std::optional<FreeCamera> camera_;
  ImVec2 size_;  // of the view
  std::map<SDL_FingerID, Vec2> fingers_;
  bool is_pinching_ = false;
  Vec2 pan_;
  Vec2 scroll_;              // notches of the wheel
  double pointer_zoom_ = 0;  // in steps, as is the next
  double middle_zoom_ = 0;
  double pinch_ = 1;  // a factor
  Vec2 pinch_centre_;
  bool fits_ = false;
};

}  // namespace hangtime
