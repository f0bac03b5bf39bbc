// Opens whatever file the user dropped on the window or picked.
#include <string>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/bindings_file.hpp"
#include "formats/replay_file.hpp"
#include "levels/loading/map_file.hpp"
#include "workbench/apply.hpp"

namespace hangtime {
namespace {

void open_replay(WorkbenchState& state, const fs::path& path, std::string_view text,
                 Warnings& warnings) {
  Replay replay = parse_replay(path, text, warnings);
  Level level = level_of(replay, state.resources.levels);
  check_level(replay, level, path.filename().string(), warnings);
  state.session.watch(std::move(replay), std::move(level));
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
    state.document.open(open_tuning_text(path, std::move(text), warnings));
  }
}

}  // namespace

void open_any_file(WorkbenchState& state, Host& host, const fs::path& path) {
  Warnings warnings;
  std::string text = read_level_text(path);
  const bool is_json = folded(path.extension().string()) == ".json" || opens_as_json(text);
  if (is_json && !has_a_map_ending(path) && !is_map_json(text, path.string())) {
    require_within(path, text, kMostReplayBytes);
    open_json(state, host, path, std::move(text), warnings);
  } else {
    state.session.open(state.resources.levels.open_text(path, text), state.document.values());
  }
  state.notices.add(Tone::done, "Opened " + full_path(path).string());
  state.notices.warn(warnings);
}

}  // namespace hangtime
