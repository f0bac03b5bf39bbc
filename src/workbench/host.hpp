// The interface through which the workbench reaches the system. The game uses SdlHost, in
// platform/sdl_host.hpp, and tests supply their own.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"
#include "sim/buttons.hpp"
#include "workbench/browser.hpp"
#include "workbench/look/cues.hpp"
#include "workbench/route/job_runner.hpp"

namespace hangtime {

class Host {
 public:
  Host() = default;
  virtual ~Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  // Returns the input for one step. Each press is reported only once.
  virtual Input take_input() = 0;
  // Plays a step's sounds and rumble. `volume` is from 0 to 1.
  virtual void play(const Cues& cues, double volume) = 0;
  virtual std::unique_ptr<JobRunner> make_job_runner() = 0;

  // Returns null on the desktop.
  virtual Browser* browser() = 0;
  // Returns the web address that a link's fragment is added to, or an empty string if none is
  // known.
  [[nodiscard]] virtual std::string site_address() const = 0;
  [[nodiscard]] virtual std::string clipboard_text() const = 0;

  // Both functions throw UserError on failure.
  virtual void copy_to_clipboard(const std::string& text) = 0;
  virtual void open_bindings(const fs::path& path, std::string_view text, Warnings& warnings) = 0;
};

}  // namespace hangtime
