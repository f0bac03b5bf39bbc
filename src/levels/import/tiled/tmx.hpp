// Tiled's XML and its JSON hold the same things, so the first is rewritten as the second.
#pragma once

#include <string_view>

#include "base/json.hpp"

namespace hangtime {

// A map, a tileset or a template, in either form. From XML, numbers stay text, and so do CSV and
// the points of an outline.
Json parse_tiled_file(std::string_view text, std::string_view source);

}  // namespace hangtime
