#include "workbench/live_reload.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/limits.hpp"
#include "levels/loading/map_file.hpp"
#include "levels/text/text_room.hpp"

namespace hangtime {
namespace {

// Reads the text room's file again. Returns nothing if the text is unchanged.
std::optional<Level> edited_room(const LevelInfo& old) {
  const std::string text = read_text(old.path, kMostRoomBytes);
  if (text == old.text) {
    return std::nullopt;
  }
  if (looks_truncated(old.text, text)) {
    throw UserError(old.path.filename().string() +
                    " looks cut short. If you meant that, open it again.");
  }
  return text_room_from(old.path, text);
}

void reload_tuning(Document& document, Notices& notices, Warnings& warnings) {
  const bool had_edits = document.values() != document.base().file.values;
  if (document.reload(warnings)) {
    notices.add(Tone::done, fmt::format("Reloaded {}.{}", document.base().title,
                                        had_edits ? " Undo brings back your unsaved edits." : ""));
  }
}

void reload_level(Session& session, const Tuning& tuning, Notices& notices) {
  const Level& old = session.play().level();
  std::optional<Level> level =
      old.imported ? reread_map_level(old, own_choices_of(*old.imported)) : edited_room(old.info);
  if (level) {
    const std::string message = fmt::format("Reloaded {}.", old.info.path.filename().string());
    level->info.name = old.info.name;
    session.reopen(std::move(*level), tuning);
    notices.add(Tone::done, message);
  }
}

}  // namespace

void LiveReload::poll(Document& document, Session& session, Notices& notices) {
  Warnings warnings;
  const auto attempt = [&](auto reload) {
    Warnings failure;
    warn_on_error(failure, reload);
    if (!failure.empty()) {
      notices.add(Tone::refusal, "Not reloaded: " + failure.front());
    }
  };
  if (tuning_watch_.has_settled(document.base().path)) {
    attempt([&] { reload_tuning(document, notices, warnings); });
  }
  const Level& level = session.play().level();
  if (level.imported ? level_watch_.have_changed(level.imported->files)
                     : level_watch_.has_settled(level.info.path)) {
    attempt([&] { reload_level(session, document.values(), notices); });
  }
  notices.warn(warnings);
}

void LiveReload::poll(Characters& characters, Notices& notices) {
  if (characters.is_fox() || !character_watch_.have_changed(characters.played()->files.stamps)) {
    return;
  }
  Warnings failure;
  warn_on_error(failure, [&] { characters.reload(); });
  if (failure.empty()) {
    notices.withdraw(Tone::refusal);
    notices.add(Tone::done, fmt::format("Reloaded {}.", characters.latest().filename().string()));
  } else {
    notices.add(Tone::refusal, "Not reloaded: " + failure.front());
  }
}

}  // namespace hangtime
