#include "app/commands.hpp"

#include <set>
#include <utility>

#include "analysis/measure.hpp"
#include "app/app.hpp"
#include "app/check_command.hpp"
#include "app/console.hpp"
#include "app/export_command.hpp"
#include "app/output.hpp"
#include "io/input_script.hpp"
#include "io/level_report.hpp"
#include "io/limits.hpp"
#include "io/maps/choices_file.hpp"
#include "io/maps/map_file.hpp"
#include "io/parameter_text.hpp"
#include "io/replay_file.hpp"
#include "io/reports.hpp"
#include "io/shipped.hpp"
#include "io/text.hpp"

namespace hangtime {
namespace {

// Empty when SDL can't say.
fs::path take_path(char* from_sdl) {
  const Owned<char> text(from_sdl);
  return text ? text.get() : "";
}

fs::path preferences_folder() {
  return take_path(SDL_GetPrefPath("", "hangtime"));
}

// Looking for the user's presets creates the preferences folder, so it is done only on need.
Shipped find_files(const Options& options) {
  Shipped shipped = Shipped::beside(take_path(SDL_GetBasePath()));
  if (options.command == Command::play || options.check.own_presets ||
      (!options.tuning.empty() && !is_file(options.tuning))) {
    const fs::path folder = preferences_folder();
    shipped.find_own_presets_in(folder.empty() ? folder : folder / kOwnPresetsFolder);
  }
  shipped.keep_choices_in(preferences_folder);
  return shipped;
}

// The game and `level` remember the choices that they are given. The game asks for missing ones.
Level open_level(const Options& options, const Shipped& shipped) {
  Level level = shipped.open_level(options.level, options.choices);
  if (level.imported == nullptr) {
    return level;
  }
  const bool plays = options.command == Command::play;
  Warnings warnings;
  if (plays || options.command == Command::level) {
    warn_on_error(warnings, [&] {
      remember_choices(shipped.choices_file(), level.info.path,
                       level.imported->choices_before_flags, level.imported->choices, warnings);
    });
  }
  print_warnings(warnings);
  if (!plays && options.command != Command::export_tuning) {
    require_ground(level);
  }
  if (options.command == Command::level) {
    print_warnings(level.imported->notes);
  }
  return level;
}

struct OpenedReplay {
  Replay replay;
  Level level;
};

// --level replaces its level, --tuning its numbers and edits, and each --set one key throughout.
OpenedReplay open_replay(const Options& options, const Shipped& shipped, std::string_view text,
                         const Tuning& given, Warnings& warnings) {
  require_within(options.inputs, text, kMostReplayBytes);
  Replay replay = parse_replay(options.inputs, text, warnings);
  Level level = options.level.empty() ? level_of(replay, shipped) : open_level(options, shipped);
  check_level(replay, level, options.inputs, warnings);
  std::set<const Parameter*> fixed;
  for (const std::string& assignment : options.assignments) {
    fixed.insert(&apply_assignment(replay.tuning, assignment));
  }
  replay.tuning = options.tuning.empty() ? replay.tuning : given;
  for (Stretch& stretch : replay.stretches) {
    std::erase_if(stretch.edits, [&](const Edit& edit) {
      return !options.tuning.empty() || fixed.contains(edit.parameter);
    });
  }
  return {std::move(replay), std::move(level)};
}

void simulate_replay(const Options& options, const OpenedReplay& opened) {
  const auto& [replay, level] = opened;
  const auto scaled = [&room = level.room](const Tuning& tuning) {
    return scaled_to_tile(tuning, room.tile_size);
  };
  World world = first_world(replay.start, level.room, scaled(replay.tuning));
  print(kTraceHeader);
  for (ReplayReader reader(replay); reader.next();) {
    world = step(world, level.room, scaled(reader.tuning()), reader.input());
    print(trace_row(reader.frame(), world, options.all_events));
  }
}

void simulate_script(const Options& options, const Room& room, const InputScript& script,
                     const Tuning& given) {
  if (script.empty()) {
    print_warnings({options.inputs + ": has no steps; expected lines such as: 12 right jump"});
  }
  const Tuning tuning = scaled_to_tile(given, room.tile_size);
  World world = start_world(room, tuning);
  std::int64_t frame = 0;
  print(kTraceHeader);
  for_each_input(script, [&](const Input& input) {
    world = step(world, room, tuning, input);
    print(trace_row(++frame, world, options.all_events));
  });
}

// No line of a script starts with a brace or a slash.
void simulate(const Options& options, const Shipped& shipped, const Tuning& given) {
  const std::string text = read_text(options.inputs, kMostScriptBytes);
  if (trim(text).starts_with('{') || trim(text).starts_with('/')) {
    Warnings warnings;
    const OpenedReplay opened = open_replay(options, shipped, text, given, warnings);
    print_warnings(warnings);
    simulate_replay(options, opened);
  } else {
    simulate_script(options, open_level(options, shipped).room, parse_script(text, options.inputs),
                    given);
  }
}

void print_measurements(const Tuning& tuning) {
  Warnings warnings;
  print(measurements_json(measure(tuning), tuning.tile_size, warnings));
  print_warnings(warnings);
}

ExitStatus run_solve(const Options& options, const Shipped& shipped, TuningFile file,
                     const Tuning& values) {
  if (options.wish == Wish{}) {
    throw UserError("solve needs an outcome, such as --jump-height 56 --frames-to-apex 18");
  }
  if (!goes_to_stdout(options)) {
    require_replaceable(options.output, options, shipped);
  }
  const auto solution = solve(values, options.wish);
  if (const auto* refusal = std::get_if<Refusal>(&solution)) {
    print_note("no tuning gives that: " + refusal_text(*refusal, values));
    return ExitStatus::no;
  }
  file.values = std::get<Tuning>(solution);
  output_tuning(file, options);
  return ExitStatus::done;
}

void export_tuning(const Options& options, const Shipped& shipped, const OpenedTuning& opened,
                   const Tuning& values) {
  ExportRequest request{
      .file = opened.file, .title = opened.title, .pixels_per_unit = options.pixels_per_unit};
  request.file.values = values;
  std::optional<Level> level;
  if (!options.level.empty()) {
    request.tile_size = level.emplace(open_level(options, shipped)).room.tile_size;
  }
  if (!options.engine && !goes_to_stdout(options)) {
    require_replaceable(options.output, options, shipped, level ? &*level : nullptr);
  }
  run_export(options, shipped, request);
}

void play(const Options& options, Startup startup) {
  Warnings warnings;
  startup.shipped_bindings = read_bindings(startup.shipped.bindings(), {}, warnings);
  if (!options.bindings.empty()) {
    startup.bindings = read_bindings(options.bindings, startup.shipped_bindings, warnings);
  }
  if (!options.inputs.empty()) {
    OpenedReplay opened =
        open_replay(options, startup.shipped, read_text(options.inputs, kMostReplayBytes),
                    startup.values, warnings);
    startup.level = std::move(opened.level);
    startup.replay = std::move(opened.replay);
  }
  print_warnings(warnings);
  startup.warnings.insert(startup.warnings.end(), warnings.begin(), warnings.end());
  startup.software = options.software;
  startup.resumes = options.level.empty() && !startup.replay;
  startup.preferences = preferences_folder();
  App(std::move(startup)).run();
}

}  // namespace

ExitStatus run(const Options& options) {
  if (options.level.empty() && options.check.levels.empty() && options.choices != MapFlags{}) {
    throw UserError("choices such as --solid and --spawn need the --level that they are for");
  }
  const Shipped shipped = find_files(options);
  Warnings warnings;
  const OpenedTuning opened = shipped.open_tuning(options.tuning, warnings);
  Tuning values = opened.file.values;
  for (const std::string& assignment : options.assignments) {
    apply_assignment(values, assignment);
  }
  print_warnings(warnings);

  switch (options.command) {
    case Command::play:
      play(options, {shipped, opened, values, open_level(options, shipped), warnings});
      break;
    case Command::sim:
      simulate(options, shipped, values);
      break;
    case Command::measure:
      print_measurements(values);
      break;
    case Command::solve:
      return run_solve(options, shipped, opened.file, values);
    case Command::check:
      return run_check(options, shipped, opened);
    case Command::export_tuning:
      export_tuning(options, shipped, opened, values);
      break;
    case Command::level:
      print((options.json ? level_json : level_text)(open_level(options, shipped)));
      break;
    case Command::parameters:
      print(options.schema ? tuning_schema() : parameter_reference());
      break;
  }
  return ExitStatus::done;
}

}  // namespace hangtime
