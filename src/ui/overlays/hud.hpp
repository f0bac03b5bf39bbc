// The HUD, which is drawn over the room: labels, control hints, signs, the clock and message cards.
// None of it takes input.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/widgets/control_hints.hpp"
#include "ui/widgets/theme.hpp"
#include "workbench/notices.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

struct Card {
  std::string heading;  // may be empty
  std::string text;
  std::vector<Hint> hints;
  Colour accent{};
};

// A Hud lasts for one frame, and clips drawing to the view while it exists.
class Hud {
 public:
  Hud(const Theme& theme, const Snapshot& snapshot, float pixels_per_point);
  ~Hud();
  Hud(const Hud&) = delete;
  Hud& operator=(const Hud&) = delete;

  [[nodiscard]] const Theme& theme() const { return theme_; }
  [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
  [[nodiscard]] ImVec2 size() const { return size_; }
  [[nodiscard]] ImVec2 point_of(Vec2 position) const;
  [[nodiscard]] Vec2 position_at(ImVec2 point) const {
    return snapshot_.view.origin + Vec2{point.x, point.y} * room_pixels_a_point();
  }
  [[nodiscard]] double room_pixels_a_point() const {
    return 1.0 * pixels_per_point_ / snapshot_.view.zoom;
  }

  // Opaque blocks and dots are outlined, so that they show on any background. A dot's size is in
  // layout units.
  void draw_block(ImVec2 centre, ImVec2 size, Colour colour) const;
  void draw_dot(Vec2 position, float size, Colour colour) const;

  // Both draw a text label. A tag is skipped if it would overlap an earlier label or the clock. A
  // note is instead moved until it is clear of those and of the player.
  void draw_tag(std::string_view text, ImVec2 centre, Colour colour);
  void draw_note(std::string_view text, Vec2 near, Colour colour, float units_below = 44);

  void draw_rulers(std::span<const Ruler> rulers, double tile_size, double shown_tile);
  void draw_nearest_sign(std::span<const Sign> signs) const;
  void draw_assist(const Assist& assist);

  // Set the hints before drawing any label, so that labels stay above them. They are drawn over
  // everything else in the room, when the Hud ends.
  void set_hints(std::vector<Hint> hints);
  // Keeps labels and cards out of the top of the view, where a tool bar has the clock's place.
  void cover_top(float bottom);

  // Draws the clock in the top-left corner. Empty lines take no space.
  void draw_clock(std::string_view title, std::string_view time, std::string_view berries,
                  std::string_view best);

  void draw_badges(std::span<const std::string> texts);  // under the clock

  void keep_clear(const Box& box) { tags_.push_back(box); }  // of labels; it is in points

  // Cards and notices stack downward from the top of the view, clear of the clock.
  void keep_cards_below(float top) { stack_top_ = top; }
  void stack_card(const Card& card);
  void draw_notices(const Notices& notices);

 private:
  [[nodiscard]] Box tag_box(std::string_view text, ImVec2 centre) const;
  [[nodiscard]] bool is_taken(const Box& box) const;
  [[nodiscard]] ImVec2 card_size(const Card& card, float widest) const;
  void draw_card(const Card& card, ImVec2 at, ImVec2 size) const;
  void draw_hints() const;
  [[nodiscard]] float hint_width(const Hint& hint) const;
  void draw_hint(const Hint& hint, ImVec2 at) const;

  const Theme& theme_;
  const Snapshot& snapshot_;
  float pixels_per_point_;
  ImVec2 size_;          // of the view, in points
  ImVec2 clock_corner_;  // the clock's bottom-right corner
  float stack_top_;
  float labels_top_ = 0;
  float hints_top_;
  std::vector<Hint> hints_;
  std::vector<ImVec2> hint_places_;  // from the left end of the first line
  std::vector<Box> tags_;            // the areas already taken by labels, in points
};

}  // namespace hangtime
