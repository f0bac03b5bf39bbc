// Guesses which frames of a sheet are for which move: by the tags' names, or else by the drawings.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "formats/sprite_sheet.hpp"
#include "workbench/look/clips.hpp"

namespace hangtime {

using ClipTags = std::map<Clip, SheetTag>;

// Names each row of a grid that has a drawing, as "Row 1". One row alone gets no tag.
std::vector<SheetTag> tags_of_rows(const SpriteSheet& sheet, const std::vector<bool>& blank);

// `blank` is true for each frame with nothing in it, and false for at least one.
ClipTags guess_clips(const Picture& picture, const SpriteSheet& sheet,
                     const std::vector<bool>& blank);

}  // namespace hangtime
