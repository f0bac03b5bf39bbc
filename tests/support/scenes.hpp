// Rooms and runs that tests and benchmarks share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/route/search.hpp"
#include "base/limits.hpp"
#include "formats/input_script.hpp"
#include "formats/trace.hpp"
#include "levels/text/text_room.hpp"
#include "sim/world.hpp"
#include "workbench/resources.hpp"

namespace hangtime {

// The floor's top is at y = 16, and the spawn at x = 312.
constexpr std::string_view kFlat =
    "...................P....................\n"
    "########################################";

// With kSlowTuning it is so small that every search ends soon, also under the sanitizers.
constexpr std::string_view kChimney = "####\n#.G#\n#..#\n#..#\n#.##\n#P##\n####";
constexpr std::string_view kSlowTuning = R"({"max_speed": 1, "jump_cut": 1, "coyote_frames": 0})";

inline Resources source_resources() {
  return Resources(ShippedFiles(HANGTIME_SOURCE_DIR));
}

inline Level shipped_level(std::string_view name) {
  return source_resources().levels.open(name);
}

inline Level room_in_file(const fs::path& path) {
  return source_resources().levels.open(path.string());
}

inline Room room_of(std::string_view drawing) {
  return parse_text_room(drawing, "room").room;
}

// Element n is the world after frame n; element 0 is the start.
using Trace = std::vector<World>;

// `movement` is taken to be in the room's pixels already.
inline Trace play_script(const Room& room, const InputScript& script, const Movement& movement) {
  const Physics physics{movement};
  Trace trace{start_world(room, physics)};
  for_each_input(script, [&](const Input& input) {
    trace.push_back(step(trace.back(), room, physics, input));
  });
  return trace;
}

inline Trace play(std::string_view drawing, std::string_view script,
                  const Movement& movement = {}) {
  return play_script(room_of(drawing), parse_script(script, "script"), movement);
}

inline std::vector<Input> inputs_of(const InputScript& script) {
  std::vector<Input> inputs;
  for_each_input(script, [&](const Input& input) { inputs.push_back(input); });
  return inputs;
}

using Frames = std::vector<int>;

inline Frames frames_with(const Trace& trace, Event event) {
  Frames frames;
  for (std::size_t frame = 0; frame < trace.size(); ++frame) {
    if (trace[frame].events.has(event)) {
      frames.push_back(static_cast<int>(frame));
    }
  }
  return frames;
}

inline std::uint64_t hash_of(const Trace& trace) {
  std::uint64_t hash = 0xcbf29ce484222325U;  // FNV-1a
  for (const World& world : trace) {
    for (const char byte : trace_row(0, world)) {
      hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
  }
  return hash;
}

// From the spawn of a built-in level to its goal, with the preset that it was made for.
inline InputScript recorded_route(std::string_view name = kDefaultLevel) {
  const std::string path = HANGTIME_SOURCE_DIR "/tests/fixtures/" + std::string(name) + ".route";
  return parse_script(read_text(path, kMostScriptBytes), path);
}

inline routing::Answer search_to_the_end(const Room& room, const routing::Question& question) {
  routing::Search search(room, question);
  while (search.run_slice()) {
  }
  return search.answer();
}

inline Tuning preset_named(std::string_view name) {
  Warnings warnings;
  const Tuning tuning = source_resources().presets.open(name, warnings).file.values;
  if (!warnings.empty()) {
    throw UserError(warnings.front());
  }
  return tuning;
}

inline Tuning with_look(const Presentation& presentation) {
  Tuning tuning;
  static_cast<Presentation&>(tuning) = presentation;
  return tuning;
}

// The polished preset, with air jumps and the finer rules of a jump switched on too.
inline Tuning with_every_move() {
  Tuning tuning = preset_named("polished");
  tuning.air_speed_scale = 1.05;
  tuning.jump_hold_frames = 1;
  tuning.ceiling_ends_hold = true;
  tuning.jump_cut_speed = 3;
  tuning.max_rise = 12;
  tuning.run_jump_speed = 0.3;
  tuning.run_jump_grav_scale = 1.05;
  tuning.jump_boost = 0.3;
  tuning.air_jumps = 1;
  tuning.air_jump_scale = 0.8;
  return tuning;
}

// That, with sprint, glide, wall climb, ledge grab and slope physics as well.
inline Tuning benchmark_tuning() {
  Tuning tuning = with_every_move();
  tuning.sprint_speed = 4.5;
  tuning.glide_fall_speed = 1.2;
  tuning.wall_climb_speed = 1.2;
  tuning.ledge_grab = true;
  tuning.max_slope = 1.5;
  tuning.uphill_speed_scale = 0.8;
  tuning.downhill_speed_scale = 1.2;
  tuning.slope_pull = 0.1;
  tuning.crest_launch_speed = 3;
  return tuning;
}

}  // namespace hangtime
