#include "formats/replay_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/button_names.hpp"
#include "formats/parameter_text.hpp"
#include "formats/tuning_file.hpp"
#include "levels/loading/choices_file.hpp"
#include "levels/point_json.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kReplayFormat = "hangtime-replay";
constexpr int kReplayVersion = 1;
constexpr auto kReplayKeys = std::to_array<std::string_view>(
    {"level", "level_file", "level_text", "level_choices", "level_rules", "level_fingerprint",
     "tuning", "start", "steps"});

constexpr double kLatestStep = 1e15;
constexpr double kLatestRules = 1e6;

// A misspelt key in a step would silently give another trace, so it is an error.
UserError no_such_key(const JsonEntry& entry, std::string_view known) {
  return UserError{fmt::format("{}: unknown key {}; expected {}", entry.source,
                               excerpt(entry.written_key), known)};
}

void add_buttons(const JsonEntry& list, Buttons allowed, Buttons& buttons) {
  for (const JsonEntry& name : list.items()) {
    const auto button = button_named(name.text(), allowed);
    if (!button) {
      throw name.expected(alternatives_text(allowed));
    }
    buttons.set(*button);
  }
}

std::vector<Edit> read_edits(const JsonEntry& set) {
  std::vector<Edit> edits;
  for (const JsonEntry& entry : set.entries()) {
    const Parameter* parameter = find_parameter(entry.key);
    if (parameter == nullptr) {
      throw no_such_key(entry, excerpt(nearest_word(entry.key, parameter_keys())));
    }
    const auto value = parse_value(*parameter, entry.text());
    if (!value) {
      throw entry.expected(accepted_values(*parameter));
    }
    edits.push_back({parameter, *value});
  }
  return edits;
}

InputRun read_run(const JsonEntry& item) {
  InputRun run{.edits = {}, .input = {}, .frames = 1};
  for (const JsonEntry& entry : item.entries()) {
    if (entry.key == "frames") {
      run.frames = static_cast<int>(entry.whole_within(0, kMostReplaySteps));
    } else if (entry.key == "dir") {
      run.input.dir = entry.number_within(-1, 1);
    } else if (entry.key == "held") {
      add_buttons(entry, kHoldButtons, run.input.held);
    } else if (entry.key == "pressed") {
      add_buttons(entry, kPressButtons, run.input.pressed);
    } else if (entry.key == "set") {
      run.edits = read_edits(entry);
    } else {
      throw no_such_key(entry, "frames, dir, held, pressed or set");
    }
  }
  return run;
}

std::vector<InputRun> read_runs(const JsonEntry& steps) {
  std::vector<InputRun> runs;
  std::int64_t frames = 0;
  for (JsonEntry item : steps.items()) {
    const std::string source = fmt::format("{}: step entry {}", steps.source, runs.size() + 1);
    item.source = source;
    frames += std::max(runs.emplace_back(read_run(item)).frames, 1);
    if (frames > kMostReplaySteps) {
      throw UserError(
          fmt::format("{}: too long: the limit is {} steps", steps.source, kMostReplaySteps));
    }
  }
  return runs;
}

Rest read_rest(const JsonEntry& start) {
  Rest rest;
  int places = 0;
  for (const JsonEntry& entry : start.entries()) {
    if (entry.key == "feet" || entry.key == "respawn_point") {
      (entry.key == "feet" ? rest.feet : rest.respawn_point) = point_in(entry);
      ++places;
    } else if (entry.key == "facing") {
      rest.facing = entry.number_within(-1, 1) < 0 ? -1 : 1;
    } else if (entry.key == "clock" || entry.key == "run_steps") {
      (entry.key == "clock" ? rest.clock : rest.run_steps) = entry.whole_within(0, kLatestStep);
    } else if (entry.key == "berries") {
      for (const JsonEntry& berry : entry.items()) {
        rest.berries.set(static_cast<std::size_t>(berry.whole_within(0, kMostBerries - 1)));
      }
    } else if (entry.key == "finished") {
      rest.finished = entry.flag();
    } else {
      throw no_such_key(entry,
                        "feet, respawn_point, facing, clock, run_steps, berries or finished");
    }
  }
  if (places != 2) {
    throw start.expected(R"(both "feet" and "respawn_point")");
  }
  return rest;
}

OrderedJson edits_json(const std::vector<Edit>& edits) {
  OrderedJson object = OrderedJson::object();
  for (const Edit& edit : edits) {
    object[std::string(edit.parameter->key)] =
        parse_own_json(format_value(*edit.parameter, edit.value));
  }
  return object;
}

