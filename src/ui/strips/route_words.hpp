// What the route check's strip says.
#pragma once

#include <string>

#include "ui/workspace.hpp"

namespace hangtime {

struct Saying {
  std::string text;  // may be empty
  SDL_Color colour{};
};

Saying route_verdict(const Workspace& workspace);
Saying route_detail(const Workspace& workspace);
Saying reach_summary(const Workspace& workspace);
Saying change_against_pinned(const Workspace& workspace);
Saying slider_summary(const Workspace& workspace);

}  // namespace hangtime
