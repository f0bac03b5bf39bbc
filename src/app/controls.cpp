#include "app/controls.hpp"

#include <utility>

#include "ui/overlays/run_hud.hpp"

namespace hangtime {
namespace {

// Ticks for which a step key is held before it repeats, and before it repeats faster.
constexpr int kScrubsAfter = 20;
constexpr int kHurriesAfter = 120;

// On a layout without Latin letters, the one in the same place on a US keyboard.
SDL_Keycode latin_letter(const SDL_Keysym& key) {
  const bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return letter_key && key.sym > SDLK_DELETE ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

std::optional<FileCommand> file_command(SDL_Keycode letter, bool shifted, bool typing) {
  switch (letter) {
    case SDLK_s:
      return shifted ? FileCommand::save_as : FileCommand::save;
    case SDLK_o:
      return FileCommand::open;
    case SDLK_e:
      return FileCommand::to_engine;
    case SDLK_r:
      return FileCommand::save_replay;
    case SDLK_c:
      return typing ? std::nullopt : std::optional(FileCommand::copy);
    default:
      return std::nullopt;
  }
}

}  // namespace

bool Controls::handle_shortcut(const SDL_KeyboardEvent& key) {
  const SDL_Keycode letter = latin_letter(key.keysym);
  const bool shifted = (key.keysym.mod & KMOD_SHIFT) != 0;
  if (letter == SDLK_ESCAPE && !gui_.is_typing()) {
    panel_.go_back();
  }
  if ((key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) {
    return false;
  }
  if ((letter == SDLK_z || letter == SDLK_y) && !gui_.is_typing()) {
    letter == SDLK_z && !shifted ? workspace_.undo() : workspace_.redo();
    return true;
  }
  const auto command = file_command(letter, shifted, gui_.is_typing());
  if (command && key.repeat == 0) {
    shortcut_ = command;
  }
  return command.has_value();
}

void Controls::handle_actions() {
  if (shortcut_ && !gui_.is_behind_typing()) {
    panel_.request(*std::exchange(shortcut_, std::nullopt));
  }
  if (devices_.take_press(Action::panel)) {
    panel_.toggle();
  }
  if (devices_.take_press(Action::tune)) {
    panel_.give_pad(!panel_.has_pad());
  }
  if (devices_.take_press(Action::help)) {
    panel_.toggle_shortcuts();
  }
  handle_switches();
  handle_level_actions();
  handle_workbench_actions();
}

void Controls::handle_switches() {
  Settings& settings = workspace_.settings;
  const auto flips = [&](Action action, bool& on) {
    const bool pressed = devices_.take_press(action);
    on = on != pressed;
    return pressed;
  };
  flips(Action::fullscreen, settings.fullscreen);
  flips(Action::timeline, settings.show_timeline);
  flips(Action::arcs, settings.show_arcs);
  flips(Action::route, settings.show_route);
  const auto say = [&](const char* news) { workspace_.notices.add(Tone::done, news); };
  if (flips(Action::ghost, settings.show_ghost)) {
    say(settings.show_ghost ? "The ghost is on. It races while a B is pinned."
                            : "The ghost is off.");
  }
  if (flips(Action::mute, settings.muted)) {
    say(settings.muted ? "Muted." : "Sound is on.");
  }
  if (bool& juice = workspace_.document.values().juice; flips(Action::juice, juice)) {
    say(juice ? "Juice is on." : "Juice is off. The movement is the same.");
  }
}

void Controls::handle_level_actions() {
  if (devices_.take_press(Action::restart)) {
    workspace_.session.restart(workspace_.document.values());
  }
  if (devices_.take_press(Action::preset) && shows_offer(workspace_)) {
    workspace_.restart_with_offered_preset();
  }
  if (devices_.take_press(Action::next) && workspace_.course().finish()) {
    workspace_.open_next_level();
  }
}

void Controls::handle_workbench_actions() {
  Session& session = workspace_.session;
  if (devices_.take_press(Action::pause)) {
    workspace_.toggle_pause();
  }
  if (devices_.take_press(Action::step_back)) {
    session.move_by(-1);
  }
  if (devices_.take_press(Action::step_forward)) {
    session.move_by(1);
  }
  if (devices_.take_press(Action::slow)) {
    session.next_slowdown();
  }
  if (devices_.take_press(Action::swap)) {
    workspace_.swap_sides();
  }
}

void Controls::tick() {
  const int way = (devices_.is_held(Action::step_forward) ? 1 : 0) -
                  (devices_.is_held(Action::step_back) ? 1 : 0);
  scrub_ticks_ = way == 0 ? 0 : std::min(scrub_ticks_ + 1, kHurriesAfter);
  if (scrub_ticks_ >= kScrubsAfter) {
    workspace_.session.move_by(way * (scrub_ticks_ == kHurriesAfter ? 4 : 1));
  }
}

}  // namespace hangtime
