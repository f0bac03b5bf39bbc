#include "analysis/route/cells.hpp"

#include <limits>
#include <utility>

namespace hangtime::routing {
namespace {

constexpr std::uint64_t kMovesByte = 0xff;
constexpr double kOpenSkyTiles = 12;  // above the room, in which heights are still told apart
constexpr double kMostTopSpeeds = 3;  // beyond which all speeds are one
constexpr double kMostGroundPhases = 64;
constexpr double kRunUpTilesAClass = 4;
constexpr double kMostRunUpClasses = 14;  // with the finest grain's, speeds still fit a byte

constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
  return hash ^ (hash >> 29U);
}

// Rounds to nearest. The offset keeps it positive, where a cast rounds down.
std::uint64_t class_of(double scaled) {
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(scaled + (0x1p40 + 0.5)));
}

std::uint64_t speed_class(double speed, double scale, double classes) {
  const double most = kMostTopSpeeds * classes;
  return class_of(std::clamp(speed * scale, -most, most)) & 0xffU;
}

// Speeds are told apart by shares of a typical one, which a tuning may have set to 0.
double scale_for(double classes, double typical, double tile_size) {
  return classes / std::max(typical, tile_size / 256);
}

// Where top speed takes a long run to gather, the length of a run-up decides a jump.
double run_up_classes(const Tuning& tuning, bool ice, double tile_size) {
  const double accel = tuning.accel * (ice ? tuning.ice_grip : 1);
  if ((tuning.instant_run && !ice) || accel == 0) {
    return 1;
  }
  const double tiles = tuning.max_speed * tuning.max_speed / (2 * accel * tile_size);
  return std::clamp(std::floor(tiles / kRunUpTilesAClass), 1.0, kMostRunUpClasses);
}

ShapeGrid tracks_of(const Room& room, double tiles) {
  std::vector<Shape> tracks;
  for (const Mover& mover : room.movers) {
    const Box track = hull(mover.shape.box, moved(mover.shape.box, mover.travel));
    tracks.push_back({.box = grown(track, tiles * room.tile_size), .id = mover.shape.id});
  }
  return {std::move(tracks), 2 * tiles * room.tile_size};
}

std::uint64_t flags_of(const Pose& pose, const Tuning& tuning, const Grain& grain) {
  const World& world = pose.world;
  const Motor& motor = world.motor;
  const bool airborne = !has_footing(world);
  const int wall = motor.wall_left > 0 ? 2 : world.contacts.wall_side;
  const int coyote = (motor.coyote_left + grain.coyote_steps - 1) / grain.coyote_steps;
  std::uint64_t flags = airborne ? static_cast<std::uint64_t>(std::min(coyote, 63)) : 0;
  for (const bool flag :
       {airborne, motor.climbing, world.contacts.ladder, world.contacts.ladder_below,
        airborne && wall != 0 && tuning.wall_jump_speed != 0, motor.dashing(),
        motor.dash_wait_left > 0 && !airborne, motor.lock_left > 0, pose.held.jump}) {
    flags = flags * 2 + (flag ? 1 : 0);
  }
  return flags;
}

std::uint8_t moves_of(const World& world, const Tuning& tuning) {
  if (has_footing(world)) {
    return kMovesByte;
  }
  const int air_jumps = std::clamp(tuning.air_jumps - world.motor.air_jumps_used, 0, 3);
  const unsigned jumps = (2U << static_cast<unsigned>(air_jumps)) - 1;
  const bool dash = !world.motor.dash_spent || !tuning.dash_refill_on_landing;
  return static_cast<std::uint8_t>(dash ? jumps | jumps << 4U : jumps);
}

std::uint64_t phase_of(const Mover& mover, std::int64_t clock, double phases) {
  const std::int64_t round_trip = std::int64_t{2} * mover.frames;
  const auto steps = static_cast<double>((clock + mover.phase) % round_trip);
  return static_cast<std::uint64_t>(steps * phases / static_cast<double>(round_trip));
}

}  // namespace

