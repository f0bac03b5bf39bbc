// Text over the room: controls, signs, the finish and notices. None of it takes input.
#pragma once

#include <span>

#include "game/control_hints.hpp"
#include "game/play.hpp"
#include "ui/notices.hpp"
#include "ui/theme.hpp"

namespace hangtime {

class Hud {
 public:
  Hud(const Theme& theme, const Shot& shot, float pixels_per_point);

  void draw_hints(std::span<const Hint> hints) const;
  void draw_nearest_sign(std::span<const Sign> signs) const;

  // Each of these stacks below the last, from the top of the view.
  void draw_finish(const World& world);
  void draw_notices(const Notices& notices);

 private:
  [[nodiscard]] ImVec2 card_size(std::string_view text, float widest) const;
  void draw_card(std::string_view text, ImVec2 at, ImVec2 size, SDL_Color accent) const;
  void stack_card(std::string_view text, SDL_Color accent);
  [[nodiscard]] float hint_width(const Hint& hint) const;
  void draw_hint(const Hint& hint, ImVec2 at) const;

  const Theme& theme_;
  const Shot& shot_;
  float pixels_per_point_;
  ImVec2 size_;  // of the view, in points
  float stack_top_;
};

}  // namespace hangtime
