#include "workbench/play/previews.hpp"

#include <utility>

namespace hangtime {
namespace {

// Returns the latest world in which the body had footing, or nothing after a long time in the air.
// The result faces the way that the body faced on the take-off step.
std::optional<World> last_footing(const Play& play) {
  const std::size_t cursor = play.cursor();
  int facing = play.world().motor.facing;
  for (std::size_t back = 0; back <= std::min<std::size_t>(cursor, kMostArcSteps); ++back) {
    const World& world = play.history()[cursor - back].world;
    if (has_footing(world)) {
      World footing = world;
      footing.motor.facing = facing;
      return footing;
    }
    if (has_respawned(world)) {
      break;
    }
    facing = world.motor.facing;
  }
  return std::nullopt;
}

}  // namespace

JumpArcs jump_arcs(const World& footing, const Room& room, const Physics& physics,
                   const Tuning* other, const Settings& settings) {
  JumpArcs jumps;
  jumps.facing = footing.motor.facing;
  for (const ArcKind kind :
       {ArcKind{true, true}, ArcKind{false, true}, ArcKind{true, false}, ArcKind{false, false}}) {
    if (kind.running || settings.show_standing_arcs) {
      jumps.plain.push_back({kind, arc_from(footing, room, physics, kind)});
    }
  }
  for (const AirMove move :
       {AirMove::air_jump, AirMove::dash, AirMove::wall_jump, AirMove::glide, AirMove::sprint}) {
    if (auto arc =
            settings.show_move_arcs ? arc_of_move(footing, room, physics, move) : std::nullopt) {
      jumps.moves.push_back({move, std::move(*arc)});
    }
  }
  if (other != nullptr) {
    Arc arc = arc_from(footing, room, physics_for(*other, room.tile_size), {});
    if (arc.points != jumps.plain.front().arc.points) {
      jumps.other = std::move(arc);
    }
  }
  return jumps;
}

void Previews::update(const Session& session, const Tuning& tuning, const Tuning* other,
                      const Settings& settings) {
  const Play& play = session.play();
  const Room& room = play.level().room;
  const Physics physics = physics_for(tuning, room.tile_size);
  const auto footing = settings.show_arcs ? last_footing(play) : std::nullopt;
  jumps_ = footing ? jump_arcs(*footing, room, physics, other, settings) : JumpArcs{};
  update_measurements(tuning, other, room.has_stompable);
  what_if_.reset();
  if (session.is_paused()) {
    if (WhatIf path = hangtime::what_if(play.history(), session.what_if_end(), room, physics);
        path.differs) {
      what_if_ = std::move(path);
    }
  }
}

// Measuring takes thousands of steps, so each result is cached until its parameters change.
void Previews::update_measurements(const Movement& movement, const Movement* other,
                                   bool with_creatures) {
  if (std::exchange(with_creatures_, with_creatures) != with_creatures) {
    measured_ = {};
  }
  if (measured_[0].movement != movement && measured_[1].movement == movement) {
    std::swap(measured_[0], measured_[1]);  // the sides were swapped
  }
  if (measured_[0].movement != movement) {
    measured_[0] = {movement, measure(movement, with_creatures)};
  }
  if (other != nullptr && measured_[1].movement != *other) {
    measured_[1] = {*other, measure(*other, with_creatures)};
  }
}

}  // namespace hangtime
