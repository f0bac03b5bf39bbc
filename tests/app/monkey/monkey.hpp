// Works the whole game at random, with every kind of input that a person can give it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/monkey/dice.hpp"
#include "support/app_fixture.hpp"

namespace hangtime {

// Whether a window or a page with this title was drawn on the last frame.
bool is_on_screen(std::string_view title);

class Monkey : public AppTest {
 protected:
  // Also fills the working folder with sample files.
  void use_seed(std::uint64_t seed);

  // One action. The frames that take it in may be left for the next, so that events also pile up.
  void act();

  // Quits as the user would, and checks that no edit was lost.
  void quit();

 private:
  void press_a_game_key();
  void press_any_key();
  void press_a_shortcut();
  void edit_text();
  void type_some_text();
  void type_a_number();
  void type_a_file_name();
  void click_somewhere();
  void drag_somewhere();
  void turn_the_wheel();
  void work_the_pad();
  void drop_something();
  void change_a_file();
  void resize_the_window();
  void leave_the_window();
  void wait();
  void start_again();

  Vec2i any_place();
  void push_text(std::string_view text);
  void check_state();
  void check_draft();

  Dice dice_{0};
  std::vector<fs::path> files_;
};

}  // namespace hangtime
