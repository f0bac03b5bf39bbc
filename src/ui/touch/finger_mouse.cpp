#include "ui/touch/finger_mouse.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr float kTapSlop = 8;  // points that a finger may wander and still tap
constexpr float kFarAway = -10'000;

}  // namespace

void FingerMouse::handle(const SDL_TouchFingerEvent& finger, ImVec2 at) {
  if (finger.type == SDL_FINGERDOWN && gesture_ == Gesture::none) {
    gesture_ = Gesture::undecided;
    finger_ = finger.fingerId;
    start_ = last_ = at;
    send_motion(at);
  } else if (gesture_ != Gesture::none && finger.fingerId == finger_) {
    finger.type == SDL_FINGERUP ? lift() : move(at);
  }
}

void FingerMouse::move(ImVec2 at) {
  const ImVec2 moved{std::abs(at.x - start_.x), std::abs(at.y - start_.y)};
  if (gesture_ == Gesture::undecided && std::max(moved.x, moved.y) > kTapSlop) {
    const bool scrolls = moved.y > moved.x && is_over_a_window(start_);
    gesture_ = scrolls ? Gesture::scrolling : Gesture::dragging;
    scrolls ? send_motion({kFarAway, kFarAway}) : send_button(SDL_MOUSEBUTTONDOWN, start_);
  }
  if (gesture_ == Gesture::scrolling) {
    scroll_window_at(start_, std::exchange(last_, at).y - at.y);
  } else if (gesture_ == Gesture::dragging) {
    send_motion(last_ = at);
  }
}

// The mouse then goes away, or the control under it would show its help.
void FingerMouse::lift() {
  const Gesture gesture = std::exchange(gesture_, Gesture::none);
  if (gesture == Gesture::undecided) {
    send_button(SDL_MOUSEBUTTONDOWN, start_);
  }
  if (gesture != Gesture::scrolling) {
    send_button(SDL_MOUSEBUTTONUP, last_);
  }
  send_motion({kFarAway, kFarAway});
}

void FingerMouse::cancel() {
  if (gesture_ != Gesture::none) {
    gesture_ = gesture_ == Gesture::undecided ? Gesture::scrolling : gesture_;
    lift();
  }
}

void FingerMouse::send_motion(ImVec2 at) {
  SDL_Event event{};
  event.motion.type = SDL_MOUSEMOTION;
  event.motion.windowID = window_id_;
  event.motion.x = static_cast<Sint32>(at.x);
  event.motion.y = static_cast<Sint32>(at.y);
  send_(event);
}

void FingerMouse::send_button(SDL_EventType type, ImVec2 at) {
  SDL_Event event{};
  event.button.type = type;
  event.button.windowID = window_id_;
  event.button.button = SDL_BUTTON_LEFT;
  event.button.x = static_cast<Sint32>(at.x);
  event.button.y = static_cast<Sint32>(at.y);
  send_(event);
}

}  // namespace hangtime
