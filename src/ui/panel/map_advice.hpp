// The parts of an imported level's page that offer one click to mend it or to keep it mended.
#pragma once

#include <span>

#include "levels/import/map_things.hpp"
#include "levels/level.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

// Returns a button's label with the user's text made safe: ImGui would hide all after "##".
std::string button_label(std::string text);

// Says that the goal is a guess or is missing, with a button for each of the likeliest things.
void draw_goal_offers(Widgets& widgets, const Level& level, std::span<const GoalOffer> offers,
                      CommandQueue& commands);

// Offers the size of the level's own player, until the body has it.
void draw_body_offer(Widgets& widgets, const Level& level, const ShownTuning& shown,
                     CommandQueue& commands);

// Offers to save the choices that are not yet in the project's file.
void draw_save_offer(Widgets& widgets, const ImportedMap& imported, bool is_in_browser,
                     CommandQueue& commands);

}  // namespace hangtime
