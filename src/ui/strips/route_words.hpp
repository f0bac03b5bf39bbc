// Builds the lines of text in the route check's strip.
#pragma once

#include <string>

#include "formats/units.hpp"
#include "levels/level.hpp"
#include "workbench/route/route_check.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

struct ColouredText {
  std::string text;  // may be empty
  Colour colour{};
};

ColouredText route_verdict(const RouteCheck& check);
ColouredText route_detail(const RouteCheck& check, const Level& level, const Unit& length);
ColouredText reach_summary(const RouteCheck& check, const Room& room);
ColouredText change_against_pinned(const RouteCheck& check, const Document& document);
ColouredText slider_summary(const RouteCheck& check, const Tuning& tuning, const Units& units);

}  // namespace hangtime
