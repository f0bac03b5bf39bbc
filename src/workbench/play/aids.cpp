#include "workbench/play/aids.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace hangtime {
namespace {

std::string frames_text(int count) {
  return fmt::format("{} frame{}", count, count == 1 ? "" : "s");
}

// Returns the label of the assist that took effect in this step, or an empty string.
std::string aid_in(const World& before, const World& world, const Physics& physics) {
  const Events events = world.events;
  // These three have no button for a hint to name, so they are explained as they happen.
  if (events.has(Event::slip)) {
    return "Too steep to stand on";
  }
  if (events.has(Event::crest)) {
    return "Crest launch";
  }
  if (events.has(Event::tired)) {
    return "Out of stamina";
  }
  if (events.has(Event::corner)) {
    return "Corner correction";
  }
  if (events.has(Event::step_up) && !before.contacts.grounded()) {
    return "Step-up";
  }
  if (events.has(Event::coyote)) {
    const int late = std::max(physics.coyote_frames - before.motor.coyote_left, 0) + 1;
    return "Coyote time: " + frames_text(late) + " late";
  }
  if (events.has(Event::buffer)) {
    const int early = std::max(physics.buffer_frames - before.motor.buffer_left, 0) + 1;
    return "Jump buffer: " + frames_text(early) + " early";
  }
  return events.has(Event::wall_jump) && before.contacts.wall_side == 0 ? "Wall grace time" : "";
}

}  // namespace

void Aids::step(const World& before, const World& world, const Room& room, const Physics& physics,
                const Input& input) {
  if (world.events.has(Event::die) || world.events.has(Event::respawn)) {
    *this = {};
    return;
  }
  if (assist_ && ++assist_->age >= Assist::kShownSteps) {
    assist_.reset();
  }
  if (world.events.has(Event::cut) && !uncut_) {
    uncut_ = before;
  }
  if (uncut_ && !uncut_->events.has(Event::die)) {
    Input still_held = input;
    still_held.held.set(Button::jump);
    uncut_ = hangtime::step(*uncut_, room, physics, still_held);
  }
  if (std::string text = aid_in(before, world, physics); !text.empty()) {
    assist_ = Assist{std::move(text), world.body.feet};
  }
  if (uncut_ && world.contacts.grounded()) {
    if (uncut_->events.has(Event::die)) {
      assist_ = Assist{"Variable jump: a full one would have died", world.body.feet};
    }
    uncut_.reset();
  }
}

}  // namespace hangtime
