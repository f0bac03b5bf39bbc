#include "analysis/route/cells.hpp"

#include <limits>
#include <set>
#include <utility>

namespace hangtime::routing {
namespace {

constexpr std::uint64_t kMovesByte = 0xff;
constexpr double kOpenSkyTiles = 12;  // above the room, in which heights are still told apart
// The speeds beyond this multiple of the typical speed share one class.
constexpr double kMostTopSpeeds = 3;
constexpr double kMostGroundPhases = 64;
constexpr double kRunUpTilesPerClass = 4;
// The limit keeps a speed class within one byte, even at the finest resolution.
constexpr double kMostRunUpClasses = 14;

constexpr double kAirRegionTiles = 2;  // on a footing, a region is one tile wide
constexpr std::size_t kMostPartners = 2;
constexpr double kLapPhases = 32;  // classes per round trip of a partner
constexpr int kSlowRoundTrip = 60 * kStepsPerSecond;

constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
  return hash ^ (hash >> 29U);
}

// Rounds to the nearest whole number. The offset makes the value positive, so that the cast rounds
// down and not toward zero.
std::uint64_t class_of(double scaled) {
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(scaled + (0x1p40 + 0.5)));
}

std::uint64_t speed_class(double speed, double scale, double classes) {
  const double most = kMostTopSpeeds * classes;
  return class_of(std::clamp(speed * scale, -most, most)) & 0xffU;
}

// Speed classes are fractions of a typical speed. A tuning may set that speed to 0, so the divisor
// has a lower limit.
double scale_for(double classes, double typical, double tile_size) {
  return classes / std::max(typical, tile_size / 256);
}

// When top speed takes many tiles to reach, the length of the run-up decides a jump, so running
// speeds need more classes. Returns the factor by which to multiply them.
double run_up_classes(const Physics& physics, bool ice, double tile_size) {
  const auto classes_for = [&](double speed, double accel) {
    const double tiles = accel == 0 ? 0 : speed * speed / (2 * accel * tile_size);
    return std::clamp(std::floor(tiles / kRunUpTilesPerClass), 1.0, kMostRunUpClasses);
  };
  if (physics.instant_run && !ice) {
    return 1;
  }
  const double grip = ice ? physics.ice_grip : 1;
  return std::max(classes_for(physics.max_speed, physics.accel * grip),
                  classes_for(physics.sprint_speed, physics.sprint_accel * grip));
}

ShapeGrid tracks_of(const Room& room, double tiles) {
  std::vector<Shape> tracks;
  const auto add = [&](const std::vector<Mover>& movers, ShapeKind kind) {
    for (const Mover& mover : movers) {
      tracks.push_back(Shape{kind, grown(mover.area(), tiles * room.tile_size)}.with_id(
          static_cast<int>(tracks.size())));
    }
  };
  add(room.movers, ShapeKind::track);
  add(room.creatures, ShapeKind::patrol);
  return {std::move(tracks), 2 * tiles * room.tile_size};
}

// The coyote time left, the motor's mode and the jump button, packed into one number.
std::uint64_t flags_of(const PlayerState& player, const Physics& physics,
                       const Resolution& resolution) {
  const World& world = player.world;
  const int coyote =
      (world.motor.coyote_left + resolution.coyote_steps - 1) / resolution.coyote_steps;
  std::uint64_t flags = has_footing(world) ? 0 : static_cast<std::uint64_t>(std::min(coyote, 63));
  flags = flags << kModeBitCount | mode_bits(world.motor, physics, world.contacts);
  return flags << 1U | (player.held.has(Button::jump) ? 1U : 0U);
}

std::uint8_t moves_of(const World& world, const Physics& physics) {
  if (has_footing(world)) {
    return kMovesByte;
  }
  const int air_jumps = std::clamp(air_jumps_left(world.motor, physics), 0, 3);
  const unsigned jumps = (2U << static_cast<unsigned>(air_jumps)) - 1;
  const bool dash = has_dash_left(world.motor, physics);
  return static_cast<std::uint8_t>(dash ? jumps | jumps << 4U : jumps);
}

std::uint8_t tiredness_of(const World& world, const Physics& physics, int classes) {
  if (world.motor.stamina_used == 0 || has_footing(world)) {
    return 0;
  }
  return static_cast<std::uint8_t>((1 - stamina_left(world.motor, physics)) * classes);
}

// Each class of tiredness has a slot of its own.
std::uint64_t key_of(std::uint64_t hash, std::uint64_t tiredness) {
  return tiredness == 0 ? hash : mixed(hash, tiredness) & ~kMovesByte;
}

