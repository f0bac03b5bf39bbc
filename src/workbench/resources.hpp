// The files that a run of Hangtime can draw on: those that came with it, and the user's own.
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

  // The last two are as for PresetLibrary and LevelLibrary.
  explicit Resources(ShippedFiles files, fs::path own_presets = {},
                     std::function<fs::path()> preferences = {})
      : shipped(std::move(files)),
        presets(shipped.presets(), std::move(own_presets)),
        levels(shipped.levels(), std::move(preferences)),
        guard(shipped) {}
};

}  // namespace hangtime
