// Replays the player's recent inputs under different physics, to preview what a change would do.
#pragma once

#include <cstddef>

#include "analysis/arcs.hpp"
#include "analysis/history.hpp"

namespace hangtime {

struct WhatIf : Track {
  std::size_t first = 0;   // the history index at which the replay starts
  World last;              // the last world in which the body was alive
  bool differs = false;    // whether the replay leaves the path that was played
  std::size_t shared = 1;  // how many leading points lie on the played path
};

// Replays from about two seconds before the last activity up to `index`. It starts up to two
// seconds earlier still, if that lets it start on a floor.
WhatIf what_if(const History& history, std::size_t index, const Room& room, const Physics& physics);

}  // namespace hangtime
