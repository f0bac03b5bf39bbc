#include "workbench/notices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

constexpr std::size_t kMostShown = 4;
constexpr std::size_t kMostWarnings = 2;

}  // namespace

void Notices::add(Tone tone, std::string text) {
  // Remove any earlier success or refusal, which would look like the result of this action.
  std::erase_if(shown_, [&](const Notice& notice) {
    return notice.text == text ||
           ((notice.tone == Tone::done || notice.tone == Tone::refusal) && tone != Tone::warning);
  });
  if (shown_.size() == kMostShown) {
    shown_.erase(shown_.begin());
  }
  shown_.push_back({tone, std::move(text), tone == Tone::done ? 6.0 : 14.0});
}

void Notices::withdraw(Tone tone) {
  std::erase_if(shown_, [&](const Notice& notice) { return notice.tone == tone; });
}

void Notices::warn(const Warnings& warnings) {
  for (std::size_t index = 0; index < std::min(warnings.size(), kMostWarnings); ++index) {
    add(Tone::warning, warnings[index]);
  }
  if (warnings.size() > kMostWarnings) {
    add(Tone::warning, fmt::format("And {} more like these.", warnings.size() - kMostWarnings));
  }
}

void Notices::age(double seconds) {
  for (Notice& notice : shown_) {
    notice.seconds_left -= seconds;
  }
  std::erase_if(shown_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

}  // namespace hangtime
