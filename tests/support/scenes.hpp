// Rooms and runs that tests and benchmarks share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/input_script.hpp"
#include "io/shipped.hpp"
#include "io/text_room.hpp"
#include "sim/world.hpp"

namespace hangtime {

// The floor's top is at y = 16, and the spawn at x = 312.
constexpr std::string_view kFlat =
    "...................P....................\n"
    "########################################";

inline Shipped shipped_in_source() {
  return Shipped(HANGTIME_SOURCE_DIR);
}

inline Room room_of(std::string_view drawing) {
  return parse_text_room(drawing, "room").room;
}

// Element n is the world after frame n; element 0 is the start.
using Trace = std::vector<World>;

inline Trace play_script(const Room& room, const InputScript& script, const Tuning& tuning) {
  Trace trace{start_world(room, tuning)};
  for_each_input(script, [&](const Input& input) {
    trace.push_back(step(trace.back(), room, tuning, input));
  });
  return trace;
}

inline Trace play(std::string_view drawing, std::string_view script, const Tuning& tuning = {}) {
  return play_script(room_of(drawing), parse_script(script, "script"), tuning);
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

// From the spawn of the default level to its goal, with the default tuning.
inline InputScript recorded_route() {
  return read_script(HANGTIME_SOURCE_DIR "/tests/fixtures/foxglove-ridge.route");
}

}  // namespace hangtime
