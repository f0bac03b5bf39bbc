#include "cli/commands.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "analysis/measure.hpp"
#include "base/limits.hpp"
#include "base/preferences.hpp"
#include "base/text.hpp"
#include "cli/adopt_command.hpp"
#include "cli/check_command.hpp"
#include "cli/console.hpp"
#include "cli/export_command.hpp"
#include "cli/level_report.hpp"
#include "cli/measure_report.hpp"
#include "cli/output.hpp"
#include "export/reach_sheet.hpp"
#include "formats/analysis_text.hpp"
#include "formats/input_script.hpp"
#include "formats/parameter_text.hpp"
#include "formats/replay_file.hpp"
#include "formats/trace.hpp"
#include "levels/loading/choices_file.hpp"
#include "levels/loading/map_file.hpp"
#include "levels/loading/project_choices.hpp"
#include "platform/system.hpp"

namespace hangtime {
namespace {

// Looking for the user's presets creates the preferences folder, so it is done only when needed.
Resources find_resources(const Options& options) {
  ShippedFiles shipped = ShippedFiles::beside(program_folder());
  const bool needs_own_presets = options.command == Subcommand::play || options.check.own_presets ||
                                 (!options.tuning.empty() && !is_file(options.tuning));
  return Resources(
      std::move(shipped),
      needs_own_presets ? preference_path(preferences_folder(), kOwnPresetsFolder) : "",
      preferences_folder);
}

// Opens --level. Only the game and the `level` command save import choices given as flags. The game
// accepts a level with no ground, because it can ask the user what is solid.
Level open_level(const Options& options, const LevelLibrary& levels) {
  Level level = levels.open(options.level, options.choices);
  if (level.imported == nullptr) {
    return level;
  }
  const bool plays = options.command == Subcommand::play;
  Warnings warnings;
  if (plays || options.command == Subcommand::level) {
    warn_on_error(warnings, [&] {
      remember_choices(levels.choices_file(), level.info.path, level.imported->choices_before_flags,
                       own_choices_of(*level.imported), warnings);
    });
  }
  print_warnings(warnings);
  if (!plays && options.command != Subcommand::export_tuning) {
    require_ground(level);
  }
  if (options.command == Subcommand::level) {
    print_warnings(level.imported->notes);
  }
  return level;
}

void run_level(const Options& options, const Resources& resources) {
  const Level level = open_level(options, resources.levels);
  if (options.save_choices) {
    if (level.imported == nullptr || level.imported->project.path.empty()) {
      throw UserError(fmt::format("--save-choices: {} is {}, which has no project", options.level,
                                  level.imported ? "a built-in level" : "a text room"));
    }
    const ProjectChoices& project = level.imported->project;
    resources.guard.check(project.path);
    Warnings warnings;
    save_project_choices(project, level.info.path, own_choices_of(*level.imported),
                         resources.levels.choices_file(), warnings);
    print_warnings(warnings);
    print_note("saved the choices in " + printable_path(project.path));
  }
  print((options.json ? level_json : level_text)(level));
}

struct OpenedReplay {
  Replay replay;
  Level level;
};

// Opens a replay with the command line's overrides. --level replaces the level, --tuning replaces
// the tuning and all recorded edits, and each --set fixes one key for the whole replay.
OpenedReplay open_replay(const Options& options, const LevelLibrary& levels, std::string_view text,
                         const Tuning& given, Warnings& warnings) {
  require_within(options.inputs, text, kMostReplayBytes);
  Replay replay = parse_replay(options.inputs, text, warnings);
  Level level = options.level.empty() ? level_of(replay, levels) : open_level(options, levels);
  check_level(replay, level, options.inputs, warnings);
  std::set<const Parameter*> fixed;
  for (const std::string& assignment : options.assignments) {
    fixed.insert(&apply_assignment(replay.tuning, assignment));
  }
  replay.tuning = options.tuning.empty() ? replay.tuning : given;
  for (InputRun& run : replay.runs) {
    std::erase_if(run.edits, [&](const Edit& edit) {
      return !options.tuning.empty() || fixed.contains(edit.parameter);
    });
  }
  return {std::move(replay), std::move(level)};
}

void simulate_replay(const Options& options, const OpenedReplay& opened) {
  const auto& [replay, level] = opened;
  const auto physics = [&room = level.room](const Tuning& tuning) {
    return physics_for(tuning, room.tile_size);
  };
  World world = first_world(replay.start, level.room, physics(replay.tuning));
  print(kTraceHeader);
  for (ReplayReader reader(replay); reader.next();) {
    step_in_place(world, level.room, physics(reader.tuning()), reader.input());
    print(trace_row(reader.frame(), world, options.all_events));
  }
}

void simulate_script(const Options& options, const Room& room, const InputScript& script,
                     const Tuning& given) {
  if (script.empty()) {
    print_warnings({options.inputs + ": has no steps; expected lines such as: 12 right jump"});
  }
  const Physics physics = physics_for(given, room.tile_size);
  World world = start_world(room, physics);
  std::int64_t frame = 0;
  print(kTraceHeader);
  for_each_input(script, [&](const Input& input) {
    step_in_place(world, room, physics, input);
    print(trace_row(++frame, world, options.all_events));
  });
}

// A leading brace or slash means a JSON replay, because no input script can start with either.
void simulate(const Options& options, const LevelLibrary& levels, const Tuning& given) {
  const std::string text = read_text(options.inputs, kMostScriptBytes);
  if (trim(text).starts_with('{') || trim(text).starts_with('/')) {
    Warnings warnings;
    const OpenedReplay opened = open_replay(options, levels, text, given, warnings);
    print_warnings(warnings);
    simulate_replay(options, opened);
  } else {
    simulate_script(options, open_level(options, levels).room, parse_script(text, options.inputs),
                    given);
  }
}

void run_measure(const Options& options, const WriteGuard& guard, const OpenedTuning& opened,
                 const Tuning& tuning) {
  if (!options.output.empty()) {
    if (folded(fs::path(options.output).extension().string()) != ".svg") {
      throw UserError("--sheet: expected a name that ends in .svg, found " +
                      excerpt(options.output));
    }
    require_replaceable(options.output, options, guard);
    write_atomically(options.output, reach_sheet(tuning, sheet_title(opened, tuning), {}));
  }
  Warnings warnings;
  print(measurements_json(measure(tuning), tuning.tile_size, warnings));
  print_warnings(warnings);
}

ExitStatus run_solve(const Options& options, const WriteGuard& guard, TuningFile file,
                     const Tuning& values) {
  if (options.targets == Targets{}) {
    throw UserError("solve needs an outcome, such as --jump-height 56 --frames-to-apex 18");
  }
  if (!goes_to_stdout(options)) {
    require_replaceable(options.output, options, guard);
  }
  const auto solution = solve(values, options.targets);
  if (const auto* refusal = std::get_if<Refusal>(&solution)) {
    print_note("no tuning gives that: " + refusal_text(*refusal, values));
    return ExitStatus::no;
  }
  file.values = std::get<Tuning>(solution);
  output_tuning(file, options);
  return ExitStatus::done;
}

void export_tuning(const Options& options, const Resources& resources, const OpenedTuning& opened,
                   const Tuning& values) {
  ExportRequest request{
      .file = opened.file, .title = opened.title, .pixels_per_unit = options.pixels_per_unit};
  request.file.values = values;
  std::optional<Level> level;
  if (!options.level.empty()) {
    request.tile_size = level.emplace(open_level(options, resources.levels)).room.tile_size;
  }
  if (options.numbers) {
    return print_numbers(options, request);
  }
  if (!options.engine && !goes_to_stdout(options)) {
    require_replaceable(options.output, options, resources.guard, level ? &*level : nullptr);
  }
  run_export(options, resources, request);
}

Startup startup_for(const Options& options, WorkbenchSetup given) {
  Startup startup{.setup = std::move(given), .software = options.software};
  WorkbenchSetup& setup = startup.setup;
  Warnings warnings;
  startup.shipped_bindings = read_bindings(setup.resources.shipped.bindings(), {}, warnings);
  if (!options.bindings.empty()) {
    startup.bindings = read_bindings(options.bindings, startup.shipped_bindings, warnings);
  }
  if (!options.inputs.empty()) {
    OpenedReplay opened =
        open_replay(options, setup.resources.levels, read_text(options.inputs, kMostReplayBytes),
                    setup.values, warnings);
    setup.level = std::move(opened.level);
    setup.replay = std::move(opened.replay);
  }
  print_warnings(warnings);
  setup.warnings.insert(setup.warnings.end(), warnings.begin(), warnings.end());
  setup.resumes_level = options.level.empty() && !setup.replay;
  setup.resumes_tuning = options.tuning.empty() && options.assignments.empty();
  setup.may_offer_tour = setup.resumes_level && setup.resumes_tuning;
  setup.preferences = preferences_folder();
  return startup;
}

}  // namespace

ExitStatus run(const Options& options, const std::function<void(Startup)>& play) {
  if (options.level.empty() && options.check.levels.empty() && options.choices != MapFlags{}) {
    throw UserError("choices such as --solid and --spawn need the --level that they are for");
  }
  const Resources resources = find_resources(options);
  Warnings warnings;
  const OpenedTuning opened = resources.presets.open(options.tuning, warnings);
  Tuning values = opened.file.values;
  for (const std::string& assignment : options.assignments) {
    apply_assignment(values, assignment);
  }
  print_warnings(warnings);

  switch (options.command) {
    case Subcommand::play:
      play(startup_for(
          options, {resources, opened, values, open_level(options, resources.levels), warnings}));
      break;
    case Subcommand::sim:
      simulate(options, resources.levels, values);
      break;
    case Subcommand::measure:
      run_measure(options, resources.guard, opened, values);
      break;
    case Subcommand::solve:
      return run_solve(options, resources.guard, opened.file, values);
    case Subcommand::adopt:
      run_adopt(options, resources.guard, values);
      break;
    case Subcommand::check:
      return run_check(options, resources, opened);
    case Subcommand::export_tuning:
      export_tuning(options, resources, opened, values);
      break;
    case Subcommand::level:
      run_level(options, resources);
      break;
    case Subcommand::parameters:
      print(options.schema ? tuning_schema() : parameter_reference());
      break;
  }
  return ExitStatus::done;
}

}  // namespace hangtime
