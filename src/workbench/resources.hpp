// Access to the presets, levels and other files that ship with Hangtime or belong to the user.
#pragma once

#include <functional>
#include <utility>

#include "base/shipped_files.hpp"
#include "base/write_guard.hpp"
#include "formats/preset_library.hpp"
#include "levels/loading/level_library.hpp"

namespace hangtime {

struct Resources {
  ShippedFiles shipped;
  PresetLibrary presets;
  LevelLibrary levels;
  WriteGuard guard;

  // `own_presets` is passed on to PresetLibrary, and `preferences` to LevelLibrary.
  explicit Resources(ShippedFiles files, fs::path own_presets = {},
                     std::function<fs::path()> preferences = {})
      : shipped(std::move(files)),
        presets(shipped.presets(), std::move(own_presets)),
        levels(shipped.levels(), std::move(preferences)),
        guard(shipped) {}
};

}  // namespace hangtime
