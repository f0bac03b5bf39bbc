#include "workbench/workbench.hpp"

#include <algorithm>
#include <utility>

#include "base/preferences.hpp"
#include "workbench/apply.hpp"
#include "workbench/links.hpp"

namespace hangtime {
namespace {

constexpr double kKeepEvery = 0.5;  // seconds: the most editing that a crash can lose
constexpr double kPollEvery = 0.2;  // seconds: how long a changed file must stay the same
// A held step key starts to repeat after the first number of ticks, and speeds up after the second.
constexpr int kScrubDelayTicks = 20;
constexpr int kFastScrubTicks = 120;

WorkbenchState first_state(WorkbenchSetup& setup, const Settings& settings, Host& host) {
  const Resources& resources = setup.resources;
  Records records(preference_path(setup.preferences, "records.json"), setup.warnings);
  return {.resources = resources,
          .catalogue = catalogue_of(resources.levels, setup.warnings),
          .settings = settings,
          .document = Document(resources.presets, resources.guard,
                               preference_path(setup.preferences, "unexported"),
                               std::move(setup.opened), setup.values),
          .session = Session(Course(std::move(setup.level), setup.values, std::move(records))),
          .routes = RouteCheck([&host] { return host.make_job_runner(); }),
          .is_in_browser = host.browser() != nullptr};
}

}  // namespace

Workbench::Workbench(WorkbenchSetup setup, Host& host)
    : host_(host),
      settings_store_(setup.preferences, setup.warnings),
      state_(first_state(setup, settings_store_.settings(), host)) {
  if (setup.resumes && !state_.settings.level.empty()) {
    commands_.issue(command::OpenBuiltInLevel{state_.settings.level});
    apply_commands();
  }
  if (setup.replay) {
    state_.session.watch(std::move(*setup.replay), state_.level());
  }
  state_.notices.warn(setup.warnings);
}

void Workbench::update(const FrameInfo& frame) {
  apply_commands();
  if (!frame.is_adjusting) {
    state_.document.commit();
  }
  for (int tick = 0; tick < frame.ticks; ++tick) {
    scrub(frame.scrub);
    if (state_.session.tick()) {
      step();
    }
  }
  state_.notices.age(1.0 * frame.ticks / kStepsPerSecond);
  sync_with_disk(frame);
  update_views();
}

void Workbench::close() {
  apply_commands();
  save_settings_changes();
  keep_tab_state();
  state_.document.keep_draft();
}

void Workbench::apply_commands() {
  for (const Command& command : commands_.take()) {
    state_.notices.attempt([&] {
      std::visit([&](const auto& kind) { apply_command(state_, host_, kind); }, command);
    });
  }
}

// Scrubbing counts ticks, not frames, so that a held key scrubs at the same rate on any display.
void Workbench::scrub(int direction) {
  scrub_ticks_ = direction == 0 ? 0 : std::min(scrub_ticks_ + 1, kFastScrubTicks);
  if (scrub_ticks_ >= kScrubDelayTicks) {
    state_.session.move_by(direction * (scrub_ticks_ == kFastScrubTicks ? 4 : 1));
  }
}

void Workbench::step() {
  const Settings& settings = state_.settings;
  const Input input = host_.take_input();
  if (state_.route_ghost && !state_.route_ghost->step(input)) {
    state_.route_ghost.reset();
  }
  Warnings warnings;
  state_.session.step(state_.document.values(), input,
                      settings.show_ghost ? state_.document.other_values() : nullptr, warnings);
  state_.notices.warn(warnings);
  host_.play(state_.session.play().juice().cues(), settings.muted ? 0 : settings.volume);
}

void Workbench::sync_with_disk(const FrameInfo& frame) {
  if (!frame.is_adjusting && frame.now >= next_poll_at_) {
    next_poll_at_ = frame.now + kPollEvery;
    live_reload_.poll(state_.document, state_.session, state_.notices);
    state_.document.commit();
  }
  if (frame.now >= next_keep_at_) {
    next_keep_at_ = frame.now + kKeepEvery;
    state_.notices.attempt([&] { state_.document.keep_draft_if_edited(); });
    state_.document.look_for_drafts();
    save_settings_changes();
    keep_tab_state();
  }
}

void Workbench::keep_tab_state() {
  if (Browser* browser = host_.browser()) {
    if (Link now = tab_state(state_); now != kept_tab_state_) {
      browser->keep_for_reload(link_json(now));
      kept_tab_state_ = std::move(now);
    }
  }
}

void Workbench::save_settings_changes() {
  if (const std::string& name = state_.level().info.name; !name.empty()) {
    state_.settings.level = name;
  }
  Warnings warnings;
  settings_store_.save_changes(state_.settings, warnings);
  state_.notices.warn(warnings);
}

// Recomputes everything that is derived from the rest of the state, so that drawing only has to
// read it.
void Workbench::update_views() {
  const Tuning& tuning = state_.document.values();
  const Tuning* other = state_.document.other_values();
  state_.previews.update(state_.session.play(), state_.session.is_paused(), tuning, other,
                         state_.settings);
  if (state_.settings.show_route) {
    state_.notices.attempt([&] { state_.routes.update(state_.session.course(), tuning, other); });
  } else {
    state_.routes.stop();
  }
  // The ghost's route is valid only for the tuning, level and target that it was found with.
  const std::uint64_t question_number = state_.routes.question_number();
  if (std::exchange(ghost_question_number_, question_number) != question_number) {
    state_.route_ghost.reset();
  }
  refresh_engine_dialog(state_);
}

}  // namespace hangtime
