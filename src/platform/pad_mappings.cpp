#include "platform/pad_mappings.hpp"

#include <fmt/format.h>

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "platform/sdl.hpp"

namespace hangtime {
namespace {

// SDL's file reader skips mappings for other platforms, but also mappings that name no platform.
// Those are added directly.
bool add_mapping(std::string_view line) {
  const std::string mapping = std::string(line) + (line.ends_with(',') ? "" : ",");
  if (mapping.find("platform:") == std::string::npos) {
    return line.find(':') != std::string_view::npos &&
           SDL_GameControllerAddMapping(mapping.c_str()) >= 0;
  }
  SDL_RWops* reader = SDL_RWFromConstMem(mapping.data(), static_cast<int>(mapping.size()));
  return SDL_GameControllerAddMappingsFromRW(reader, /*freerw=*/1) >= 0;
}

// Wheels and flight sticks are joysticks to SDL too, as are some sensors that have no buttons.
bool may_be_a_pad(int device_index) {
  const SDL_JoystickType type = SDL_JoystickGetDeviceType(device_index);
  if (type != SDL_JOYSTICK_TYPE_UNKNOWN && type != SDL_JOYSTICK_TYPE_GAMECONTROLLER &&
      type != SDL_JOYSTICK_TYPE_ARCADE_STICK && type != SDL_JOYSTICK_TYPE_ARCADE_PAD) {
    return false;
  }
  const Owned<SDL_Joystick> joystick(SDL_JoystickOpen(device_index));
  return joystick != nullptr && SDL_JoystickNumButtons(joystick.get()) > 0;
}

}  // namespace

void load_pad_mappings(const fs::path& path, Warnings& warnings) {
  if (!is_file(path)) {
    return;
  }
  warn_on_error(warnings, [&] {
    const std::string text = read_text(path, kMostPadMappingBytes);
    const std::string source = path.string();
    LineReader lines(text, source);
    while (const auto line = lines.next()) {
      const std::string_view mapping = trim(*line);
      if (!mapping.empty() && !mapping.starts_with('#') && !add_mapping(mapping)) {
        warnings.emplace_back(
            lines.error("expected a mapping such as GUID,Name,a:b0,b:b1, found " + excerpt(mapping))
                .what());
      }
    }
  });
}

std::optional<std::string> advice_on_mapping(int device_index, const fs::path& path) {
  if (SDL_IsGameController(device_index) == SDL_TRUE || !may_be_a_pad(device_index)) {
    return std::nullopt;
  }
  std::array<char, 33> guid{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device_index), guid.data(),
                            static_cast<int>(guid.size()));
  const char* name = SDL_JoystickNameForIndex(device_index);
  return fmt::format(
      "The pad {} can't be used yet, as SDL has no mapping for its buttons. Find its line in "
      "SDL_GameControllerDB, or make one with AntiMicroX. Put it in {}, and start again. Its GUID "
      "is {}.",
      excerpt(name == nullptr ? "" : name),
      path.empty() ? "the environment variable SDL_GAMECONTROLLERCONFIG" : path.string(),
      guid.data());
}

}  // namespace hangtime
