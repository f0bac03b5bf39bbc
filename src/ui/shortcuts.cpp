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

std::optional<FileTask> file_task(SDL_Keycode letter, bool shifted, bool typing) {
  switch (letter) {
    case SDLK_s:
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
  if (letter == SDLK_ESCAPE && !gui_.is_typing()) {
    panel_.go_back();
  }
  if ((key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) {
    return false;
  }
  if ((letter == SDLK_z || letter == SDLK_y) && !gui_.is_typing()) {
    commands_.issue(letter == SDLK_z && !shifted ? Command(command::Undo{}) : command::Redo{});
    return true;
  }
  const auto task = file_task(letter, shifted, gui_.is_typing());
  if (task && key.repeat == 0) {
    pending_ = task;
  }
  return task.has_value();
}

void Shortcuts::take_presses(Devices& devices) {
  if (pending_ && !gui_.is_behind_typing()) {
    panel_.request(*std::exchange(pending_, std::nullopt));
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
    case Action::help:
      return panel_.toggle_shortcuts();
    default:
      return commands_.issue(command::PressHotkey{hotkey});
  }
}

}  // namespace hangtime
