// The sketch pad's keys.
#include <algorithm>

#include "ui/sketch/sketch_screen.hpp"

namespace hangtime {
namespace {

// A key that the user has given to a hotkey or a direction keeps that job on the pad.
bool has_another_job(SDL_Scancode key, const Bindings& bindings) {
  for (std::size_t index = 0; index < kActionCount; ++index) {
    const Buttons button = index < kButtonCount ? Buttons{static_cast<Button>(index)} : Buttons{};
    const bool works = index >= kButtonCount || button.x() != 0 || button.y() != 0;
    if (works && std::ranges::count(bindings.keys[index], key) != 0) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool SketchScreen::handle_key(const SDL_KeyboardEvent& key) {
  const SDL_Scancode code = key.keysym.scancode;
  if (open() == nullptr) {
    return false;
  }
  if (code == SDL_SCANCODE_DELETE || code == SDL_SCANCODE_BACKSPACE) {
    commands_.issue(command::DeleteSelection{});
    return true;
  }
  if (has_another_job(code, devices_.bindings())) {
    return false;
  }
  if (const auto choice = after_key(choice_, code)) {
    if (key.repeat == 0) {
      bar_.choose(*choice);
    }
    return true;
  }
  const SDL_Keycode letter = key.keysym.sym;
  if (letter == SDLK_HOME) {
    navigator_.show_whole_room();
  } else if (letter == SDLK_MINUS || letter == SDLK_KP_MINUS) {
    navigator_.zoom(-1);
  } else if (letter == SDLK_EQUALS || letter == SDLK_PLUS || letter == SDLK_KP_PLUS) {
    navigator_.zoom(1);
  }
  return false;
}

bool SketchScreen::handle_shortcut(SDL_Keycode letter, bool shifted) {
  const OpenSketch* sketch = open();
  if (sketch == nullptr) {
    return false;
  }
  // Undo goes to the sliders while the pointer is on them.
  if ((letter == SDLK_z || letter == SDLK_y) && !pointed_at_panel_) {
    if (!canvas_.cancel()) {
      commands_.issue(letter == SDLK_z && !shifted ? Command(command::UndoSketch{})
                                                   : command::RedoSketch{});
    }
  } else if ((letter == SDLK_c && sketch->selection) || letter == SDLK_x) {
    commands_.issue(command::CopySelection{letter == SDLK_x});
  } else if (letter == SDLK_v && (state_.sketch_pad.clipboard || sketch->selection)) {
    // The selection may have been copied earlier on this same frame.
    bar_.choose({Tool::paste, choice_.brush, choice_.fills});
  } else if (letter == SDLK_v && state_.is_in_browser) {  // whose clipboard a key can't read
    commands_.issue(command::Notify{
        Tone::warning, "No tiles have been copied. To paste a link, leave the sketch pad first."});
  } else if (letter == SDLK_a) {
    bar_.choose({Tool::select, choice_.brush, choice_.fills});
    commands_.issue(command::SelectCells{sketch->sketch.bounds()});
  } else {
    return false;
  }
  return true;
}

bool SketchScreen::go_back() {
  const OpenSketch* sketch = open();
  if (picker_.is_picking()) {
    picker_.set_picking(false);
    return true;
  }
  if (sketch == nullptr) {
    return false;
  }
  if (canvas_.cancel()) {
    return true;
  }
  const bool had_something = sketch->selection || canvas_.is_pinned();
  sketch->selection ? commands_.issue(command::SelectCells{}) : canvas_.unpin();
  return had_something;
}

}  // namespace hangtime
