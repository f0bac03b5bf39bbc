// Dear ImGui's context and frames, for as long as this lives.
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

  // Only text entry takes key presses, so Space never presses a widget. Returns whether it took
  // this one. Releases always pass.
  bool handle(const SDL_Event& event);

  [[nodiscard]] bool is_typing() const { return typing_; }

  // Whether fast typing is still on its way to the text field.
  [[nodiscard]] bool is_behind_typing() const;

  // `now` is in seconds.
  void begin_frame(double now);

  // A page that asks for text takes the keyboard, also on frames when its field has no focus.
  void end_frame(bool page_asks_for_text);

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
  int frames_without_focus_ = 0;  // in a row, of a page that asks for text
  double last_frame_at_ = 0;
};

}  // namespace hangtime
