// The panel's A/B page, which compares the two sides at one scale.
#pragma once

#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

void draw_compare_page(Widgets& widgets, const Document& document, const ShownTuning& shown,
                       const Previews& previews, const Settings& settings, CommandQueue& commands);

}  // namespace hangtime
