// Lets a script that records the game set its pace, so that a busy machine drops no step.
//
// If the environment variable HANGTIME_TICKS names a file, the game's clock runs only until it has
// made as many ticks as the number in that file. The control map then lists "Tick N" once the
// picture after tick N is on screen.
#pragma once

#include <optional>

#include "base/files.hpp"

namespace hangtime {

class TickFile {
 public:
  TickFile();

  // Returns the ticks to run on this frame, or nothing if the real clock is in charge.
  std::optional<int> advance();
  [[nodiscard]] std::optional<int> ticks_made() const {
    return path_.empty() ? std::nullopt : std::optional(ticks_made_);
  }

 private:
  fs::path path_;
  int ticks_made_ = 0;
};

}  // namespace hangtime
