// What the route check costs.
#pragma once

namespace hangtime {

// Each built-in level with its own preset, and rows of copies of each text room.
void register_searches();

}  // namespace hangtime
