// Lets one finger work the panel and the room, by turning it into mouse events.
//
// A tap is a click, and holding still shows a control's help. A drag up or down over the panel
// scrolls it, and never moves a slider. Any other drag is a drag of the mouse.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <cstdint>
#include <functional>
#include <utility>

namespace hangtime {

class FingerMouse {
 public:
  using Send = std::function<void(const SDL_Event&)>;

  FingerMouse(Send send, Uint32 window_id) : send_(std::move(send)), window_id_(window_id) {}

  // `at` is the finger's place in points. Other fingers are ignored until the first has lifted.
  void handle(const SDL_TouchFingerEvent& finger, ImVec2 at);
  // Ends the gesture without a tap, when a second finger makes it a pinch.
  void cancel();

 private:
  enum class Gesture : std::uint8_t { none, undecided, dragging, scrolling };

  void move(ImVec2 at);
  void lift();
  void send_motion(ImVec2 at);
  void send_button(SDL_EventType type, ImVec2 at);

  Send send_;
  Uint32 window_id_;
  Gesture gesture_ = Gesture::none;
  SDL_FingerID finger_ = 0;
  ImVec2 start_;
  ImVec2 last_;
};

}  // namespace hangtime
