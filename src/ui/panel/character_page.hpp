// The page for the user's own character. It shows what was guessed, and lets that be corrected.
#pragma once

#include <functional>

#include "ui/panel/character_views.hpp"
#include "workbench/character/characters.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

constexpr const char* kCharacterTitle = "Play as your character...";

class CharacterPage {
 public:
  CharacterPage(const Characters& characters, const ShownTuning& shown, const ShippedFiles& shipped,
                CommandQueue& commands, Widgets& widgets, SDL_Renderer* renderer);

  // Returns true, once, after a character has been opened.
  bool has_news();

  // `now` is in seconds. Returns true if the user asked to open a file.
  bool draw(double now);

 private:
  using Edit = std::function<void(CharacterChoices&)>;
  using NumberEdit = std::function<void(CharacterChoices&, int)>;

  [[nodiscard]] const Character& character() const { return *characters_.played(); }
  void change(const Edit& edit);

  bool draw_invitation(double now);
  bool draw_heading();
  void draw_stance(double now);
  void draw_body_offer();
  void draw_grid();
  void draw_moves();
  void draw_source();
  void draw_range();
  void draw_number(const char* name, int value, Vec2i limits, const NumberEdit& edit);
  void draw_label(const char* label, float width) const;

  const Characters& characters_;
  const ShownTuning& shown_;
  fs::path example_;
  CommandQueue& commands_;
  Widgets& widgets_;
  CharacterViews views_;
  Clip clip_ = Clip::run;  // the move that is shown
  int times_opened_ = 0;
};

}  // namespace hangtime
