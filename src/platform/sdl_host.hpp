// Implements the workbench's Host with SDL: input, sound, the clipboard and background jobs.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "platform/devices.hpp"
#include "platform/slice_runner.hpp"
#include "platform/speaker.hpp"
#include "platform/system.hpp"
#include "workbench/host.hpp"

namespace hangtime {

class SdlHost final : public Host {
 public:
  // All three arguments must outlive the host. An opened bindings file is applied on top of
  // `shipped_bindings`.
  SdlHost(Devices& devices, const Speaker& speaker, const Bindings& shipped_bindings)
      : devices_(devices), speaker_(speaker), shipped_bindings_(shipped_bindings) {}

  Input take_input() override { return devices_.take_input(); }
  void play(const Cues& cues, double volume) override;
  std::unique_ptr<JobRunner> make_job_runner() override;
  Browser* browser() override { return browser_.get(); }
  [[nodiscard]] std::string site_address() const override { return hangtime::site_address(); }
  [[nodiscard]] std::string clipboard_text() const override;
  void copy_to_clipboard(const std::string& text) override;
  void open_bindings(const fs::path& path, std::string_view text, Warnings& warnings) override;

  // Where there are no threads, this works on the background jobs until the time `until`.
  void run_jobs_until(double until);

 private:
  Devices& devices_;
  const Speaker& speaker_;
  const Bindings& shipped_bindings_;
  std::unique_ptr<Browser> browser_ = make_browser();
  SliceScheduler slices_;
};

}  // namespace hangtime
