#include "app/live_reload.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/limits.hpp"
#include "io/text_room.hpp"

namespace hangtime {

void LiveReload::poll() {
  Warnings warnings;
  const auto attempt = [&](auto reload) {
    try {
      reload();
    } catch (const UserError& error) {
      workspace_.notices.add(Tone::refusal, fmt::format("Not reloaded: {}", error.what()));
    }
  };
  if (tuning_watch_.has_settled(workspace_.document.base().path)) {
    attempt([&] { reload_tuning(warnings); });
  }
  if (level_watch_.has_settled(workspace_.play().level().info.path)) {
    attempt([&] { reload_level(); });
  }
  workspace_.notices.warn(warnings);
}

void LiveReload::reload_tuning(Warnings& warnings) const {
  Document& document = workspace_.document;
  const bool had_edits = document.values() != document.base().file.values;
  if (document.reload(warnings)) {
    workspace_.notices.add(Tone::done,
                           fmt::format("Reloaded {}.{}", document.base().title,
                                       had_edits ? " Undo brings back your unsaved edits." : ""));
  }
}

void LiveReload::reload_level() const {
  const LevelInfo old = workspace_.play().level().info;
  const std::string text = read_text(old.path, kMostRoomBytes);
  if (text == old.text) {
    return;
  }
  const std::string name = old.path.filename().string();
  if (looks_cut_short(old.text, text)) {
    throw UserError(name + " looks cut short. If you meant that, open it again.");
  }
  Level level = text_room_from(old.path, text);
  level.info.name = old.name;
  workspace_.session.reopen(std::move(level), workspace_.document.values());
  workspace_.notices.add(Tone::done, fmt::format("Reloaded {}.", name));
}

}  // namespace hangtime
