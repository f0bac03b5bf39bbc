// The workbench's devices, sound, clipboard and threads, on SDL.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "platform/devices.hpp"
#include "platform/speaker.hpp"
#include "workbench/host.hpp"

namespace hangtime {

class SdlHost final : public Host {
 public:
  // All three must outlive it. An opened bindings file is laid over the shipped ones.
  SdlHost(Devices& devices, const Speaker& speaker, const Bindings& shipped_bindings)
      : devices_(devices), speaker_(speaker), shipped_bindings_(shipped_bindings) {}

  Input take_input() override { return devices_.take_input(); }
  void play(const Cues& cues, double volume) override;
  std::unique_ptr<JobRunner> make_job_runner() override;
  void copy_to_clipboard(const std::string& text) override;
  void open_bindings(const fs::path& path, std::string_view text, Warnings& warnings) override;

 private:
  Devices& devices_;
  const Speaker& speaker_;
  const Bindings& shipped_bindings_;
};

}  // namespace hangtime
