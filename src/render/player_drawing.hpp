// Draws the player's character, and the effects around it.
#pragma once

#include "render/canvas.hpp"
#include "workbench/character/character.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

void draw_player(const Canvas& canvas, const Character& character, const CharacterArt& art,
                 const Play& play, const Snapshot& snapshot);

}  // namespace hangtime
