#include "app/app.hpp"

#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

#include "game/control_hints.hpp"
#include "game/pad_mappings.hpp"
#include "ui/overlays/overlays.hpp"
#include "ui/overlays/route_overlay.hpp"
#include "ui/overlays/run_hud.hpp"

namespace hangtime {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr double kKeepEvery = 0.5;  // seconds: the most editing that a crash can lose
constexpr double kPollEvery = 0.2;  // seconds: how long a changed file must stay the same

double seconds_now() {
  return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// SDL turns SIGTERM into an orderly quit, and the closing of the game's terminal should be one too.
void quit_on_hang_up() {
  const auto as_terminate = [](int /*signal*/) { static_cast<void>(std::raise(SIGTERM)); };
  if (std::signal(SIGHUP, as_terminate) == SIG_IGN) {
    static_cast<void>(std::signal(SIGHUP, SIG_IGN));  // as under nohup
  }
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
      session_(Course(std::move(startup.level), startup.values,
                      Records(user_files_.path_of("records.json"), startup.warnings))),
      workspace_{shipped_,     user_files_.shipped_bindings(),
                 document_,    session_,
                 previews_,    routes_,
                 route_ghost_, devices_,
                 settings_,    notices_},
      panel_(workspace_, widgets_),
      timeline_(workspace_, widgets_),
      route_strip_(workspace_, widgets_, window_.renderer()),
      controls_(workspace_, panel_, gui_),
      live_reload_(workspace_) {
  SDL_SetWindowIcon(window_.handle(), load_image(shipped_.sprite("icon")).get());
  load_pad_mappings(user_files_.path_of(kPadMappingsFile), startup.warnings);
  if (startup.resumes && !settings_.level.empty()) {
    workspace_.open_built_in_level(settings_.level);
  }
  if (startup.replay) {
    session_.watch(std::move(*startup.replay), play().level());
  }
  notices_.warn(startup.warnings);
}

void App::run() {
  quit_on_hang_up();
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
  for (SDL_Event event; !controls_.has_pending_shortcut() && SDL_PollEvent(&event) != 0;) {
    handle(event);
  }
  controls_.handle_actions();
  if (std::exchange(fullscreen_, settings_.fullscreen) != settings_.fullscreen) {
    window_.set_fullscreen(fullscreen_);
  }
  const int ticks = clock_.advance(now, window_.display_hz());
  for (int done = 0; done < ticks; ++done) {
    controls_.tick();
    if (session_.tick()) {
      step();
    }
  }
  notices_.age(1.0 * ticks / kStepsPerSecond);
  draw(now);
  if (!widgets_.is_adjusting()) {
    document_.settle();
    if (now >= next_poll_at_) {
      next_poll_at_ = now + kPollEvery;
      live_reload_.poll();
    }
  }
  if (now >= next_keep_at_) {
    next_keep_at_ = now + kKeepEvery;
    notices_.attempt([&] { document_.keep_draft_if_edited(); });
    document_.look_for_drafts();
    keep_user_files();
  }
}

void App::step() {
  Warnings warnings;
  const Input input = devices_.take_input();
  if (route_ghost_ && !route_ghost_->step(input)) {
    route_ghost_.reset();
  }
  session_.step(document_.values(), input,
                settings_.show_ghost ? document_.other_values() : nullptr, warnings);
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
      workspace_.open_file(dropped.get());
    }
  } else if ((event.type != SDL_KEYDOWN || !controls_.handle_shortcut(event.key)) &&
             !gui_.handle(event)) {
    devices_.handle(event);
  }
  if (event.type == SDL_JOYDEVICEADDED) {
    if (auto advice =
            advice_on_mapping(event.jdevice.which, user_files_.path_of(kPadMappingsFile))) {
      notices_.add(Tone::warning, std::move(*advice));
    }
  }
  if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_JOYDEVICEREMOVED) {
    panel_.give_pad(false);
  }
}

