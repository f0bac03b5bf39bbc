// Tells the kinds of file apart. Each is read whole before anything is replaced.
#include <utility>

#include "io/limits.hpp"
#include "io/replay_file.hpp"
#include "io/text.hpp"
#include "io/text_room.hpp"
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
    std::string text = read_text(path, kMostReplayBytes);
    if (folded(path.extension().string()) == ".json" || opens_as_json(text)) {
      open_json(*this, path, std::move(text), warnings);
    } else {
      require_within(path, text, kMostRoomBytes);
      session.open(text_room_from(path, text), document.values());
    }
    notices.add(Tone::done, "Opened " + full_path(path).string());
    notices.warn(warnings);
  });
}

}  // namespace hangtime