Cells::Cells(const Trip& trip, const Grain& grain)
    : trip_(trip),
      grain_(grain),
      air_scale_(grain.air_cells / trip.room.tile_size),
      ground_scale_(grain.ground_cells / trip.room.tile_size),
      run_scale_(scale_for(grain.run_speeds, trip.tuning.max_speed, trip.room.tile_size)),
      rise_scale_(scale_for(grain.rise_speeds, trip.tuning.jump_speed, trip.room.tile_size)),
      run_ups_{run_up_classes(trip.tuning, false, trip.room.tile_size),
               run_up_classes(trip.tuning, true, trip.room.tile_size)},
      ceiling_(trip.room.bounds.top - kOpenSkyTiles * trip.room.tile_size),
      tracks_(tracks_of(trip.room, grain.platform_tiles)),
      slots_(1024) {}

Cell Cells::cell_of(const Pose& pose) const {
  const World& world = pose.world;
  const Vec2 feet = world.body.feet;
  const Vec2 velocity = world.motor.velocity;
  const bool footed = has_footing(world);
  const bool can_jump = footed || world.motor.coyote_left > 0;
  const double finer = can_jump ? run_up_of(world) : 1;
  const std::uint64_t motion =
      flags_of(pose, trip_.tuning, grain_) << 16U |
      speed_class(velocity.x, run_scale_ * finer, grain_.run_speeds * finer) << 8U |
      speed_class(velocity.y, rise_scale_, grain_.rise_speeds);
  std::uint64_t hash = mixed(0, class_of(feet.x * (can_jump ? ground_scale_ : air_scale_)));
  hash = mixed(hash, class_of(std::max(feet.y, ceiling_) * (footed ? ground_scale_ : air_scale_)));
  hash = mixed(mixed(hash, motion), trip_.room.movers.empty() ? 0 : phases_at(world));
  return {hash & ~kMovesByte, moves_of(world, trip_.tuning)};
}

bool Cells::is_near_platform(const World& world) const {
  return phases_at(world) != 0;
}

// Of the two platforms whose tracks are nearest, or 0 if none is near.
std::uint64_t Cells::phases_at(const World& world) const {
  const Box feet = box_at(world.body.feet, {});
  using Near = std::pair<double, int>;
  Near first{std::numeric_limits<double>::max(), kNoId};
  Near second = first;
  tracks_.for_each_near(feet, [&](const Shape& track) {
    if (holds(track.box, feet)) {
      const Box path = grown(track.box, -grain_.platform_tiles * trip_.room.tile_size);
      const Near near{track.id == world.contacts.mover ? -1 : distance_between(path, feet),
                      track.id};
      second = std::min(second, std::max(first, near));
      first = std::min(first, near);
    }
  });
  if (first.second == kNoId) {
    return 0;
  }
  const Mover& nearest = trip_.room.mover(first.second);
  if (!has_footing(world) && world.motor.coyote_left == 0) {
    return 1 + phase_of(nearest, world.clock, grain_.air_phases);
  }
  const double travel = std::abs(nearest.travel.x) + std::abs(nearest.travel.y);
  const double phases =
      std::clamp(2 * travel * air_scale_, 8 * grain_.air_cells, kMostGroundPhases);
  const std::uint64_t other = second.second == kNoId ? 0
                                                     : phase_of(trip_.room.mover(second.second),
                                                                world.clock, 2 * grain_.air_phases);
  return 1 + phase_of(nearest, world.clock, phases) + (other << 8U);
}

std::size_t Cells::place_of(std::uint64_t hash) const {
  const std::size_t last = slots_.size() - 1;
  std::size_t place = (hash >> 8U) & last;
  while (slots_[place] != 0 && (slots_[place] & ~kMovesByte) != hash) {
    place = (place + 1) & last;
  }
  return place;
}

bool Cells::claim(Cell cell) {
  std::uint64_t& slot = slots_[place_of(cell.hash)];
  if ((slot & cell.moves) == cell.moves) {
    return false;
  }
  used_ += slot == 0 ? 1 : 0;
  slot |= cell.hash | cell.moves;
  if (used_ * 4 > slots_.size() * 3) {
    for (const std::uint64_t kept :
         std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()))) {
      if (kept != 0) {
        slots_[place_of(kept & ~kMovesByte)] = kept;
      }
    }
  }
  return true;
}

std::size_t Cells::bytes() const {
  return slots_.size() * sizeof(std::uint64_t) * (used_ * 10 > slots_.size() * 7 ? 3 : 1);
}

}  // namespace hangtime::routing
