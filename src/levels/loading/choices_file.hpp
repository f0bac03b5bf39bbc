// Choices as JSON, and the file that remembers them for each level. docs/formats.md describes it.
#pragma once

#include <string>

#include "base/error.hpp"
#include "base/files.hpp"
#include "levels/import/choices.hpp"

namespace hangtime {

// One object, as a replay also holds it. `source` names it in messages.
std::string choices_json(const MapChoices& choices);
MapChoices parse_choices(std::string_view text, std::string_view source);

// `store` need not exist. A damaged one gets a warning.
MapChoices remembered_choices(const fs::path& store, const fs::path& level, Warnings& warnings);

// Remembers what differs between `before` and `after`, and keeps the choices that another copy of
// Hangtime has made meanwhile. Throws UserError if it can't write.
void remember_choices(const fs::path& store, const fs::path& level, const MapChoices& before,
                      const MapChoices& after, Warnings& warnings);

}  // namespace hangtime
