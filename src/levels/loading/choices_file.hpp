// Reads and writes the user's import choices (MapChoices), and the preferences file that remembers
// them for each level. docs/formats.md describes the file.
#pragma once

#include <string>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "levels/import/choices.hpp"

namespace hangtime {

// The parts that the project's choices file shares with these. The readers throw UserError.
std::map<std::string, Role> read_roles(const JsonEntry& entry);
OrderedJson roles_json(const std::map<std::string, Role>& roles);
MapChoices read_choices(const std::vector<JsonEntry>& entries);
void write_choices(const MapChoices& choices, OrderedJson& object);

// Converts one level's choices to and from a JSON object, which replays also embed. `source` names
// the text in error messages.
std::string choices_json(const MapChoices& choices);
MapChoices parse_choices(std::string_view text, std::string_view source);

// Returns the choices saved for `level`. The `store` file may be missing; if it is damaged, a
// warning is added.
MapChoices remembered_choices(const fs::path& store, const fs::path& level, Warnings& warnings);

// Remembers what differs between `before` and `after`, and keeps the choices that another copy of
// Hangtime has made meanwhile. Throws UserError if it can't write.
void remember_choices(const fs::path& store, const fs::path& level, const MapChoices& before,
                      const MapChoices& after, Warnings& warnings);

}  // namespace hangtime