OrderedJson rest_json(const Rest& rest) {
  OrderedJson berries = OrderedJson::array();
  for (std::size_t berry = 0; berry < kMostBerries; ++berry) {
    if (rest.berries[berry]) {
      berries.push_back(berry);
    }
  }
  return {{"feet", {rest.feet.x, rest.feet.y}},
          {"respawn_point", {rest.respawn_point.x, rest.respawn_point.y}},
          {"facing", rest.facing},
          {"clock", rest.clock},
          {"run_steps", rest.run_steps},
          {"berries", berries},
          {"finished", rest.finished}};
}

std::string run_line(const InputRun& run) {
  OrderedJson object{{"frames", run.frames}};
  if (!run.edits.empty()) {
    object["set"] = edits_json(run.edits);
  }
  if (run.input.dir != 0) {
    object["dir"] = parse_own_json(format_number(run.input.dir));
  }
  for (const std::string_view name : names_of(run.input.held)) {
    object["held"].push_back(name);
  }
  for (const std::string_view name : names_of(run.input.pressed)) {
    object["pressed"].push_back(name);
  }
  return compact_text(object);
}

}  // namespace

Replay parse_replay(const fs::path& path, std::string_view text, Warnings& warnings) {
  const std::string source = path.string();
  const Json object = parse_json_object(text, source);
  Replay replay;
  bool has_steps = false;
  for (const JsonEntry& entry : versioned_entries(object, source, kReplayFormat, kReplayVersion)) {
    if (entry.key == "level") {
      replay.level = trim(entry.text_or_empty());
    } else if (entry.key == "level_file") {
      const std::string file = entry.text_or_empty();
      replay.level_file = file.empty() ? "" : full_path(full_path(path).parent_path() / file);
    } else if (entry.key == "level_text") {
      replay.level_text = entry.text_or_empty();
      require_within(source + ": level_text", replay.level_text, kMostRoomBytes);
    } else if (entry.key == "level_choices") {
      replay.level_choices = parse_choices(compact_text(*entry.value), source + ": level_choices");
    } else if (entry.key == "level_rules") {
      replay.level_rules = static_cast<int>(entry.whole_within(1, kLatestRules));
    } else if (entry.key == "level_fingerprint") {
      replay.level_fingerprint = folded(entry.text_or_empty());
    } else if (entry.key == "tuning") {
      replay.tuning =
          parse_tuning(compact_text(*entry.value), source + ": tuning", warnings).values;
    } else if (entry.key == "start") {
      replay.start = read_rest(entry);
    } else if (entry.key == "steps") {
      replay.runs = read_runs(entry);
      has_steps = true;
    } else {
      warnings.push_back(entry.unknown(kReplayKeys));
    }
  }
  const std::array is_given{!replay.level.empty(), !replay.level_file.empty(),
                            !replay.level_text.empty()};
  if (!has_steps || std::ranges::count(is_given, true) != 1) {
    throw UserError(source +
                    R"(: expected a replay, with "steps" and either "level" or "level_file")");
  }
  return replay;
}

// The steps are formatted here, one InputRun a line, because the JSON library would spread each
// over about ten lines.
std::string replay_json(const fs::path& path, const Replay& replay) {
  OrderedJson head = versioned_object(kReplayFormat, kReplayVersion);
  if (!replay.level_text.empty()) {
    head["level_text"] = replay.level_text;
  } else if (replay.level_file.empty()) {
    head["level"] = replay.level;
  } else {
    head["level_file"] =
        replay.level_file.lexically_proximate(full_path(path).parent_path()).generic_string();
  }
  if (replay.level_choices) {
    head["level_choices"] = parse_own_json(choices_json(*replay.level_choices));
    head["level_rules"] = replay.level_rules;
  }
  head["level_fingerprint"] = replay.level_fingerprint;
  head["tuning"] = edits_json(edits_between({}, replay.tuning));
  if (replay.start) {
    head["start"] = rest_json(*replay.start);
  }
  std::vector<std::string> lines;
  std::ranges::transform(replay.runs, std::back_inserter(lines), run_line);
  const std::string text = file_text(head);
  return fmt::format("{},\n  \"steps\": [\n    {}\n  ]\n}}\n", text.substr(0, text.rfind("\n}")),
                     fmt::join(lines, ",\n    "));
}

bool is_replay(std::string_view text, std::string_view source) {
  constexpr auto kIdentifyingKeys = std::to_array<std::string_view>({"steps"});
  return has_format(text, source, kReplayFormat, kIdentifyingKeys);
}

}  // namespace hangtime
