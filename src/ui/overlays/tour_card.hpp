// The tour's card at the top of the room: its offer on a first start, and then each lesson.
#pragma once

#include <optional>

#include "platform/devices.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/tour/tour.hpp"

namespace hangtime {

// Both take the free space at the top of the room, in points, and return the card's bottom edge.
float draw_tour_offer(Widgets& widgets, const Box& space, const Devices& devices,
                      CommandQueue& commands);
float draw_lesson(Widgets& widgets, const Box& space, const Tour& tour, const Devices& devices,
                  CommandQueue& commands);

}  // namespace hangtime
