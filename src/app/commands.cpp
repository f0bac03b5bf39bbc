#include "app/commands.hpp"

#include <utility>

#include "analysis/measure.hpp"
#include "app/app.hpp"
#include "app/console.hpp"
#include "io/input_script.hpp"
#include "io/parameter_text.hpp"
#include "io/reports.hpp"
#include "io/shipped.hpp"

namespace hangtime {
namespace {

// Empty when SDL can't say.
fs::path take_path(char* from_sdl) {
  const Owned<char> text(from_sdl);
  return text ? text.get() : "";
}

void simulate(const Options& options, const Shipped& shipped, const Tuning& given) {
  const Room room = shipped.open_level(options.level).room;
  const InputScript script = read_script(options.inputs);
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

void print_measurements(const Tuning& tuning) {
  Warnings warnings;
  print(measurements_json(measure(tuning), warnings));
  print_warnings(warnings);
}

void export_tuning(const Options& options, const Shipped& shipped, TuningFile file,
                   const Tuning& values) {
  file.values = values;
  if (options.output.empty() || options.output == "-") {
    print(tuning_json(file));
  } else {
    shipped.protect(options.output);
    write_atomically(options.output, tuning_json(file));
  }
}

void play(const Options& options, Startup startup) {
  Warnings warnings;
  startup.shipped_bindings = read_bindings(startup.shipped.bindings(), {}, warnings);
  if (!options.bindings.empty()) {
    startup.bindings = read_bindings(options.bindings, startup.shipped_bindings, warnings);
  }
  print_warnings(warnings);
  startup.warnings.insert(startup.warnings.end(), warnings.begin(), warnings.end());
  startup.software = options.software;
  startup.resumes = options.level.empty();
  startup.preferences = take_path(SDL_GetPrefPath("", "hangtime"));
  App(std::move(startup)).run();
}

}  // namespace

void run(const Options& options) {
  const Shipped shipped = Shipped::beside(take_path(SDL_GetBasePath()));
  Warnings warnings;
  const OpenedTuning opened = shipped.open_tuning(options.tuning, warnings);
  Tuning values = opened.file.values;
  for (const std::string& assignment : options.assignments) {
    apply_assignment(values, assignment);
  }
  print_warnings(warnings);

  switch (options.command) {
    case Command::play:
      return play(options, {shipped, opened, values, shipped.open_level(options.level), warnings});
    case Command::sim:
      return simulate(options, shipped, values);
    case Command::measure:
      return print_measurements(values);
    case Command::export_tuning:
      return export_tuning(options, shipped, opened.file, values);
    case Command::parameters:
      return print(parameter_reference());
  }
}

}  // namespace hangtime
