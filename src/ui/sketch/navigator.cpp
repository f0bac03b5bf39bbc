#include "ui/sketch/navigator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr double kZoomStep = 1.25;
constexpr double kPointsANotch = 48;
constexpr float kKeyPanSpeed = 700;     // points a second
constexpr double kLeastFingerGap = 10;  // points; closer fingers would zoom wildly
constexpr double kFitMargin = 40;  // points round a whole room, which leaves space for the hints

bool is_within_room(ImVec2 point, ImVec2 room_size) {
  return point.x >= 0 && point.y >= 0 && point.x < room_size.x && point.y < room_size.y;
}

}  // namespace

bool is_pointing_at_room(ImVec2 room_size) {
  return !ImGui::GetIO().WantCaptureMouse && is_within_room(ImGui::GetIO().MousePos, room_size);
}

// A trackpad scrolls as a wheel does, so scrolling pans and zooming takes Ctrl.
void Navigator::handle(const SDL_Event& event) {
  if (event.type == SDL_MULTIGESTURE && event.mgesture.touchId == SDL_MOUSE_TOUCHID) {
    pointer_zoom_ += event.mgesture.dDist;
  } else if (event.type == SDL_MOUSEWHEEL) {
    const Vec2 notches{-event.wheel.preciseX, event.wheel.preciseY};
    if ((SDL_GetModState() & (KMOD_CTRL | KMOD_GUI)) != 0) {
      pointer_zoom_ += notches.y;
    } else {
      const bool sideways = (SDL_GetModState() & KMOD_SHIFT) != 0 && notches.x == 0;
      scroll_ = scroll_ + (sideways ? Vec2{notches.y, 0} : notches);
    }
  }
}

void Navigator::handle_finger(const SDL_TouchFingerEvent& finger, ImVec2 at) {
  const Vec2 place{at.x, at.y};
  if (finger.type == SDL_FINGERDOWN && is_within_room(at, size_) && !is_over_a_window(at)) {
    fingers_[finger.fingerId] = place;
  } else if (finger.type == SDL_FINGERUP) {
    fingers_.erase(finger.fingerId);
  } else if (fingers_.contains(finger.fingerId)) {
    const Vec2 before = std::exchange(fingers_[finger.fingerId], place);
    if (fingers_.size() == 2) {
      const bool is_first = fingers_.begin()->first == finger.fingerId;
      const Vec2 other = is_first ? fingers_.rbegin()->second : fingers_.begin()->second;
      const auto gap_from = [&](Vec2 from) {
        return std::max(std::hypot(from.x - other.x, from.y - other.y), kLeastFingerGap);
      };
      pan_ = pan_ + (place - before) * 0.5;
      pinch_ *= gap_from(place) / gap_from(before);
      pinch_centre_ = blended(place, other, 0.5);
    }
  }
  is_pinching_ = is_pinching_ || fingers_.size() > 1;
}

void Navigator::pan_with_keys(const Devices& devices) {
  const auto held = [&](Button button) { return devices.is_held(action_of(button)) ? 1.0F : 0.0F; };
  const float step = kKeyPanSpeed * std::min(ImGui::GetIO().DeltaTime, 0.1F);
  pan({step * (held(Button::left) - held(Button::right)),
       step * (held(Button::up) - held(Button::down))});
}

void Navigator::shift(Vec2 room_pixels) {
  if (camera_) {
    camera_->shift(room_pixels);
  }
}

View Navigator::view(const View& usual, const Room& room, float pixels_per_point, float covered) {
  FreeCamera& camera = camera_ ? *camera_ : camera_.emplace(usual, room.tile_size);
  const double scale = pixels_per_point;
  const Box whole{0, 0, 1.0 * usual.size.x, 1.0 * usual.size.y};
  size_ = {static_cast<float>(whole.right / scale), static_cast<float>(whole.bottom / scale)};
  const auto zoom_by = [&](double factor, Vec2 pixel) {
    if (factor != 1) {
      camera.zoom_by(factor, pixel);
    }
  };
  const ImGuiIO& io = ImGui::GetIO();
  if (is_pointing_at_room(size_)) {
    pan_ = pan_ + scroll_ * kPointsANotch;
    zoom_by(std::pow(kZoomStep, pointer_zoom_), Vec2{io.MousePos.x, io.MousePos.y} * scale);
  }
  scroll_ = {};
  pointer_zoom_ = 0;
  camera.pan(std::exchange(pan_, {}) * scale);
  zoom_by(std::exchange(pinch_, 1), pinch_centre_ * scale);
  zoom_by(std::pow(kZoomStep, std::exchange(middle_zoom_, 0)), centre_of(whole));
  if (std::exchange(fits_, false)) {
    camera.fit(room.bounds,
               grown({0, covered * scale, whole.right, whole.bottom}, -kFitMargin * scale));
  }
  camera.keep_near(room.bounds, usual.size);
  // The first finger's press has to be over too, or its release would end a stroke.
  is_pinching_ = is_pinching_ && (!fingers_.empty() || io.MouseDown[0] || io.MouseReleased[0]);
  return camera.view(usual.size);
}

}  // namespace hangtime
