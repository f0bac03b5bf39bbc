#include "app/app.hpp"

#include <utility>

#include "base/preferences.hpp"
#include "formats/link.hpp"
#include "platform/pad_mappings.hpp"
#include "platform/system.hpp"

namespace hangtime {
namespace {

// Without threads, no slice of a search begins after this share of the frame. The rest is for that
// slice to end, and for the browser's own work.
constexpr double kJobsEndAt = 0.5;

}  // namespace

App::App(Startup startup)
    : pad_mappings_(preference_path(startup.setup.preferences, kPadMappingsFile)),
      window_(startup.software),
      scene_(window_.renderer(), startup.setup.resources.shipped),
      speaker_(startup.setup.resources.shipped, startup.setup.warnings),
      bindings_(startup.setup.preferences, std::move(startup.shipped_bindings), startup.bindings,
                startup.setup.warnings),
      devices_(bindings_.bindings()),
      host_(devices_, speaker_, bindings_.shipped()),
      workbench_(std::move(startup.setup), host_),
      screen_(window_, workbench_.state(), workbench_.commands(), devices_, bindings_.shipped(),
              [this](std::string_view name) {
                const fs::path path = workbench_.state().resources.shipped.sprite(name);
                return sheet_of(window_.renderer(), *load_image(path), path).texture;
              }) {
  const ShippedFiles& shipped = workbench_.state().resources.shipped;
  SDL_SetWindowIcon(window_.handle(), load_image(shipped.sprite("icon")).get());
  Warnings warnings;
  load_pad_mappings(pad_mappings_, warnings);
  warn(std::move(warnings));
}

void App::frame(double now, double display_hz) {
  const double began = seconds_now();
  // This is read first, so that a tick gets all the events that its script sent before it.
  const std::optional<int> paced_ticks = tick_file_.advance();
  take_events(now);
  update(now, paced_ticks ? *paced_ticks : clock_.advance(now, display_hz));
  draw(now);
  host_.run_jobs_until(began + kJobsEndAt / display_hz);
}

void App::save() {
  screen_.update_devices(devices_, seconds_now());
  save_bindings_changes();
  workbench_.close();
}

void App::take_events(double now) {
  screen_.update_devices(devices_, now);
  const bool page_may_change = workbench_.commands().has_file_command();
  // Events stay in SDL's queue while a page that takes the keyboard may be about to open or close.
  for (SDL_Event event;
       !page_may_change && !screen_.has_pending_shortcut() && SDL_PollEvent(&event) != 0;) {
    handle(event);
  }
  if (!dropped_.empty()) {
    issue(command::OpenFiles{std::exchange(dropped_, {})});
  }
  screen_.take_presses(devices_);
}

void App::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) {
    quit_ = true;
  } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const Owned<char> dropped(event.drop.file);
    if (event.type == SDL_DROPFILE) {
      dropped_.emplace_back(dropped.get());
    } else if (holds_link(dropped.get())) {
      issue(command::OpenText{dropped.get()});
    }
  } else if (!screen_.handle(event, devices_)) {
    devices_.handle(event);
  }
  if (event.type == SDL_JOYDEVICEADDED) {
    if (auto advice = advice_on_mapping(event.jdevice.which, pad_mappings_)) {
      warn({std::move(*advice)});
    }
  }
}

void App::update(double now, int ticks) {
  const bool is_adjusting = screen_.widgets().is_adjusting();
  if (!is_adjusting) {
    save_bindings_changes();
  }
  workbench_.update({.now = now,
                     .ticks = ticks,
                     .scrub = (devices_.is_held(Action::step_forward) ? 1 : 0) -
                              (devices_.is_held(Action::step_back) ? 1 : 0),
                     .is_adjusting = is_adjusting});
  devices_.follow_moves(workbench_.state().document.values());
  devices_.let_last_direction_win(workbench_.state().settings.last_direction_wins);
  const bool fullscreen = workbench_.state().settings.fullscreen;
  if (std::exchange(fullscreen_, fullscreen) != fullscreen) {
    set_fullscreen(window_.handle(), fullscreen);
  }
}

void App::draw(double now) {
  const Snapshot snapshot = screen_.lay_out(now, tick_file_.ticks_made() ? 1 : clock_.blend());
  Warnings warnings;
  scene_.draw(workbench_.state().shown_play(), *workbench_.state().characters.played(), snapshot,
              warnings);
  warn(std::move(warnings));
  screen_.render();
  SDL_RenderPresent(window_.renderer());
  control_map_.update(screen_.widgets().controls, tick_file_.ticks_made());
}

void App::save_bindings_changes() {
  Warnings warnings;
  bindings_.save_changes(devices_.bindings(), warnings);
  warn(std::move(warnings));
}

void App::warn(Warnings warnings) {
  if (!warnings.empty()) {
    issue(command::Warn{std::move(warnings)});
  }
}

}  // namespace hangtime
