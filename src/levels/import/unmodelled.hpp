// Names the parts of a level that do something in their own game, but nothing here.
#pragma once

#include <string>
#include <string_view>

#include "levels/import/candidate.hpp"

namespace hangtime {

// Returns a noun such as "key", or nothing if play leaves out nothing about the candidate. Its role
// must be final.
std::string_view unmodelled_noun_of(const Candidate& one);

// Counts one of those nouns: "1 enemy", "2 enemies".
std::string counted_unmodelled(std::size_t count, std::string_view noun);

}  // namespace hangtime
