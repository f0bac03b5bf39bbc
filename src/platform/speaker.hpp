// Plays sounds through SDL2_mixer. With no audio device it stays silent.
#pragma once

#include <SDL_mixer.h>

#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/shipped_files.hpp"
#include "workbench/look/cues.hpp"

namespace hangtime {

// SDL must stay initialised for the Speaker's lifetime.
class Speaker {
 public:
  // A sound that is missing or damaged gets a warning, and stays silent.
  Speaker(const ShippedFiles& shipped, Warnings& warnings);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // `volume` is from 0 to 1.
  void play(const SoundCue& cue, double volume) const;

 private:
  struct FreeChunk {
    void operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }
  };

  [[nodiscard]] bool has_device() const { return !chunks_.empty(); }

  std::vector<std::unique_ptr<Mix_Chunk, FreeChunk>> chunks_;  // indexed by Sound
};

}  // namespace hangtime
