#include "platform/sdl_host.hpp"

#include "platform/frame_clock.hpp"
#include "platform/thread_runner.hpp"

namespace hangtime {

void SdlHost::play(const Cues& cues, double volume) {
  for (const SoundCue& cue : cues.sounds) {
    speaker_.play(cue, volume);
  }
  devices_.rumble(cues.rumble);
}

std::unique_ptr<JobRunner> SdlHost::make_job_runner() {
  return is_in_browser() ? slices_.make_runner() : std::make_unique<ThreadRunner>();
}

void SdlHost::run_jobs_until(double until) {
  slices_.run_while([until] { return seconds_now() < until; });
}

std::string SdlHost::clipboard_text() const {
  const Owned<char> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

void SdlHost::copy_to_clipboard(const std::string& text) {
  if (SDL_SetClipboardText(text.c_str()) != 0) {
    throw UserError(std::string("Can't copy: ") + SDL_GetError());
  }
}

void SdlHost::open_bindings(const fs::path& path, std::string_view text, Warnings& warnings) {
  devices_.rebind(bindings_from(path, text, shipped_bindings_, warnings));
}

}  // namespace hangtime
