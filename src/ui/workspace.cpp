#include "ui/workspace.hpp"

#include <fmt/format.h>

#include "io/text.hpp"

namespace hangtime {

void Workspace::open_preset(std::string_view name) const {
  Warnings warnings;
  notices.attempt([&] { document.open(shipped.open_preset(name, warnings)); });
  notices.warn(warnings);
}

void Workspace::open_built_in_level(std::string_view name) const {
  notices.attempt([&] { course.open(shipped.open_built_in_level(name), document.values()); });
}

void Workspace::open_next_level() const {
  const LevelInfo& info = course.play().level().info;
  if (!info.next.empty()) {
    notices.attempt([&] { course.open(shipped.open_level_after(info), document.values()); });
  }
}

std::string_view Workspace::offered_preset() const {
  const std::string& preset = course.play().level().info.preset;
  const bool in_use = document.base().path.empty() && document.base().title == folded(preset);
  return in_use ? std::string_view{} : preset;
}

void Workspace::restart_with_offered_preset() const {
  const bool had_changes = document.has_unexported_changes();
  open_preset(offered_preset());
  if (offered_preset().empty()) {
    course.restart(document.values());
    notices.add(Tone::done, fmt::format("Now playing with {}.{}", document.base().title,
                                        had_changes ? " The panel can restore your changes." : ""));
  }
}

}  // namespace hangtime
