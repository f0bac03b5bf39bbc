// Tells the kinds of file apart. Each is read whole before anything is replaced.
#include <utility>

#include "io/limits.hpp"
#include "io/maps/map_file.hpp"
#include "io/replay_file.hpp"
#include "io/text.hpp"
#include "ui/workspace.hpp"

namespace hangtime {
namespace {

void open_replay(const Workspace& workspace, const fs::path& path, std::string_view text,
                 Warnings& warnings) {
  Replay replay = parse_replay(path, text, warnings);
  Level level = level_of(replay, workspace.shipped);
  check_level(replay, level, path.filename().string(), warnings);
  workspace.session.watch(std::move(replay), std::move(level));
}

void open_json(const Workspace& workspace, const fs::path& path, std::string text,
               Warnings& warnings) {
  if (is_replay(text, path.string())) {
    return open_replay(workspace, path, text, warnings);
  }
  require_within(path, text, kMostJsonBytes);
  if (is_bindings(text, path.string())) {
    workspace.devices.rebind(bindings_from(path, text, workspace.shipped_bindings, warnings));
  } else {
    workspace.document.open(open_tuning_text(path, std::move(text), warnings));
  }
}

}  // namespace

void Workspace::open_file(const fs::path& path) const {
  notices.attempt([&] {
    Warnings warnings;
    std::string text = read_level_text(path);
    const bool is_json = folded(path.extension().string()) == ".json" || opens_as_json(text);
    if (is_json && !has_a_map_ending(path) && !is_map_json(text, path.string())) {
      require_within(path, text, kMostReplayBytes);
      open_json(*this, path, std::move(text), warnings);
    } else {
      session.open(shipped.open_level_text(path, text), document.values());
    }
    notices.add(Tone::done, "Opened " + full_path(path).string());
    notices.warn(warnings);
  });
}

}  // namespace hangtime
