#include "io/replay.hpp"

#include <fmt/format.h>

#include "io/maps/map_file.hpp"
#include "io/records.hpp"

namespace hangtime {
namespace {

// A Rest leaves out most of the motor, so only playing on from it shows that nothing is missing.
bool plays_the_same_from(const History& history, std::size_t first, const Room& room,
                         const std::optional<Rest>& start) {
  World world = first_world(start, room, history[first].numbers->scaled);
  for (std::size_t at = first + 1; at < history.size(); ++at) {
    const PastStep& past = history[at];
    world = step(world, room, past.numbers->scaled, past.input);
    if (world.body != past.world.body || world.motor.velocity != past.world.motor.velocity ||
        world.events != past.world.events) {
      return false;
    }
  }
  return true;
}

// Sets the replay's start, and returns its place in the history.
std::size_t find_start(const History& history, const Room& room, Replay& replay) {
  if (history.front().world == start_world(room, history.front().numbers->scaled)) {
    return 0;
  }
  for (std::size_t at = 0; at + 1 < history.size(); ++at) {
    const PastStep& past = history[at];
    if (past.frame == 0 || past.is_idle() || is_cut(past.world)) {
      replay.start = rest_of(past.world);
      if (plays_the_same_from(history, at, room, replay.start)) {
        return at;
      }
    }
  }
  throw UserError("A replay begins where the fox stood still, and the history has no such moment.");
}

}  // namespace

std::vector<Edit> edits_between(const Tuning& from, const Tuning& to) {
  std::vector<Edit> edits;
  for (const Parameter& parameter : parameters()) {
    if (value_of(from, parameter) != value_of(to, parameter)) {
      edits.push_back({&parameter, value_of(to, parameter)});
    }
  }
  return edits;
}

Replay replay_of(const History& history, const Level& level) {
  if (history.size() < 2) {
    throw UserError("Nothing has been played yet.");
  }
  Replay replay;
  replay.level = level.info.name;
  replay.level_file = level.info.name.empty() ? level.info.path : "";
  replay.level_choices = level.imported ? std::optional(level.imported->choices) : std::nullopt;
  replay.level_fingerprint = fingerprint(level.room);
  const std::size_t first = find_start(history, level.room, replay);
  replay.tuning = history[first].numbers->given;
  for (std::size_t at = first + 1; at < history.size(); ++at) {
    const PastStep& before = history[at - 1];
    const PastStep& past = history[at];
    const bool edited = past.numbers != before.numbers;
    if (replay.stretches.empty() || edited || past.input != before.input) {
      replay.stretches.push_back(
          {edited ? edits_between(before.numbers->given, past.numbers->given) : std::vector<Edit>{},
           past.input});
    }
    ++replay.stretches.back().frames;
  }
  return replay;
}

Level level_of(const Replay& replay, const Shipped& shipped) {
  try {
    if (!replay.level_choices) {
      return replay.level_file.empty() ? shipped.open_built_in_level(replay.level)
                                       : shipped.open_level(replay.level_file.string());
    }
    Level level = read_map_level(
        replay.level_file.empty() ? shipped.built_in_level_path(replay.level) : replay.level_file,
        *replay.level_choices);
    level.info.name = replay.level;
    return level;
  } catch (const UserError& error) {
    throw UserError(fmt::format("can't open the replay's level: {}", error.what()));
  }
}

void check_level(const Replay& replay, const Level& level, std::string_view source,
                 Warnings& warnings) {
  if (!replay.level_fingerprint.empty() && replay.level_fingerprint != fingerprint(level.room)) {
    warnings.push_back(fmt::format(
        "{}: the level has changed since this replay was recorded, so it may play out differently",
        source));
  }
}

World first_world(const std::optional<Rest>& start, const Room& room, const Tuning& tuning) {
  return start ? world_at(*start, room, tuning) : start_world(room, tuning);
}

bool ReplayReader::next() {
  while (frames_left_ == 0) {
    if (next_stretch_ == replay_->stretches.size()) {
      return false;
    }
    const Stretch& stretch = replay_->stretches[next_stretch_++];
    for (const Edit& edit : stretch.edits) {
      set_value(tuning_, *edit.parameter, edit.value);
    }
    input_ = stretch.input;
    frames_left_ = stretch.frames;
  }
  --frames_left_;
  ++frame_;
  return true;
}

}  // namespace hangtime
