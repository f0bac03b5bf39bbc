// The tiles of a Tiled layer or chunk, in any of its encodings.
#pragma once

#include <cstdint>
#include <vector>

#include "levels/import/fields.hpp"

namespace hangtime {

// Exactly `count` tile ids with their flip bits, or an error. No more than that is ever unpacked.
// `layer` says how they are encoded, and `holder` has the data.
std::vector<std::uint32_t> read_gids(const Fields& layer, const Fields& holder, std::size_t count);

}  // namespace hangtime
