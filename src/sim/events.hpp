// What happened during a step. Presentation reacts to these and never feeds back.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hangtime {

// An air jump and a wall jump come with `jump`, and a crush with `die`.
enum class Event : std::uint8_t {
  jump,
  air_jump,
  wall_jump,
  drop,
  dash,
  step_up,
  corner,
  land,
  spring,
  bumper,
  checkpoint,
  goal,
  crush,
  die,
  respawn,
  sprint,  // this and the next five mark the start of a move
  glide,
  ledge_grab,
  pull_up,
  wall_grab,
  slip,   // down a slope that is too steep
  tired,  // stamina ran out
  crest,  // the top of a slope threw the body
  stomp,
  // A trace lists the events from here on only on request.
  coyote,  // the jump was made in coyote time
  buffer,  // the jump's press came on an earlier step
  cut,     // jump was released while rising
  berry,
};

constexpr Event kFirstDetailEvent = Event::coyote;

// As written in a trace, in the order of Event.
constexpr auto kEventNames = std::to_array<std::string_view>(
    {"jump",    "air_jump", "wall_jump", "drop",       "dash",    "step_up",   "corner",
     "land",    "spring",   "bumper",    "checkpoint", "goal",    "crush",     "die",
     "respawn", "sprint",   "glide",     "ledge_grab", "pull_up", "wall_grab", "slip",
     "tired",   "crest",    "stomp",     "coyote",     "buffer",  "cut",       "berry"});
static_assert(kEventNames.size() == static_cast<std::size_t>(Event::berry) + 1);

class Events {
 public:
  constexpr void add(Event event) { bits_ |= bit(event); }
  [[nodiscard]] constexpr bool has(Event event) const { return (bits_ & bit(event)) != 0; }

  bool operator==(const Events&) const = default;

 private:
  static constexpr std::uint32_t bit(Event event) { return 1U << static_cast<unsigned>(event); }

  std::uint32_t bits_ = 0;
};

}  // namespace hangtime
