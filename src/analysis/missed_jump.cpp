#include "analysis/missed_jump.hpp"

namespace hangtime {
namespace {

bool would_jump(const History& history, std::size_t index, const Room& room) {
  Input input = history[index].input;
  input.held.set(Button::jump);
  input.pressed.set(Button::jump);
  return step(history[index - 1].world, room, history[index].params->physics, input)
      .events.has(Event::jump);
}

// Whether the step used up a press or respawned the body. A press on one side of such a step is
// unrelated to a chance to jump on the other.
bool separates_presses(const World& world) {
  return world.events.has(Event::jump) || world.events.has(Event::drop) || has_respawned(world);
}

// One key may be both up and jump. At a ladder, a ledge or a grabbed wall it means up.
bool is_for_climbing(const History& history, std::size_t index) {
  const World& before = history[index - 1].world;
  return before.contacts.ladder || before.motor.clinging() || history[index].world.motor.clinging();
}

std::optional<int> frames_late(const History& history, std::size_t press, const Room& room) {
  for (std::size_t at = press - 1; at > 0 && press - at <= kMostMissedFrames; --at) {
    if (separates_presses(history[at].world)) {
      break;
    }
    if (would_jump(history, at, room)) {
      return static_cast<int>(press - at);
    }
  }
  return std::nullopt;
}

// `expiry` is the last step on which the press was still buffered.
std::optional<int> frames_early(const History& history, std::size_t expiry, const Room& room) {
  for (std::size_t at = expiry + 1; at < history.size() && at - expiry <= kMostMissedFrames; ++at) {
    if (history[at].input.pressed.has(Button::jump) || has_respawned(history[at].world)) {
      break;
    }
    if (would_jump(history, at, room)) {
      return static_cast<int>(at - expiry);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> missed_by(const History& history, std::size_t index, const Room& room) {
  const Input& input = history[index].input;
  if (index == 0 || !input.pressed.has(Button::jump) || input.pressed.has(Button::respawn) ||
      (input.pressed.has(Button::up) && is_for_climbing(history, index))) {
    return std::nullopt;
  }
  const std::size_t expiry =
      index + static_cast<std::size_t>(history[index].params->physics.buffer_frames);
  for (std::size_t at = index; at <= expiry; ++at) {
    if (at < history.size() && has_respawned(history[at].world)) {
      return frames_late(history, index, room);
    }
    if (at == history.size() || separates_presses(history[at].world) ||
        (input.pressed.has(Button::up) && history[at].world.events.has(Event::dash))) {
      return std::nullopt;
    }
  }
  const auto late = frames_late(history, index, room);
  const auto early = frames_early(history, expiry, room);
  return early && (!late || *early < *late) ? std::optional(-*early) : late;
}

}  // namespace hangtime
