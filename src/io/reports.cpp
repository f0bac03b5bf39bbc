#include "io/reports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <vector>

#include "io/text.hpp"

namespace hangtime {
namespace {

std::string event_list(Events events, bool all) {
  std::string list;
  const std::size_t count = all ? kEventNames.size() : static_cast<std::size_t>(kFirstDetailEvent);
  for (std::size_t event = 0; event < count; ++event) {
    if (events.has(static_cast<Event>(event))) {
      list += list.empty() ? "" : "+";
      list += kEventNames[event];
    }
  }
  return list;
}

}  // namespace

std::string trace_row(std::int64_t frame, const World& world, bool all_events) {
  return fmt::format("{},{},{},{},{},{:d},{}\n", frame, format_number(world.body.feet.x),
                     format_number(world.body.feet.y), format_number(world.motor.velocity.x),
                     format_number(world.motor.velocity.y), world.contacts.grounded(),
                     event_list(world.events, all_events));
}

std::string measurements_json(const Measurements& measurements, Warnings& warnings) {
  std::vector<std::string> lines;
  const auto add = [&](std::string_view key, std::optional<double> figure, std::string_view why) {
    // Twelve digits leave out the rounding error of the sum: 57.15, not 57.150000000000006.
    lines.push_back(
        fmt::format("  \"{}\": {}", key, figure ? fmt::format("{:.12g}", *figure + 0.0) : "null"));
    if (!figure) {
      warnings.push_back(fmt::format("{} is null: {} within {} steps", key, why, kMostTrialSteps));
    }
  };
  constexpr std::string_view kNoLanding = "the jump does not land";
  constexpr std::string_view kTooSlow = "top speed is not reached";
  const bool runs = measurements.frames_to_top_speed.has_value();
  add("jump_height", measurements.jump_height, "the jump does not stop rising");
  add("short_hop_height", measurements.short_hop_height, "the hop does not stop rising");
  add("air_frames", measurements.air_frames, kNoLanding);
  add("jump_distance", measurements.jump_distance, runs ? kNoLanding : kTooSlow);
  add("frames_to_top_speed", measurements.frames_to_top_speed, kTooSlow);
  add("stop_distance", measurements.stop_distance, runs ? "the slide does not stop" : kTooSlow);
  return fmt::format("{{\n{}\n}}\n", fmt::join(lines, ",\n"));
}

}  // namespace hangtime
