// Plays the recent inputs again under other numbers.
#pragma once

#include <cstddef>

#include "analysis/arcs.hpp"
#include "analysis/history.hpp"

namespace hangtime {

struct WhatIf : Track {
  std::size_t first = 0;   // the step of the history whose world it starts from
  World last;              // that the body lived to see
  bool differs = false;    // from the path that was taken
  std::size_t shared = 1;  // how many of its first points lie on that path
};

// It takes the two seconds up to the last activity before `index`, from a floor where it can.
WhatIf what_if(const History& history, std::size_t index, const Room& room, const Physics& physics);

}  // namespace hangtime
