// Decodes the tile data of a Tiled layer or chunk, from CSV, base64 or compressed base64.
#pragma once

#include <cstdint>
#include <vector>

#include "levels/import/fields.hpp"

namespace hangtime {

// Returns exactly `count` global tile ids (gids) with their flip bits, or throws UserError.
// Decompression stops at that size. `layer` gives the encoding, and `holder` is the layer or chunk
// that has the data.
std::vector<std::uint32_t> read_gids(const Fields& layer, const Fields& holder, std::size_t count);

}  // namespace hangtime
