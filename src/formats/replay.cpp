#include "formats/replay.hpp"

#include <fmt/format.h>

#include "formats/earlier_rules.hpp"
#include "formats/records.hpp"
#include "levels/loading/map_file.hpp"
#include "levels/text/text_room.hpp"

namespace hangtime {
namespace {

// A Rest omits most of the motor's state. The only way to know that nothing important was lost is
// to simulate from it and compare with the history.
bool plays_the_same_from(const History& history, std::size_t first, const Room& room,
                         const std::optional<Rest>& start) {
  World world = first_world(start, room, history[first].params->physics);
  for (std::size_t at = first + 1; at < history.size(); ++at) {
    const PastStep& past = history[at];
    step_in_place(world, room, past.params->physics, past.input);
    if (world.body != past.world.body || world.motor.velocity != past.world.motor.velocity ||
        world.events != past.world.events) {
      return false;
    }
  }
  return true;
}

// Sets `replay.start`, and returns the index in the history at which the replay begins.
std::size_t find_start(const History& history, const Room& room, Replay& replay) {
  if (history.front().world == start_world(room, history.front().params->physics)) {
    return 0;
  }
  for (std::size_t at = 0; at + 1 < history.size(); ++at) {
    const PastStep& past = history[at];
    if (past.frame == 0 || past.is_idle() || has_respawned(past.world)) {
      replay.start = rest_of(past.world);
      if (plays_the_same_from(history, at, room, replay.start)) {
        return at;
      }
    }
  }
  throw UserError("A replay begins where the fox stood still, and the history has no such moment.");
}

Level built_in_level_of(const Replay& replay, const LevelLibrary& levels) {
  std::optional<Level> earlier = levels.open_earlier(replay.level);
  if (earlier && fingerprint(earlier->room) == replay.level_fingerprint) {
    return std::move(*earlier);
  }
  return levels.open_built_in(replay.level);
}

bool is_from_another_room(const Replay& replay, const Level& level) {
  return !replay.level_fingerprint.empty() && replay.level_fingerprint != fingerprint(level.room);
}

bool is_from_earlier_rules(const Replay& replay, const Level& level) {
  return level.imported && replay.level_choices && replay.level_rules < kImportRules &&
         is_from_another_room(replay, level);
}

}  // namespace

Replay replay_of(const History& history, const Level& level) {
  if (history.size() < 2) {
    throw UserError("Nothing has been played yet.");
  }
  Replay replay;
  replay.level = level.info.name;
  replay.level_file = level.info.name.empty() ? level.info.path : "";
  replay.level_text = level.info.path.empty() ? level.info.text : "";
  replay.level_choices = level.imported ? std::optional(level.imported->choices) : std::nullopt;
  replay.level_rules = level.imported ? kImportRules : replay.level_rules;
  replay.level_fingerprint = fingerprint(level.room);
  const std::size_t first = find_start(history, level.room, replay);
  replay.tuning = history[first].params->tuning;
  for (std::size_t at = first + 1; at < history.size(); ++at) {
    const PastStep& before = history[at - 1];
    const PastStep& past = history[at];
    const bool edited = past.params != before.params;
    if (replay.runs.empty() || edited || past.input != before.input) {
      replay.runs.push_back(
          {edited ? edits_between(before.params->tuning, past.params->tuning) : std::vector<Edit>{},
           past.input});
    }
    ++replay.runs.back().frames;
  }
  return replay;
}

Level level_of(const Replay& replay, const LevelLibrary& levels) {
  try {
    if (!replay.level_text.empty()) {
      return text_room_without_file(replay.level_text, "Replayed room");
    }
    if (!replay.level_choices) {
      return replay.level_file.empty() ? built_in_level_of(replay, levels)
                                       : levels.open(replay.level_file.string());
    }
    Level level = read_map_level(
        replay.level_file.empty() ? levels.built_in_path(replay.level) : replay.level_file,
        *replay.level_choices);
    if (is_from_earlier_rules(replay, level)) {
      level = as_read_before(level, replay.level_fingerprint).value_or(level);
    }
    level.info.name = replay.level;
    return level;
  } catch (const UserError& error) {
    throw UserError(fmt::format("can't open the replay's level: {}", error.what()));
  }
}

void check_level(const Replay& replay, const Level& level, std::string_view source,
                 Warnings& warnings) {
  if (is_from_earlier_rules(replay, level)) {
    warnings.push_back(fmt::format(
        "{}: this replay is from an earlier release, which read maps by other rules. The level has "
        "changed since, so it may play out differently. {}",
        source, news_in(level)));
  } else if (is_from_another_room(replay, level)) {
    warnings.push_back(fmt::format(
        "{}: the level has changed since this replay was recorded, so it may play out differently",
        source));
  }
}

World first_world(const std::optional<Rest>& start, const Room& room, const Physics& physics) {
  return start ? world_at(*start, room, physics) : start_world(room, physics);
}

bool ReplayReader::next() {
  while (frames_left_ == 0) {
    if (next_run_ == replay_->runs.size()) {
      return false;
    }
    const InputRun& run = replay_->runs[next_run_++];
    for (const Edit& edit : run.edits) {
      set_value(tuning_, *edit.parameter, edit.value);
    }
    input_ = run.input;
    frames_left_ = run.frames;
  }
  --frames_left_;
  ++frame_;
  return true;
}

}  // namespace hangtime
