#include "app/app.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "game/control_hints.hpp"
#include "io/bindings_file.hpp"
#include "io/limits.hpp"
#include "io/text.hpp"
#include "io/text_room.hpp"
#include "ui/hud.hpp"

namespace hangtime {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr double kDraftEvery = 0.5;  // seconds: the most editing that a crash can lose

double seconds_now() {
  return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// On a layout without Latin letters, the one in the same place on a US keyboard.
SDL_Keycode latin_letter(const SDL_Keysym& key) {
  const bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return letter_key && key.sym > SDLK_DELETE ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

// By name where that says, else by whether the text opens as JSON does.
bool is_json(const fs::path& path, std::string_view text) {
  return folded(path.extension().string()) == ".json" || trim(text).starts_with('{');
}

}  // namespace

App::App(Startup startup)
    : shipped_(std::move(startup.shipped)),
      window_(startup.software),
      scene_(window_.renderer(), shipped_),
      gui_(window_, shipped_.font()),
      shipped_bindings_(std::move(startup.shipped_bindings)),
      devices_(std::move(startup.bindings)),
      document_(shipped_, startup.drafts_folder, std::move(startup.opened), startup.values),
      play_(std::move(startup.level), startup.values),
      panel_(shipped_, document_, notices_) {
  SDL_SetWindowIcon(window_.handle(), load_image(shipped_.sprite("icon")).get());
  if (is_file(startup.own_bindings)) {
    notices_.attempt([&] {
      devices_.rebind(read_bindings(startup.own_bindings, shipped_bindings_, startup.warnings));
    });
  }
  notices_.warn(startup.warnings);
}

void App::run() {
  FrameLimiter limiter;
  while (!quit_) {
    frame(seconds_now());
    std::this_thread::sleep_for(
        Seconds(limiter.rest_after_frame(seconds_now(), window_.display_hz())));
  }
  document_.keep_draft();
}

void App::frame(double now) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    handle(event);
  }
  handle_actions();
  const int steps = clock_.advance(now, window_.display_hz());
  for (int step = 0; step < steps; ++step) {
    play_.step(document_.values(), devices_.take_input());
  }
  notices_.age(1.0 * steps / kStepsPerSecond);
  draw(now);
  if (now >= next_draft_at_) {
    next_draft_at_ = now + kDraftEvery;
    notices_.attempt([&] { document_.keep_draft_if_edited(); });
  }
}

void App::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) {
    quit_ = true;
  } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const Owned<char> dropped(event.drop.file);
    if (event.type == SDL_DROPFILE) {
      open_file(dropped.get());
    }
  } else if ((event.type != SDL_KEYDOWN || !handle_shortcut(event.key)) && !gui_.handle(event)) {
    devices_.handle(event);
  }
  if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_CONTROLLERDEVICEREMOVED) {
    panel_.give_pad(false);
  }
}

// Shortcuts go by the letter on the key, as in any program. Says whether the key was one.
bool App::handle_shortcut(const SDL_KeyboardEvent& key) {
  const SDL_Keycode letter = latin_letter(key.keysym);
  if (letter == SDLK_ESCAPE && !gui_.is_typing()) {
    panel_.go_back();
  }
  if ((key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) {
    return false;
  }
  std::optional<FileCommand> command;
  if (letter == SDLK_s) {
    command = (key.keysym.mod & KMOD_SHIFT) != 0 ? FileCommand::save_as : FileCommand::save;
  } else if (letter == SDLK_o) {
    command = FileCommand::open;
  } else if (letter == SDLK_c && !gui_.is_typing()) {
    command = FileCommand::copy;
  }
  if (command && key.repeat == 0) {
    shortcut_ = command;
  }
  return command.has_value();
}

void App::handle_actions() {
  if (shortcut_ && !gui_.is_behind_typing()) {
    panel_.request(*std::exchange(shortcut_, std::nullopt));
  }
  if (devices_.take_press(Action::fullscreen)) {
    window_.toggle_fullscreen();
  }
  if (devices_.take_press(Action::panel)) {
    panel_.toggle();
  }
  if (devices_.take_press(Action::tune)) {
    panel_.give_pad(!panel_.has_pad());
  }
}

// Each kind of file is read whole before anything is replaced, so a bad one changes nothing.
void App::open_file(const fs::path& path) {
  notices_.attempt([&] {
    Warnings warnings;
    std::string text = read_text(path, kMostRoomBytes);
    if (is_json(path, text)) {
      open_json(path, std::move(text), warnings);
    } else {
      play_ = Play(parse_text_room(text, path.string()), document_.values());
    }
    notices_.add(Tone::done, "Opened " + full_path(path).string());
    notices_.warn(warnings);
  });
}

void App::open_json(const fs::path& path, std::string text, Warnings& warnings) {
  require_within(path, text, kMostJsonBytes);
  if (is_bindings(text, path.string())) {
    devices_.rebind(bindings_from(path, text, shipped_bindings_, warnings));
  } else {
    document_.open(open_tuning_text(path, std::move(text), warnings));
  }
}

void App::draw(double now) {
  gui_.begin_frame();
  const Theme& theme = gui_.theme();
  SDL_Point view_size = output_size(window_.renderer());
  view_size.x -= static_cast<int>(panel_.width(theme) * gui_.pixels_per_point());
  view_size.x = std::max(view_size.x, 1);
  if (const auto chosen = panel_.draw(theme, play_.world(), devices_.take_menu_buttons(), now)) {
    open_file(*chosen);
  }
  devices_.lend_menu_buttons(panel_.has_pad());

  const Shot shot = play_.shot(clock_.blend(), view_size);
  Hud hud(theme, shot, gui_.pixels_per_point());
  hud.draw_nearest_sign(play_.level().signs);
  hud.draw_hints(control_hints(devices_, panel_.has_pad()));
  hud.draw_finish(play_.world());
  hud.draw_notices(notices_);

  scene_.draw(play_, shot);
  gui_.end_frame();
  SDL_RenderPresent(window_.renderer());
}

}  // namespace hangtime
