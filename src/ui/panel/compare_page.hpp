// The panel's A/B page, which pins a tuning as B and compares it with A.
#pragma once

#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

void draw_compare_page(Widgets& widgets, const Document& document, const Previews& previews,
                       const Settings& settings, const Devices& devices, CommandQueue& commands);

}  // namespace hangtime
