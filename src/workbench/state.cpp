#include "workbench/state.hpp"

namespace hangtime {

Snapshot snapshot_of(const WorkbenchState& state, double between_ticks, Vec2i view_size,
                     int covered) {
  const double blend = state.sketch_pad.is_on ? 1 : state.session.blend(between_ticks);
  const std::optional<RouteGhost>& ghost = state.route_ghost;
  const bool follows_ghost = ghost && ghost->is_followed();
  Snapshot snapshot =
      state.shown_play().snapshot(follows_ghost ? ghost->blend(blend) : blend, view_size, covered);
  snapshot.shows_player = !follows_ghost;
  if (ghost) {
    snapshot.route_ghost = ghost->ghost(blend);
  }
  return snapshot;
}

}  // namespace hangtime
