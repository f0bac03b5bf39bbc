// Notices are the short messages shown over the game. Each disappears after a few seconds.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace hangtime {

enum class Tone : std::uint8_t { done, warning, error, refusal };

struct Notice {
  Tone tone = Tone::done;
  std::string text;
  double seconds_left = 0;
};

class Notices {
 public:
  void add(Tone tone, std::string text);
  void withdraw(Tone tone);
  void warn(const Warnings& warnings);

  // Runs `action`, and shows what warn_on_error would catch as a notice. Returns true on success.
  template <class Action>
  bool attempt(Action action) {
    Warnings failure;
    warn_on_error(failure, action);
    if (!failure.empty()) {
      add(Tone::error, failure.front());
    }
    return failure.empty();
  }

  void age(double seconds);

  // Returns the visible notices, oldest first.
  [[nodiscard]] const std::vector<Notice>& shown() const { return shown_; }

 private:
  std::vector<Notice> shown_;
};

}  // namespace hangtime
