#include "app/app.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "game/control_hints.hpp"
#include "io/bindings_file.hpp"
#include "io/limits.hpp"
#include "io/text.hpp"
#include "io/text_room.hpp"
#include "ui/run_hud.hpp"

namespace hangtime {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr double kKeepEvery = 0.5;  // seconds: the most editing that a crash can lose

double seconds_now() {
  return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// On a layout without Latin letters, the one in the same place on a US keyboard.
SDL_Keycode latin_letter(const SDL_Keysym& key) {
  const bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return letter_key && key.sym > SDLK_DELETE ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

// By name where that says, else by whether the text opens as JSON does. A brace alone is not
// enough: in a room it is a spike.
bool is_json(const fs::path& path, std::string_view text) {
  text = trim(text);
  const std::string_view inside = text.starts_with('{') ? trim(text.substr(1)) : "";
  return folded(path.extension().string()) == ".json" || inside.starts_with('"') ||
         inside.starts_with("//") || inside.starts_with("/*");
}

}  // namespace

App::App(Startup startup)
    : shipped_(std::move(startup.shipped)),
      window_(startup.software),
      scene_(window_.renderer(), shipped_),
      gui_(window_, shipped_.font()),
      speaker_(shipped_, startup.warnings),
      user_files_(startup.preferences, std::move(startup.shipped_bindings), startup.bindings,
                  startup.warnings),
      settings_(user_files_.settings()),
      devices_(user_files_.bindings()),
      document_(shipped_, user_files_.path_of("unexported"), std::move(startup.opened),
                startup.values),
      course_(std::move(startup.level), startup.values,
              Records(user_files_.path_of("records.json"), startup.warnings)),
      workspace_{shipped_, user_files_.shipped_bindings(), document_, course_, devices_, settings_,
                 notices_},
      panel_(workspace_) {
  SDL_SetWindowIcon(window_.handle(), load_image(shipped_.sprite("icon")).get());
  if (startup.resumes && !settings_.level.empty()) {
    workspace_.open_built_in_level(settings_.level);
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
  keep_user_files();
  document_.keep_draft();
}

void App::frame(double now) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    handle(event);
  }
  handle_actions();
  const int steps = clock_.advance(now, window_.display_hz());
  for (int done = 0; done < steps; ++done) {
    step();
  }
  notices_.age(1.0 * steps / kStepsPerSecond);
  draw(now);
  if (now >= next_keep_at_) {
    next_keep_at_ = now + kKeepEvery;
    notices_.attempt([&] { document_.keep_draft_if_edited(); });
    keep_user_files();
  }
}

void App::step() {
  Warnings warnings;
  course_.step(document_.values(), devices_.take_input(), warnings);
  notices_.warn(warnings);
  const Cues& cues = play().juice().cues();
  for (const SoundCue& cue : cues.sounds) {
    speaker_.play(cue, settings_.muted ? 0 : settings_.volume);
  }
  devices_.rumble(cues.rumble);
}

void App::keep_user_files() {
  if (const std::string& name = play().level().info.name; !name.empty()) {
    settings_.level = name;
  }
  Warnings warnings;
  user_files_.keep(settings_, devices_.bindings(), warnings);
  notices_.warn(warnings);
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
    settings_.fullscreen = !settings_.fullscreen;
  }
  if (std::exchange(fullscreen_, settings_.fullscreen) != settings_.fullscreen) {
    window_.set_fullscreen(fullscreen_);
  }
  if (devices_.take_press(Action::mute)) {
    settings_.muted = !settings_.muted;
    notices_.add(Tone::done, settings_.muted ? "Muted." : "Sound is on.");
  }
  if (devices_.take_press(Action::juice)) {
    bool& juice = document_.values().juice;
    juice = !juice;
    notices_.add(Tone::done, juice ? "Juice is on." : "Juice is off. The movement is the same.");
  }
  if (devices_.take_press(Action::panel)) {
    panel_.toggle();
  }
  if (devices_.take_press(Action::tune)) {
    panel_.give_pad(!panel_.has_pad());
  }
  handle_level_actions();
}

void App::handle_level_actions() {
  if (devices_.take_press(Action::restart)) {
    course_.restart(document_.values());
  }
  if (devices_.take_press(Action::preset) && shows_offer(workspace_)) {
    workspace_.restart_with_offered_preset();
  }
  if (devices_.take_press(Action::next) && course_.finish()) {
    workspace_.open_next_level();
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
      course_.open(text_room_from(path, text), document_.values());
    }
    notices_.add(Tone::done, "Opened " + full_path(path).string());
    notices_.warn(warnings);
  });
}

void App::open_json(const fs::path& path, std::string text, Warnings& warnings) {
  require_within(path, text, kMostJsonBytes);
  if (is_bindings(text, path.string())) {
    devices_.rebind(bindings_from(path, text, user_files_.shipped_bindings(), warnings));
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
  if (const auto chosen = panel_.draw(theme, now)) {
    open_file(*chosen);
  }
  devices_.lend_menu_buttons(panel_.has_pad());

  const Shot shot = play().shot(clock_.blend(), view_size);
  draw_hud(shot);
  scene_.draw(play(), shot);
  gui_.end_frame();
  SDL_RenderPresent(window_.renderer());
}

void App::draw_hud(const Shot& shot) {
  const Level& level = play().level();
  Hud hud(gui_.theme(), shot, gui_.pixels_per_point());
  hud.draw_rulers(level.rulers, level.room.tile_size);
  hud.draw_nearest_sign(level.signs);
  if (const auto& save = play().aids().save(); save && settings_.show_aids) {
    hud.draw_save(*save);
  }
  hud.draw_hints(control_hints(devices_, panel_.has_pad(), document_.values(), level.room));
  draw_run(hud, workspace_);
  hud.draw_notices(notices_);
}

}  // namespace hangtime
