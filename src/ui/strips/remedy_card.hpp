// The card above the route strip that lists the changes that would give the level a route.
#pragma once

#include <memory>

#include "analysis/route/remedies.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

// `bottom_right` is in points. `pointed_at` becomes the route of the row under the mouse, or null.
// It stays as it was while the mouse is between rows, so that the view does not flicker.
void draw_remedy_card(const routing::Remedies& remedies, const Units& units, ImVec2 bottom_right,
                      std::shared_ptr<const routing::Route>& pointed_at, Widgets& widgets,
                      CommandQueue& commands);

}  // namespace hangtime
