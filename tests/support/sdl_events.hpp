// Keys and pads for tests. The pad is SDL's virtual joystick, so its events are real ones.
#pragma once

#include <SDL.h>

#include <array>
#include <string>

#include "base/pixels.hpp"
#include "platform/bindings.hpp"
#include "support/scenes.hpp"

namespace hangtime {

// Call before SDL starts.
inline void use_no_display() {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);  // a dummy window has no focus
}

inline Bindings shipped_bindings() {
  Warnings warnings;
  return read_bindings(source_resources().shipped.bindings(), {}, warnings);
}

inline SDL_Event key_event(SDL_Scancode key, bool down, Uint16 modifiers = 0) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym = {key, SDL_GetKeyFromScancode(key), modifiers, 0};
  return event;
}

inline SDL_Event text_event(Uint32 window, std::string_view text) {
  SDL_Event event{};
  event.type = SDL_TEXTINPUT;
  event.text.windowID = window;
  text.copy(event.text.text, sizeof event.text.text - 1);
  return event;
}

// A press and its release. As with a real key, `text` is typed only while SDL's text input is on.
inline void push_key(Uint32 window, SDL_Scancode key, Uint16 modifiers = 0,
                     std::string_view text = {}) {
  for (const bool down : {true, false}) {
    SDL_Event event = key_event(key, down, modifiers);
    event.key.windowID = window;
    SDL_PushEvent(&event);
    if (down && !text.empty() && SDL_IsTextInputActive() == SDL_TRUE) {
      event = text_event(window, text);
      SDL_PushEvent(&event);
    }
  }
}

inline SDL_Event motion_event(Uint32 window, Vec2i place) {
  SDL_Event event{};
  event.motion = {SDL_MOUSEMOTION, 0, window, 0, 0, place.x, place.y, 0, 0};
  return event;
}

inline SDL_Event button_event(Uint32 window, Vec2i place, bool down,
                              Uint8 button = SDL_BUTTON_LEFT) {
  SDL_Event event{};
  event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
  event.button.button = button;
  event.button.x = place.x;
  event.button.y = place.y;
  event.button.windowID = window;
  return event;
}

// `at` is a share of the window's width and height.
inline SDL_Event finger_event(SDL_EventType type, SDL_FingerID finger, Vec2 at) {
  SDL_Event event{};
  event.tfinger.type = type;
  event.tfinger.fingerId = finger;
  event.tfinger.x = static_cast<float>(at.x);
  event.tfinger.y = static_cast<float>(at.y);
  return event;
}

// Whoever takes the event frees its path.
inline SDL_Event drop_event(const fs::path& path) {
  SDL_Event event{};
  event.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup(path.c_str());
  return event;
}

// What a virtual pad says that it is. SDL maps one of the default type by itself.
struct PadModel {
  SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
  Uint16 vendor = 0;  // USB ids, which need SDL 2.24
  Uint16 product = 0;
};

class VirtualPad {
 public:
  explicit VirtualPad(const PadModel& model = {}) : joystick_(SDL_JoystickOpen(attach(model))) {
    SDL_JoystickUpdate();  // SDL takes the first reading of an axis as its rest
  }

  ~VirtualPad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) {
        SDL_JoystickDetachVirtual(index);
      }
    }
    SDL_JoystickClose(joystick_);
  }

  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  void set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
    SDL_JoystickUpdate();
  }

  void tilt(SDL_GameControllerAxis axis, double share) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickUpdate();
  }

  [[nodiscard]] std::string guid() const {
    std::array<char, 33> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick_), text.data(), text.size());
    return text.data();
  }

  Uint16 strongest_rumble = 0;

 private:
  int attach(const PadModel& model) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
    SDL_VirtualJoystickDesc pad{};
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = static_cast<Uint16>(model.type);
    pad.vendor_id = model.vendor;
    pad.product_id = model.product;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    pad.userdata = &strongest_rumble;
    pad.Rumble = [](void* strongest, Uint16 low, Uint16 /*high*/) {
      *static_cast<Uint16*>(strongest) = std::max(*static_cast<Uint16*>(strongest), low);
      return 0;
    };
    return SDL_JoystickAttachVirtualEx(&pad);
#else
    return SDL_JoystickAttachVirtual(model.type, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX,
                                     0);
#endif
  }

  SDL_Joystick* joystick_;
};

}  // namespace hangtime
