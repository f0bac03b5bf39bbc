#include "formats/analysis_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "formats/units.hpp"

namespace hangtime {
namespace {

// In the order of Manoeuvre.
constexpr auto kManoeuvreNames =
    std::to_array<std::string_view>({"jump", "wall jump", "air jump", "dash"});
constexpr auto kManoeuvreKeys =
    std::to_array<std::string_view>({"jump", "wall_jump", "air_jump", "dash"});

}  // namespace

std::string refusal_text(const Refusal& refusal, const Tuning& tuning) {
  using Cause = Refusal::Cause;
  switch (refusal.cause) {
    case Cause::no_apex:
      return fmt::format(
          "the jump as it is has no apex within {} frames, so both a height and a time are "
          "needed. Give both, or first set a gravity and a jump speed that give a jump",
          kMostTargetFrames);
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
    case Cause::no_landing:
      return "the jump never lands, or the body never gets up to speed, so it has no distance";
    case Cause::too_short:
      return fmt::format("even the slowest run gives {:.6g} px, as the body's width counts",
                         refusal.bound);
    case Cause::limits:
      break;
  }
  return fmt::format("that {} lies beyond the parameters' limits", refusal.outcome);
}

std::string_view name_of(routing::Manoeuvre move) {
  return kManoeuvreNames.at(static_cast<std::size_t>(move));
}

std::string_view key_of(routing::Manoeuvre move) {
  return kManoeuvreKeys.at(static_cast<std::size_t>(move));
}

std::string window_text(const routing::PressWindow& window) {
  return window.may_be_wider() ? fmt::format("{}+ frames", window.frames())
                               : counted(static_cast<std::size_t>(window.frames()), "frame");
}

std::string window_in_words(const routing::PressWindow& window) {
  return fmt::format("{} to {}",
                     window.may_be_wider() ? fmt::format("{} or more frames", window.frames())
                                           : window_text(window),
                     name_of(window.move));
}

std::string height_text(int tiles_up) {
  return tiles_up == 0 ? "level"
                       : fmt::format("{} {}", std::abs(tiles_up), tiles_up > 0 ? "up" : "down");
}

std::string gap_text(std::optional<double> gap, double tile_size) {
  return gap ? fmt::format("{:.1f}", std::floor(10 * *gap / tile_size) / 10) : "-";
}

int grid_stride(int tiles, int most_lines) {
  return static_cast<int>(round_step(std::max(1.0 * tiles / most_lines, 1.0)));
}

}  // namespace hangtime
