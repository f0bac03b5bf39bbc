#include "game/previews.hpp"

namespace hangtime {
namespace {

// Empty after a long time in the air. A turn on the take-off step counts.
std::optional<World> last_footing(const Play& play) {
  const std::size_t cursor = play.cursor();
  int facing = play.world().motor.facing;
  for (std::size_t back = 0; back <= std::min<std::size_t>(cursor, kMostArcSteps); ++back) {
    const World& world = play.history()[cursor - back].world;
    if (world.contacts.grounded() || world.motor.climbing) {
      World footing = world;
      footing.motor.facing = facing;
      return footing;
    }
    if (is_cut(world)) {
      break;
    }
    facing = world.motor.facing;
  }
  return std::nullopt;
}

}  // namespace

void Previews::update(const Play& play, bool paused, const Tuning& tuning,
                      const Settings& settings) {
  const Room& room = play.level().room;
  const Tuning scaled = scaled_to_tile(tuning, room.tile_size);
  update_arcs(play, scaled, settings);
  what_if_.reset();
  if (paused) {
    if (WhatIf path = hangtime::what_if(play.history(), play.cursor(), room, scaled);
        path.differs) {
      what_if_ = std::move(path);
    }
  }
}

void Previews::update_arcs(const Play& play, const Tuning& scaled, const Settings& settings) {
  arcs_.clear();
  const auto footing = last_footing(play);
  if (!footing || !settings.show_arcs) {
    return;
  }
  facing_ = footing->motor.facing;
  for (const ArcKind kind :
       {ArcKind{true, true}, ArcKind{false, true}, ArcKind{true, false}, ArcKind{false, false}}) {
    if (kind.running || settings.show_standing_arcs) {
      arcs_.push_back({kind, arc_from(*footing, play.level().room, scaled, kind)});
    }
  }
}

Measurements Previews::measurements_of(const Tuning& tuning) {
  const auto is_newest = [&] { return measured_[0] && measured_[0]->first == tuning; };
  if (!is_newest()) {
    std::swap(measured_[0], measured_[1]);
  }
  if (!is_newest()) {
    measured_[0].emplace(tuning, measure(tuning));
  }
  return measured_[0]->second;
}

}  // namespace hangtime
