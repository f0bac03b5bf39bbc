// What the panel's pages work on. The app owns all of it.
#pragma once

#include "game/course.hpp"
#include "game/devices.hpp"
#include "io/document.hpp"
#include "io/settings.hpp"
#include "ui/notices.hpp"

namespace hangtime {

struct Workspace {
  const Shipped& shipped;
  const Bindings& shipped_bindings;
  Document& document;
  Course& course;
  Devices& devices;
  Settings& settings;
  Notices& notices;

  // Each of these turns a failure into a notice, and then changes nothing.
  void open_preset(std::string_view name) const;
  void open_built_in_level(std::string_view name) const;
  void open_next_level() const;

  // The preset that the level was made for, unless the numbers already come from it. Else empty.
  [[nodiscard]] std::string_view offered_preset() const;
  void restart_with_offered_preset() const;
};

}  // namespace hangtime
