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

std::string measurements_json(const Measurements& measurements, double tile_size,
                              Warnings& warnings) {
  // Twelve digits leave out the rounding error of the sum: 57.15, not 57.150000000000006.
  const auto line = [](std::string_view key, std::string_view suffix, std::optional<double> figure,
                       double over) {
    return fmt::format("  \"{}{}\": {}", key, suffix,
                       figure ? fmt::format("{:.12g}", *figure / over + 0.0) : "null");
  };
  std::vector<std::string> lines;
  std::vector<std::string> in_tiles;
  for (const Outcome& outcome : outcomes()) {
    const std::optional<double> figure = measurements.*outcome.figure;
    lines.push_back(line(outcome.key, "", figure, 1));
    if (outcome.dimension == Dimension::length) {
      in_tiles.push_back(line(outcome.key, "_tiles", figure, tile_size));
    }
    if (!figure) {
      warnings.push_back(fmt::format("{} is null: the body {} within the steps allowed",
                                     outcome.key, why_empty(outcome, measurements)));
    }
  }
  return fmt::format("{{\n{},\n{}\n}}\n", fmt::join(lines, ",\n"), fmt::join(in_tiles, ",\n"));
}

std::string refusal_text(const Refusal& refusal, const Tuning& tuning) {
  using Cause = Refusal::Cause;
  switch (refusal.cause) {
    case Cause::no_apex:
      return fmt::format(
          "the jump as it is has no apex within {} frames, so both a height and a time are "
          "needed. Give both, or first set a gravity and a jump speed that give a jump",
          kMostWishedFrames);
    case Cause::hold_time:
      return fmt::format(
          "the hold time (jump_hold_frames) keeps the jump rising for {0} frames. Ask for {0} or "
          "more, or shorten it",
          tuning.jump_hold_frames);
    case Cause::rise_cap:
      return fmt::format(
          "the rise cap (max_rise) of {} px/frame doesn't let a jump get that high so soon. Ask "
          "for more time or less height, or raise the cap",
          tuning.max_rise);
    case Cause::apex_zone:
      return "the apex zone (apex_speed, apex_grav_scale) leaves no jump with that height and "
             "time. Narrow it, or bring its scale nearer 1";
    case Cause::hop_above_jump:
      return fmt::format("a hop can't be higher than the held jump, which rises {:.6g} px",
                         refusal.bound);
    case Cause::hop_below_step:
      return fmt::format("the take-off step alone rises {:.6g} px, so no hop is lower",
                         refusal.bound);
    case Cause::instant_run:
      return "instant run (instant_run) starts and stops in one step. Switch it off first";
    case Cause::no_top_speed:
      return "there is no run to shape: top speed (max_speed) is 0, or is never reached";
    case Cause::limits:
      break;
  }
  return fmt::format("that {} lies beyond the parameters' limits", refusal.outcome);
}

}  // namespace hangtime
