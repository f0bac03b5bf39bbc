#include "app/live_reload.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/limits.hpp"
#include "io/maps/map_file.hpp"
#include "io/text_room.hpp"

namespace hangtime {
namespace {

// None if its text is the same.
std::optional<Level> edited_room(const LevelInfo& old) {
  const std::string text = read_text(old.path, kMostRoomBytes);
  if (text == old.text) {
    return std::nullopt;
  }
  if (looks_cut_short(old.text, text)) {
    throw UserError(old.path.filename().string() +
                    " looks cut short. If you meant that, open it again.");
  }
  return text_room_from(old.path, text);
}

}  // namespace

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
  const Level& level = workspace_.play().level();
  if (level.imported ? level_watch_.have_changed(level.imported->files)
                     : level_watch_.has_settled(level.info.path)) {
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
  const Level& old = workspace_.play().level();
  std::optional<Level> level =
      old.imported ? read_map_level(old.info.path, old.imported->choices) : edited_room(old.info);
  if (level) {
    const std::string news = fmt::format("Reloaded {}.", old.info.path.filename().string());
    level->info.name = old.info.name;
    workspace_.session.reopen(std::move(*level), workspace_.document.values());
    workspace_.notices.add(Tone::done, news);
  }
}

}  // namespace hangtime
