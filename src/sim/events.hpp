// What happened during a step. Presentation reacts to these and never feeds back.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace hangtime {

enum class Event : std::uint8_t { jump, drop, land, spring, checkpoint, goal, die, respawn };

// As written in a trace, in this order.
constexpr auto kEventNames = std::to_array<std::pair<Event, std::string_view>>({
    {Event::jump, "jump"},
    {Event::drop, "drop"},
    {Event::land, "land"},
    {Event::spring, "spring"},
    {Event::checkpoint, "checkpoint"},
    {Event::goal, "goal"},
    {Event::die, "die"},
    {Event::respawn, "respawn"},
});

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
