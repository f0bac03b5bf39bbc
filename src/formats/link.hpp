// A link carries the tunings and the level in the fragment of a web address, which a browser never
// sends to the host. docs/formats.md describes the format.
#pragma once

#include <string>
#include <string_view>

#include "formats/tuning_file.hpp"

namespace hangtime {

// At most one of `level` and `room` is set. With neither, the link leaves the level as it is.
struct Link {
  TuningPair tunings;
  std::string level{};       // a built-in level's name
  std::string room{};        // a text room, whole
  std::string room_title{};  // for a room that gives itself none

  bool operator==(const Link&) const = default;
};

// Returns the fragment, from its "#" on. Throws UserError if it would be past a link's limits.
std::string link_fragment(const Link& link);

// Both take a whole address or only its fragment, with any text around it.
bool holds_link(std::string_view text);
Link parse_link(std::string_view text, Warnings& warnings);

// The JSON that a fragment packs. A browser tab also keeps its own state in this form.
std::string link_json(const Link& link);
Link parse_link_json(std::string_view text, Warnings& warnings);

}  // namespace hangtime