// The ghost lasts as long as its route is the one for these numbers and this level.
void App::check_routes() {
  if (settings_.show_route) {
    notices_.attempt(
        [&] { routes_.update(course(), document_.values(), document_.other_values()); });
  } else {
    routes_.stop();
  }
  if (std::exchange(ghosts_question_, routes_.question_number()) != routes_.question_number()) {
    route_ghost_.reset();
  }
}

const Play& App::shown_play() const {
  return route_ghost_ && route_ghost_->is_followed() ? route_ghost_->play() : play();
}

Shot App::take_shot(SDL_Point view_size, int covered) {
  const double blend = session_.blend(clock_.blend());
  const bool shows_player = &shown_play() == &play();
  Shot shot =
      shown_play().shot(shows_player ? blend : route_ghost_->blend(blend), view_size, covered);
  shot.shows_player = shows_player;
  if (route_ghost_) {
    shot.route_ghost = route_ghost_->ghost(blend);
  }
  shot.view = panel_.map_page().view_for(route_strip_.view_for(shot.view), gui_.pixels_per_point());
  return shot;
}

void App::draw(double now) {
  gui_.begin_frame(now);
  widgets_.theme = gui_.theme();
  widgets_.pad.begin_frame(devices_.take_menu_buttons(), now);
  const float scale = gui_.pixels_per_point();
  const float panel_width = panel_.width();
  SDL_Point view_size = output_size(window_.renderer());
  view_size.x = std::max(view_size.x - static_cast<int>(panel_width * scale), 1);
  panel_.draw(now);
  devices_.lend_menu_buttons(panel_.has_pad());

  previews_.update(play(), session_.is_paused(), document_.values(), settings_);
  check_routes();
  const float room_width = ImGui::GetIO().DisplaySize.x - panel_width;
  const float timeline_height = timeline_.slide(now);
  if (!panel_.covers_room() && settings_.show_route) {
    route_strip_.draw(room_width, timeline_height, scale);
  }
  if (!panel_.covers_room() && timeline_.draw(room_width)) {
    panel_.request(FileCommand::save_replay);
  }
  const Shot shot =
      take_shot(view_size,
                static_cast<int>((timeline_height + route_strip_.height(timeline_height)) * scale));
  Warnings warnings;
  scene_.draw(shown_play(), shot, warnings);
  notices_.warn(warnings);
  draw_hud(shot);
  gui_.end_frame(panel_.asks_for_text());
  SDL_RenderPresent(window_.renderer());
}

void App::draw_hud(const Shot& shot) {
  Hud hud(gui_.theme(), shot, gui_.pixels_per_point());
  const bool was_placing = panel_.map_page().prompt().has_value();
  panel_.map_page().draw_in_view(hud);
  if (const auto prompt = panel_.map_page().prompt()) {
    hud.stack_card(*prompt);
    return hud.draw_notices(notices_);
  }
  const Level& level = play().level();
  hud.draw_rulers(level.rulers, level.room.tile_size);
  draw_route_overlay(hud, workspace_, shown_play());
  if (!shot.shows_player) {
    hud.draw_hints(ghost_hints(devices_));
    return hud.draw_notices(notices_);
  }
  draw_overlays(hud, workspace_);
  if (!session_.is_paused()) {
    hud.draw_nearest_sign(level.signs);
  }
  apex_handle_.draw(hud, workspace_);
  if (!apex_handle_.is_held() && !was_placing) {
    route_strip_.take_click(hud);
  }
  if (const auto& save = play().aids().save(); save && settings_.show_aids) {
    hud.draw_save(*save);
  }
  hud.draw_hints(session_.is_paused() && !panel_.has_pad()
                     ? paused_hints(devices_)
                     : control_hints(devices_, panel_.has_pad(), document_.values(), level.room));
  draw_run(hud, workspace_);
  hud.draw_notices(notices_);
}

}  // namespace hangtime
