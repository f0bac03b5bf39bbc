// Keys and pads for tests. The pad is SDL's virtual joystick, so its events are real ones.
#pragma once

#include <SDL.h>

#include "game/bindings.hpp"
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
  return read_bindings(shipped_in_source().bindings(), {}, warnings);
}

inline SDL_Event key_event(SDL_Scancode key, bool down, Uint16 modifiers = 0) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym = {key, SDL_GetKeyFromScancode(key), modifiers, 0};
  return event;
}

class VirtualPad {
 public:
  VirtualPad() : joystick_(SDL_JoystickOpen(attach())) {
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

  Uint16 strongest_rumble = 0;

 private:
  int attach() {
#if SDL_VERSION_ATLEAST(2, 24, 0)
    SDL_VirtualJoystickDesc pad{};
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    pad.userdata = &strongest_rumble;
    pad.Rumble = [](void* strongest, Uint16 low, Uint16 /*high*/) {
      *static_cast<Uint16*>(strongest) = std::max(*static_cast<Uint16*>(strongest), low);
      return 0;
    };
    return SDL_JoystickAttachVirtualEx(&pad);
#else
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                     SDL_CONTROLLER_BUTTON_MAX, 0);
#endif
  }

  SDL_Joystick* joystick_;
};

}  // namespace hangtime