std::uint64_t phase_of(const Mover& mover, std::int64_t clock, double phases) {
  const std::int64_t round_trip = mover.round_trip();
  const auto steps = static_cast<double>((clock + mover.phase) % round_trip);
  return static_cast<std::uint64_t>(steps * phases / static_cast<double>(round_trip));
}

}  // namespace

Cells::Cells(const Problem& problem, const Resolution& resolution)
    : problem_(problem),
      resolution_(resolution),
      air_scale_(resolution.air_cells / problem.room.tile_size),
      ground_scale_(resolution.ground_cells / problem.room.tile_size),
      run_scale_(scale_for(resolution.run_speeds, typical_run_of(problem.physics),
                           problem.room.tile_size)),
      rise_scale_(
          scale_for(resolution.rise_speeds, problem.physics.jump_speed, problem.room.tile_size)),
      run_ups_{run_up_classes(problem.physics, false, problem.room.tile_size),
               run_up_classes(problem.physics, true, problem.room.tile_size)},
      ceiling_(problem.room.bounds.top - kOpenSkyTiles * problem.room.tile_size),
      tracks_(tracks_of(problem.room, resolution.platform_tiles)),
      slots_(1024) {
  if (resolution.counts_laps) {
    for (const Shape& track : tracks_.shapes()) {
      partners_.push_back(partners_of(track));
    }
  }
}

std::vector<int> Cells::partners_of(const Shape& track) const {
  const double margin = resolution_.platform_tiles * problem_.room.tile_size;
  std::set<std::pair<double, int>> near;
  tracks_.for_each_near(track.box, [&](const Shape& other) {
    if (touch(track.box, other.box) &&
        mover_of(track.id).round_trip() % mover_of(other.id).round_trip() != 0) {
      near.emplace(distance_between(grown(track.box, -margin), grown(other.box, -margin)),
                   other.id);
    }
    if (near.size() > kMostPartners) {
      near.erase(std::prev(near.end()));
    }
  });
  std::vector<int> partners;
  partners.reserve(near.size());
  for (const auto& [distance, id] : near) {
    partners.push_back(id);
  }
  return partners;
}

Cell Cells::region_of(const World& world) const {
  const bool footed = has_footing(world);
  const double scale = 1 / ((footed ? 1 : kAirRegionTiles) * problem_.room.tile_size);
  const bool rises = !footed && world.motor.velocity.y < 0;
  const bool at_wall =
      !footed && wall_jump_side(world.motor, problem_.physics, world.contacts) != 0;
  std::uint64_t hash = mixed(0, class_of(world.body.feet.x * scale));
  hash = mixed(hash, class_of(std::max(world.body.feet.y, ceiling_) * scale));
  hash = mixed(hash, (footed ? 1U : 0U) | (at_wall ? 2U : 0U) | (rises ? 4U : 0U));
  // A ride is new all along its way, but standing beside a track is not.
  hash = mixed(hash, static_cast<std::uint64_t>(world.contacts.mover - kNoId));
  return {hash & ~kMovesByte, moves_of(world, problem_.physics),
          tiredness_of(world, problem_.physics, resolution_.staminas)};
}

bool Cells::may_need_long_wait(const World& world) const {
  const int track = nearest_tracks(world).first;
  return track != kNoId && (!partners_[static_cast<std::size_t>(track)].empty() ||
                            mover_of(track).round_trip() > kSlowRoundTrip);
}

Cell Cells::cell_of(const PlayerState& player) const {
  const World& world = player.world;
  const Vec2 feet = world.body.feet;
  const Vec2 velocity = world.motor.velocity;
  const bool footed = has_footing(world);
  const bool can_jump = can_ground_jump(world.motor, world.contacts);
  const double finer = can_jump ? run_up_of(world) : 1;
  const std::uint64_t motion =
      flags_of(player, problem_.physics, resolution_) << 16U |
      speed_class(velocity.x, run_scale_ * finer, resolution_.run_speeds * finer) << 8U |
      speed_class(velocity.y, rise_scale_, resolution_.rise_speeds);
  std::uint64_t hash = mixed(0, class_of(feet.x * (can_jump ? ground_scale_ : air_scale_)));
  hash = mixed(hash, class_of(std::max(feet.y, ceiling_) * (footed ? ground_scale_ : air_scale_)));
  hash = mixed(mixed(hash, motion), tracks_.shapes().empty() ? 0 : phases_at(world));
  return {hash & ~kMovesByte, moves_of(world, problem_.physics),
          tiredness_of(world, problem_.physics, resolution_.staminas)};
}

