#include "analysis/route/discoveries.hpp"

namespace hangtime::routing {
namespace {

constexpr double kRunUpTiles = 4;
constexpr double kLongestFlightTiles = 24;

double flight_range_of(const Measurements& measured, double tile_size) {
  const auto with_run_up = [&](std::optional<double> length) {
    return std::min(length.value_or(kFar) + kRunUpTiles * tile_size,
                    kLongestFlightTiles * tile_size);
  };
  // A climb that never tires adds nothing here, as it needs no fine search from below.
  const double further_up =
      measured.wall_climb_height.value_or(0) + measured.stomp_held_height.value_or(0);
  return std::max(with_run_up(measured.widest_gap_with_moves),
                  with_run_up(measured.highest_ledge_with_moves.value_or(kFar) + further_up));
}

}  // namespace

Discoveries::Discoveries(const Problem& problem, const Measurements& measured,
                         const GoalField& field)
    : problem_(problem),
      field_(field),
      flight_range_(flight_range_of(measured, problem.room.tile_size)),
      reached_{std::vector<bool>(problem.floors.patches().size()),
               std::vector<bool>(problem.room.movers.size()),
               {}} {}

bool Discoveries::has_all() const {
  return count_ == reached_.patches.size() + reached_.movers.size() + problem_.room.berry_count;
}

void Discoveries::set_reached(std::vector<bool>& reached, int id) {
  auto was_reached = reached[static_cast<std::size_t>(id)];
  count_ += was_reached ? 0U : 1U;
  was_reached = true;
}

bool Discoveries::note(const World& world) {
  const std::size_t before = count_;
  if (world.events.has(Event::berry)) {
    count_ += (world.berries & ~reached_.berries).count();
    reached_.berries |= world.berries;
  }
  if (world.contacts.grounded() && !world.events.has(Event::die)) {
    if (world.contacts.mover != kNoId) {
      set_reached(reached_.movers, world.contacts.mover);
    }
    problem_.floors.for_each_under(
        world.body, [&](const Shape& patch) { set_reached(reached_.patches, patch.id); });
  }
  return count_ > before;
}

void Discoveries::note_distance(const Body& body) {
  if (!field_.has_goal()) {
    return;
  }
  if (const double distance = distance_between(body.box(), field_.goal_for(body));
      distance < nearest_.distance) {
    nearest_ = {body.feet, distance};
  }
  if (const double estimate = field_.distance_from(body);
      estimate <= least_estimate_ - problem_.room.tile_size) {
    least_estimate_ = estimate;
    front_ = centre_of(body.box());
    last_gain_ = problem_.steps;
    ++gains_;
  }
}

}  // namespace hangtime::routing
