#include "workbench/workbench.hpp"

#include <algorithm>
#include <utility>

#include "base/preferences.hpp"
#include "workbench/apply.hpp"
#include "workbench/sketching.hpp"

namespace hangtime {
namespace {

constexpr double kKeepEvery = 0.5;  // seconds: the most editing that a crash can lose
constexpr double kPollEvery = 0.2;  // seconds: how long a changed file must stay the same
// A held step key starts to repeat after the first number of ticks, and speeds up after the second.
constexpr int kScrubDelayTicks = 20;
constexpr int kFastScrubTicks = 120;
constexpr int kTourOfferSteps = 30 * kStepsPerSecond;  // of play, after which the offer goes

WorkbenchState first_state(WorkbenchSetup& setup, const Settings& settings, Host& host) {
  const Resources& resources = setup.resources;
  Records records(preference_path(setup.preferences, "records.json"), setup.warnings);
  return {
      .resources = resources,
      .catalogue = catalogue_of(resources.levels, setup.warnings),
      .settings = settings,
      .document = Document(resources.presets, resources.guard,
                           preference_path(setup.preferences, "unexported"),
                           std::move(setup.opened), setup.values),
      .session = Session(Course(std::move(setup.level), setup.values, std::move(records))),
      .routes = RouteCheck([&host] { return host.make_job_runner(); }),
      .characters = Characters(resources.shipped, setup.preferences, setup.warnings),
      .is_in_browser = host.browser() != nullptr,
      .sketch_pad = {.drafts = Drafts(preference_path(setup.preferences, "unexported"), ".txt")}};
}

}  // namespace

Workbench::Workbench(WorkbenchSetup setup, Host& host)
    : host_(host),
      settings_store_(setup.preferences, setup.warnings),
      session_store_(setup.preferences, setup.warnings),
      state_(first_state(setup, settings_store_.settings(), host)) {
  resume(setup);
  state_.offers_tour = setup.may_offer_tour && state_.settings.offers_tour;
  if (setup.replay) {
    state_.session.watch(std::move(*setup.replay), state_.level());
  }
  follow_level_with_sketch(state_);
  state_.notices.warn(setup.warnings);
  state_.shown = state_.tuning_to_show();
}

// The settings have the last built-in level, which serves if the session's can't be opened.
void Workbench::resume(const WorkbenchSetup& setup) {
  const std::optional<SavedSession>& last_run = session_store_.last_run();
  state_.recent = last_run ? last_run->recent : RecentFiles{};
  if (last_run && setup.resumes_tuning) {
    resume_tuning(state_, *last_run);
  }
  if (setup.resumes_level && !state_.settings.level.empty()) {
    commands_.issue(command::OpenBuiltInLevel{state_.settings.level});
    apply_commands();
  }
  if (last_run && setup.resumes_level && last_run->open.level.empty()) {
    resume_level(state_, *last_run);
  }
  note_recent_files(state_);
}

void Workbench::update(const FrameInfo& frame) {
  apply_commands();
  if (!frame.is_adjusting) {
    state_.document.commit();
  }
  if (state_.sketch_pad.is_on) {
    host_.take_input();  // presses made while sketching are not meant for the step after it
  }
  for (int tick = 0; tick < frame.ticks && !state_.sketch_pad.is_on; ++tick) {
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
  cancel_stroke(state_);
  save_preferences();
  Warnings failure;
  warn_on_error(failure, [&] { keep_sketch_draft(state_.sketch_pad); });
  state_.document.keep_draft();
  if (!failure.empty()) {
    throw UserError(failure.front());
  }
}

void Workbench::apply_commands() {
  for (const Command& command : commands_.take()) {
    state_.notices.attempt([&] {
      std::visit([&](const auto& kind) { apply_command(state_, host_, kind); }, command);
    });
    follow_level_with_sketch(state_);
    if (std::holds_alternative<command::FileCommand>(command)) {
      note_recent_files(state_);
    }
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
  if (state_.tour) {
    state_.tour->watch(state_.session.play());
  }
  host_.play(state_.session.play().juice().cues(), settings.muted ? 0 : settings.volume);
}

void Workbench::sync_with_disk(const FrameInfo& frame) {
  if (!frame.is_adjusting && frame.now >= next_poll_at_) {
    next_poll_at_ = frame.now + kPollEvery;
    live_reload_.poll(state_.characters, state_.notices);
    live_reload_.poll(state_.document, state_.session, state_.notices);
    follow_level_with_sketch(state_);
    state_.document.commit();
  }
  // The session holds the room in play, which must not be one with half a stroke.
  if (frame.now >= next_keep_at_ && !state_.sketch_pad.is_in_stroke()) {
    next_keep_at_ = frame.now + kKeepEvery;
    state_.notices.attempt([&] { state_.document.keep_draft_if_edited(); });
    state_.notices.attempt([&] { keep_sketch_draft(state_.sketch_pad); });
    state_.document.look_for_drafts();
    state_.sketch_pad.drafts.look_again();
    save_preferences();
  }
}

void Workbench::save_preferences() {
  const SavedSession session = session_of(state_);
  if (!session.open.level.empty()) {
    state_.settings.level = session.open.level;
  }
  Warnings warnings;
  settings_store_.save_changes(state_.settings, warnings);
  state_.characters.save_changes(warnings);
  session_store_.save_changes(session, host_.browser(), warnings);
  state_.notices.warn(warnings);
}

// Recomputes everything that is derived from the rest of the state, so that drawing only has to
// read it.
void Workbench::update_views() {
  state_.shown = state_.tuning_to_show();
  const Tuning& tuning = state_.shown.values;
  state_.previews.update(state_.session, tuning, state_.shown.other_values(), state_.settings);
  const Tuning* other = state_.document.other_values();
  if (const World& world = state_.session.play().world();
      state_.offers_tour && (world.run_steps > kTourOfferSteps || world.finished)) {
    state_.offers_tour = state_.settings.offers_tour = false;
  }
  if (!state_.settings.show_route) {
    state_.routes.stop();
  } else if (!state_.sketch_pad.is_in_stroke()) {
    state_.notices.attempt([&] { state_.routes.update(state_.session.course(), tuning, other); });
  }
  // The ghost's route is valid only for the tuning, level and target that it was found with.
  const std::uint64_t question_number = state_.routes.question_number();
  if (std::exchange(ghost_question_number_, question_number) != question_number) {
    state_.route_ghost.reset();
  }
  refresh_engine_dialog(state_);
}

}  // namespace hangtime