bool Cells::is_near_mover(const World& world) const {
  return nearest_tracks(world).first != kNoId;
}

bool Cells::may_stomp(const World& world) const {
  if (!problem_.room.has_stompable || has_footing(world)) {
    return false;
  }
  const Box feet = box_at(world.body.feet, {});
  const double margin = resolution_.platform_tiles * problem_.room.tile_size;
  bool found = false;
  tracks_.for_each_near(feet, [&](const Shape& track) {
    found = found || (track.kind == ShapeKind::patrol && holds(track.box, feet) &&
                      feet.top < track.box.bottom - margin);
  });
  return found;
}

const Mover& Cells::mover_of(int track) const {
  const Room& room = problem_.room;
  const auto index = static_cast<std::size_t>(track);
  return index < room.movers.size() ? room.movers[index]
                                    : room.creatures[index - room.movers.size()];
}

// The two tracks nearest the feet, with kNoId for each that there is not.
std::pair<int, int> Cells::nearest_tracks(const World& world) const {
  const Box feet = box_at(world.body.feet, {});
  using Near = std::pair<double, int>;
  Near first{std::numeric_limits<double>::max(), kNoId};
  Near second = first;
  tracks_.for_each_near(feet, [&](const Shape& track) {
    if (holds(track.box, feet)) {
      const Box path = grown(track.box, -resolution_.platform_tiles * problem_.room.tile_size);
      const Near near{track.id == world.contacts.mover ? -1 : distance_between(path, feet),
                      track.id};
      second = std::min(second, std::max(first, near));
      first = std::min(first, near);
    }
  });
  return {first.second, second.second};
}

// A number for the round trip that a track's mover is on. Two round trips get the same number if
// its partners are at about the same places as they begin.
std::uint64_t Cells::lap_of(int track, std::int64_t clock) const {
  const Mover& mover = mover_of(track);
  const std::int64_t end = clock + mover.round_trip() - (clock + mover.phase) % mover.round_trip();
  std::uint64_t lap = 0;
  for (const int partner : partners_[static_cast<std::size_t>(track)]) {
    lap = lap << 8U | phase_of(mover_of(partner), end, kLapPhases);
  }
  return lap;
}

// Packs the phase of the nearest platform or creature into a number, with that of the second
// nearest if the body can jump off a floor. Returns 0 if no track is near.
std::uint64_t Cells::phases_at(const World& world) const {
  const auto [first, second] = nearest_tracks(world);
  if (first == kNoId) {
    return 0;
  }
  const Mover& nearest = mover_of(first);
  const std::uint64_t lap = resolution_.counts_laps ? lap_of(first, world.clock) << 16U : 0;
  if (!can_ground_jump(world.motor, world.contacts)) {
    return lap + 1 + phase_of(nearest, world.clock, resolution_.air_phases);
  }
  double travel = 0;
  nearest.for_each_leg(
      [&](Vec2 from, Vec2 to) { travel += std::abs(to.x - from.x) + std::abs(to.y - from.y); });
  const double phases = std::clamp((nearest.loops ? 1 : 2) * travel * air_scale_,
                                   8 * resolution_.air_cells, kMostGroundPhases);
  const std::uint64_t other =
      second == kNoId ? 0 : phase_of(mover_of(second), world.clock, 2 * resolution_.air_phases);
  return lap + 1 + phase_of(nearest, world.clock, phases) + (other << 8U);
}

std::size_t Cells::place_of(std::uint64_t hash) const {
  const std::size_t last = slots_.size() - 1;
  std::size_t place = (hash >> 8U) & last;
  while (slots_[place] != 0 && (slots_[place] & ~kMovesByte) != hash) {
    place = (place + 1) & last;
  }
  return place;
}

bool Cells::is_claimed(Cell cell) const {
  for (std::uint64_t tiredness = 0; tiredness <= cell.tiredness; ++tiredness) {
    if ((slots_[place_of(key_of(cell.hash, tiredness))] & cell.moves) == cell.moves) {
      return true;
    }
  }
  return false;
}

bool Cells::claim(Cell cell) {
  if (cell.tiredness > 0 && is_claimed(cell)) {
    return false;
  }
  const std::uint64_t key = key_of(cell.hash, cell.tiredness);
  std::uint64_t& slot = slots_[place_of(key)];
  if ((slot & cell.moves) == cell.moves) {
    return false;
  }
  used_ += slot == 0 ? 1 : 0;
  slot |= key | cell.moves;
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
