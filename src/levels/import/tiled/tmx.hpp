// Parses Tiled's XML and JSON files. XML is converted to the structure of Tiled's JSON, so the
// importer handles only one form.
#pragma once

#include <string_view>

#include "base/json.hpp"

namespace hangtime {

// Parses a map, tileset or template. From XML, numbers, CSV data and outline points stay as
// strings.
Json parse_tiled_file(std::string_view text, std::string_view source);

}  // namespace hangtime
