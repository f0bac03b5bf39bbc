// Opens whatever file the user picked, or text that they pasted.
#include <string>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/bindings_file.hpp"
#include "formats/replay_file.hpp"
#include "levels/loading/map_file.hpp"
#include "workbench/apply.hpp"
#include "workbench/links.hpp"

namespace hangtime {
namespace {

void open_replay(WorkbenchState& state, const fs::path& path, std::string_view text,
                 Warnings& warnings) {
  Replay replay = parse_replay(path, text, warnings);
  Level level = level_of(replay, state.resources.levels);
  check_level(replay, level, path.filename().string(), warnings);
  leave_tour(state);
  state.session.watch(std::move(replay), std::move(level));
}

void open_own_tuning(WorkbenchState& state, OpenedTuning opened) {
  leave_tour(state);
  state.document.open(std::move(opened));
}

void open_json(WorkbenchState& state, Host& host, const fs::path& path, std::string text,
               Warnings& warnings) {
  if (is_replay(text, path.string())) {
    return open_replay(state, path, text, warnings);
  }
  require_within(path, text, kMostJsonBytes);
  if (is_bindings(text, path.string())) {
    host.open_bindings(path, text, warnings);
  } else {
    open_own_tuning(state, open_tuning_text(path, std::move(text), warnings));
  }
}

}  // namespace

void open_any_file(WorkbenchState& state, Host& host, const fs::path& path) {
  Warnings warnings;
  if (folded(path.extension().string()) == ".zip") {
    throw UserError(path.string() + ": this is a zip. Unpack it, and open the level in it");
  }
  if (is_picture_file(path)) {
    return open_character(state, path, {});
  }
  std::string text = read_level_text(path);
  if (!has_a_map_ending(path) && is_sprite_sheet(text)) {
    return open_character(state, {}, path);
  }
  const bool is_json = folded(path.extension().string()) == ".json" || opens_as_json(text);
  if (is_json && !has_a_map_ending(path) && !is_map_json(text, path.string())) {
    require_within(path, text, kMostReplayBytes);
    open_json(state, host, path, std::move(text), warnings);
  } else {
    state.dialogs.last_map = looks_like_a_map(path, text) ? path : "";
    Level level = state.resources.levels.open_text(path, text);
    leave_tour(state);
    state.session.open(std::move(level), state.document.values());
  }
  state.notices.add(Tone::done,
                    "Opened " + (state.is_in_browser ? path.filename() : full_path(path)).string());
  state.notices.warn(warnings);
}

void open_pasted(WorkbenchState& state, Host& host, std::string_view text) {
  const std::string source = "Pasted JSON";
  const std::string_view start = trim(text).substr(0, 2);
  if (is_godot_file({}, text)) {
    throw UserError("That is a scene, which needs its other files. Drop its project's folder.");
  }
  if (!start.starts_with('{') && start != "//" && start != "/*" &&
      !text.starts_with("\xEF\xBB\xBF")) {
    if (!holds_link(text)) {
      throw UserError("Nothing was opened: expected a Hangtime link or JSON, found " +
                      excerpt(trim(text)));
    }
    return open_link(state, text);
  }
  require_within(source, text, kMostReplayBytes);
  if (is_sprite_sheet(text)) {
    throw UserError("That describes a sprite sheet. Drop its file on the window, with the PNG.");
  }
  if (is_map_json(text, source)) {
    throw UserError("That is a map, which needs its other files. Drop it on the window instead.");
  }
  Warnings warnings;
  if (is_replay(text, source) || is_bindings(text, source)) {
    open_json(state, host, source, std::string(text), warnings);
  } else if (is_tuning(text, source)) {
    require_within(source, text, kMostJsonBytes);
    open_own_tuning(state, {parse_tuning(text, source, warnings), "pasted", {}, {}, true});
  } else {
    throw UserError("Nothing was opened: the pasted JSON is no tuning, replay or bindings.");
  }
  state.notices.add(Tone::done, "Opened the pasted JSON.");
  state.notices.warn(warnings);
}

}  // namespace hangtime
