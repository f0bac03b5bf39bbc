// Owns the Dear ImGui context, feeds it SDL events, and begins and ends its frames.
#pragma once

#include <deque>
#include <vector>

#include "platform/window.hpp"
#include "ui/widgets/theme.hpp"

namespace hangtime {

class Gui {
 public:
  Gui(const Window& window, fs::path font);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  // Queues the event for ImGui. Key presses are passed on only while the user is typing, so that
  // Space never activates a widget. Returns true if the event is a key press that the game should
  // not see.
  bool handle(const SDL_Event& event);

  [[nodiscard]] bool is_typing() const { return typing_; }

  // Returns true while typed keys are still queued for the text field.
  [[nodiscard]] bool is_behind_typing() const;

  // `now` is in seconds.
  void begin_frame(double now);

  // If `page_asks_for_text` is true, the interface keeps the keyboard even while no field has
  // focus. If `page_may_open` is true, letters that are already typed are kept for the next frame.
  void end_frame(bool page_asks_for_text, bool page_may_open);

  [[nodiscard]] const Theme& theme() const { return theme_; }

  // The interface is laid out in points, as the mouse is. The room is drawn in pixels.
  [[nodiscard]] float pixels_per_point() const { return pixels_per_point_; }

 private:
  void fit_to_window();
  std::vector<SDL_Event> take_events();

  const Window& window_;
  fs::path font_;
  Theme theme_;
  float pixels_per_point_ = 0;
  Owned<SDL_Texture> font_texture_;
  std::deque<SDL_Event> events_;
  bool typing_ = false;
  int frames_without_focus_ = 0;  // consecutive frames that a text page's field lacked focus
  double last_frame_at_ = 0;
};

}  // namespace hangtime
