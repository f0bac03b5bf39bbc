#include "formats/trace.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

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

}  // namespace hangtime
