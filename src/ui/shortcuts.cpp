#include "ui/shortcuts.hpp"

#include <utility>

namespace hangtime {
namespace {

// Returns the key's letter. On a layout without Latin letters, returns the letter at the same
// position on a US keyboard.
SDL_Keycode latin_letter(const SDL_Keysym& key) {
  const bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return letter_key && key.sym > SDLK_DELETE ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

std::optional<FileTask> file_task(SDL_Keycode letter, bool shifted, bool typing, bool sketching) {
  switch (letter) {
    case SDLK_s:
      if (sketching) {
        return shifted ? FileTask::save_room_as : FileTask::save_room;
      }
      return shifted ? FileTask::save_as : FileTask::save;
    case SDLK_o:
      return FileTask::open;
    case SDLK_e:
      return FileTask::to_engine;
    case SDLK_r:
      return FileTask::save_replay;
    case SDLK_c:
      return typing ? std::nullopt : std::optional(FileTask::copy);
    case SDLK_v:
      return typing ? std::nullopt : std::optional(FileTask::paste);
    default:
      return std::nullopt;
  }
}

}  // namespace

bool Shortcuts::handle_key(const SDL_KeyboardEvent& key) {
  const SDL_Keycode letter = latin_letter(key.keysym);
  const bool shifted = (key.keysym.mod & KMOD_SHIFT) != 0;
  const bool is_for_sketch = !gui_.is_typing() && !panel_.is_busy();
  if (letter == SDLK_ESCAPE && !gui_.is_typing() && !(is_for_sketch && sketch_.go_back())) {
    panel_.go_back();
  }
  if ((key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) {
    return is_for_sketch && sketch_.handle_key(key);
  }
  if (is_for_sketch && sketch_.handle_shortcut(letter, shifted)) {
    return true;
  }
  if ((letter == SDLK_z || letter == SDLK_y) && !gui_.is_typing()) {
    commands_.issue(letter == SDLK_z && !shifted ? Command(command::Undo{}) : command::Redo{});
    return true;
  }
  const auto task = file_task(letter, shifted, gui_.is_typing(), sketch_.is_sketching());
  if (task && key.repeat == 0) {
    pending_ = task;
  }
  return task.has_value();
}

void Shortcuts::take_presses(Devices& devices) {
  if (pending_ && !gui_.is_behind_typing()) {
    panel_.request(*std::exchange(pending_, std::nullopt));
  }
  if (panel_.take_start_request()) {
    sketch_.picker().set_picking(true);
  }
  for (std::size_t index = kButtonCount; index < kActionCount; ++index) {
    if (const auto hotkey = static_cast<Action>(index); devices.take_press(hotkey)) {
      press(hotkey);
    }
  }
}

void Shortcuts::press(Action hotkey) {
  switch (hotkey) {
    case Action::panel:
      return panel_.toggle();
    case Action::tune:
      return panel_.give_pad(!panel_.has_pad());
    case Action::place:
      return sketch_.picker().set_picking(!sketch_.picker().is_picking());
    case Action::help:
      return panel_.toggle_shortcuts();
    default:
      return commands_.issue(command::PressHotkey{hotkey});
  }
}

}  // namespace hangtime
