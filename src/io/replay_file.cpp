#include "io/replay_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "io/json.hpp"
#include "io/limits.hpp"
#include "io/maps/choices_file.hpp"
#include "io/parameter_text.hpp"
#include "io/text.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kReplayFormat = "hangtime-replay";
constexpr int kReplayVersion = 1;
constexpr auto kReplayKeys = std::to_array<std::string_view>(
    {"level", "level_file", "level_choices", "level_fingerprint", "tuning", "start", "steps"});

constexpr double kLatestStep = 1e15;

using Button = std::pair<std::string_view, bool Input::*>;
constexpr std::array kHeldButtons{Button{"up", &Input::up}, Button{"down", &Input::down},
                                  Button{"jump", &Input::jump}};
constexpr std::array kPressedButtons{
    Button{"up", &Input::up_pressed}, Button{"jump", &Input::jump_pressed},
    Button{"dash", &Input::dash_pressed}, Button{"respawn", &Input::respawn}};

// A misspelt key in a step would silently give another trace, so it is an error.
UserError no_such_key(const JsonEntry& entry, std::string_view known) {
  return UserError{fmt::format("{}: unknown key {}; expected {}", entry.source,
                               excerpt(entry.written_key), known)};
}

void read_pressed(const JsonEntry& entry, std::span<const Button> buttons, Input& input) {
  for (const JsonEntry& name : entry.items()) {
    const auto button = std::ranges::find(buttons, folded(name.text()), &Button::first);
    if (button == buttons.end()) {
      throw name.expected(entry.key == "held" ? "up, down or jump" : "up, jump, dash or respawn");
    }
    input.*button->second = true;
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

Stretch read_stretch(const JsonEntry& item) {
  Stretch stretch{.edits = {}, .input = {}, .frames = 1};
  for (const JsonEntry& entry : item.entries()) {
    if (entry.key == "frames") {
      stretch.frames = static_cast<int>(entry.whole_within(0, kMostReplaySteps));
    } else if (entry.key == "dir") {
      stretch.input.dir = entry.number_within(-1, 1);
    } else if (entry.key == "held") {
      read_pressed(entry, kHeldButtons, stretch.input);
    } else if (entry.key == "pressed") {
      read_pressed(entry, kPressedButtons, stretch.input);
    } else if (entry.key == "set") {
      stretch.edits = read_edits(entry);
    } else {
      throw no_such_key(entry, "frames, dir, held, pressed or set");
    }
  }
  return stretch;
}

std::vector<Stretch> read_stretches(const JsonEntry& steps) {
  std::vector<Stretch> stretches;
  std::int64_t frames = 0;
  for (JsonEntry item : steps.items()) {
    const std::string source = fmt::format("{}: step entry {}", steps.source, stretches.size() + 1);
    item.source = source;
    frames += std::max(stretches.emplace_back(read_stretch(item)).frames, 1);
    if (frames > kMostReplaySteps) {
      throw UserError(
          fmt::format("{}: too long: the limit is {} steps", steps.source, kMostReplaySteps));
    }
  }
  return stretches;
}

Rest read_rest(const JsonEntry& start) {
  Rest rest;
  int places = 0;
  for (const JsonEntry& entry : start.entries()) {
    if (entry.key == "feet" || entry.key == "respawn_point") {
      (entry.key == "feet" ? rest.feet : rest.respawn_point) = entry.place();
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
        OrderedJson::parse(format_value(*edit.parameter, edit.value));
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

std::string stretch_line(const Stretch& stretch) {
  OrderedJson object{{"frames", stretch.frames}};
  if (!stretch.edits.empty()) {
    object["set"] = edits_json(stretch.edits);
  }
  if (stretch.input.dir != 0) {
    object["dir"] = OrderedJson::parse(format_number(stretch.input.dir));
  }
  const auto list = [&](const char* key, std::span<const Button> buttons) {
    for (const auto& [name, field] : buttons) {
      if (stretch.input.*field) {
        object[key].push_back(name);
      }
    }
  };
  list("held", kHeldButtons);
  list("pressed", kPressedButtons);
  return object.dump();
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
    } else if (entry.key == "level_choices") {
      replay.level_choices = parse_choices(entry.value->dump(), source + ": level_choices");
    } else if (entry.key == "level_fingerprint") {
      replay.level_fingerprint = folded(entry.text_or_empty());
    } else if (entry.key == "tuning") {
      replay.tuning = parse_tuning(entry.value->dump(), source + ": tuning", warnings).values;
    } else if (entry.key == "start") {
      replay.start = read_rest(entry);
    } else if (entry.key == "steps") {
      replay.stretches = read_stretches(entry);
      has_steps = true;
    } else {
      warnings.push_back(entry.unknown(kReplayKeys));
    }
  }
  if (!has_steps || replay.level.empty() == replay.level_file.empty()) {
    throw UserError(source +
                    R"(: expected a replay, with "steps" and either "level" or "level_file")");
  }
  return replay;
}

// Each stretch takes one line, where the library would spread it over ten.
std::string replay_json(const fs::path& path, const Replay& replay) {
  OrderedJson head = versioned_object(kReplayFormat, kReplayVersion);
  if (replay.level_file.empty()) {
    head["level"] = replay.level;
  } else {
    head["level_file"] =
        replay.level_file.lexically_proximate(full_path(path).parent_path()).generic_string();
  }
  if (replay.level_choices) {
    head["level_choices"] = OrderedJson::parse(choices_json(*replay.level_choices));
  }
  head["level_fingerprint"] = replay.level_fingerprint;
  head["tuning"] = edits_json(edits_between({}, replay.tuning));
  if (replay.start) {
    head["start"] = rest_json(*replay.start);
  }
  std::vector<std::string> lines;
  std::ranges::transform(replay.stretches, std::back_inserter(lines), stretch_line);
  const std::string text = file_text(head);
  return fmt::format("{},\n  \"steps\": [\n    {}\n  ]\n}}\n", text.substr(0, text.rfind("\n}")),
                     fmt::join(lines, ",\n    "));
}

bool is_replay(std::string_view text, std::string_view source) {
  constexpr auto kTelling = std::to_array<std::string_view>({"steps"});
  return has_format(text, source, kReplayFormat, kTelling);
}

}  // namespace hangtime
