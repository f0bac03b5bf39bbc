#include "platform/speaker.hpp"

#include <fmt/format.h>

#include <cmath>

#include "platform/system.hpp"

namespace hangtime {
namespace {

constexpr int kSampleRate = 44'100;
constexpr int kBufferSamples = 512;  // under one step, so that a sound keeps up with the picture

}  // namespace

Speaker::Speaker(const ShippedFiles& shipped, Warnings& warnings) {
  // A page mixes sound between frames, so its buffer has to last longer than one.
  const int samples = is_in_browser() ? 2 * kBufferSamples : kBufferSamples;
  if (Mix_OpenAudio(kSampleRate, MIX_DEFAULT_FORMAT, 2, samples) != 0) {
    return;
  }
  // A channel for each sound, so that a repeat restarts it and none crowds out another.
  Mix_AllocateChannels(static_cast<int>(kSoundNames.size()));
  for (const std::string_view name : kSoundNames) {
    const fs::path path = shipped.sound(name);
    if (!chunks_.emplace_back(Mix_LoadWAV(path.string().c_str()))) {
      warnings.push_back(
          fmt::format("{}: can't load this sound: {}", path.string(), SDL_GetError()));
    }
  }
}

Speaker::~Speaker() {
  if (has_device()) {
    chunks_.clear();
    Mix_CloseAudio();
  }
}

void Speaker::play(const SoundCue& cue, double volume) const {
  const auto index = static_cast<std::size_t>(cue.sound);
  const auto level = static_cast<int>(std::lround(cue.loudness * volume * MIX_MAX_VOLUME));
  if (has_device() && chunks_[index] && level > 0) {
    Mix_Volume(static_cast<int>(index), level);
    Mix_PlayChannel(static_cast<int>(index), chunks_[index].get(), 0);
  }
}

}  // namespace hangtime
