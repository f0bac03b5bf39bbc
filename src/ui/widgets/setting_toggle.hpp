// A checkbox for one of the settings.
#pragma once

#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

inline void draw_setting_toggle(Widgets& widgets, const char* label, const Settings& settings,
                                bool Settings::*flag, CommandQueue& commands) {
  if (widgets.toggle(label, settings.*flag)) {
    commands.issue(command::SetFlag{flag, !(settings.*flag)});
  }
}

}  // namespace hangtime
