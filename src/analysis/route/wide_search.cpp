#include "analysis/route/wide_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace hangtime::routing {
namespace {

constexpr std::size_t kFlightsPerPlace = 6;
constexpr double kPlaceTiles = 3;  // the size of a place on a wall or a ladder
// Widening starts after this many steps with no new place reached.
constexpr std::int64_t kStalledSteps = 20'000;
// The flight to widen next is the one that ends nearest the goal. Each earlier try at its place
// counts as this many tiles further off, and so does each frame that its windows lack.
constexpr double kTilesPerTry = 8;
constexpr double kTilesPerFrame = 2;

// A leg of the guide is tried from this many of the landings at its start.
constexpr int kTriesPerLeg = 3;

}  // namespace

WideSearch::WideSearch(Problem& problem, const Measurements& measured, const GoalField& field,
                       const Route& guide, Aim aim)
    : problem_(problem),
      field_(field),
      guide_(guide),
      aim_(aim),
      discoveries_(problem, measured, field),
      explorer_(problem, field, discoveries_,
                [this](NodeId node, const PlayerState& player) { return admits(node, player); }),
      seeds_(aim.seed),
      last_gain_(problem.steps) {
  place_of(problem.start().world).reached = true;
  list_legs();
  follow_guide(0, guide.worlds.front());
}

// One generator's outputs would seed others with its own sequence, a step apart. So they are mixed.
std::uint32_t WideSearch::next_seed() {
  const auto value = static_cast<std::uint32_t>(seeds_());
  return value ^ (value >> 15U);
}

void WideSearch::list_legs() {
  const std::vector<World>& worlds = guide_.worlds;
  std::size_t first = 0;
  for (std::size_t end = 1; end < worlds.size(); ++end) {
    const bool lands = is_landing(worlds[end - 1], worlds[end]) && !is_committed(worlds[end].motor);
    if (end + 1 == worlds.size() || (lands && key_of(worlds[end]) != key_of(worlds[first]))) {
      legs_[key_of(worlds[first])] = {first, end};
      first = end;
    }
  }
}

// Plays on from `node`, which has just landed, as the guide does from that place. The first such
// flight is widened at once, and later ones wait their turn.
void WideSearch::follow_guide(NodeId node, const World& world) {
  const auto found = legs_.find(key_of(world));
  if (found == legs_.end() || found->second.tries == kTriesPerLeg) {
    return;
  }
  Leg& leg = found->second;
  const World& end = guide_.worlds[leg.end];
  Place& next = place_of(end);
  if (next.reached) {
    return;
  }
  Flight flight = flight_on_from(problem_, explorer_.tree(), node,
                                 std::span(guide_.presses).subspan(leg.first, leg.end - leg.first));
  if (leg.tries++ == 0) {
    widener_.emplace(problem_, flight, end, aim_.window, next_seed());
    follows_guide_ = true;
  }
  keep(next, {1, std::move(flight), end});
}

void WideSearch::keep(Place& place, TightFlight flight) {
  std::vector<TightFlight>& kept = place.flights;
  const auto at = std::ranges::find_if(
      kept, [&](const TightFlight& other) { return other.tightness <= flight.tightness; });
  kept.insert(at, std::move(flight));
  if (kept.size() > kFlightsPerPlace) {
    kept.erase(kept.begin());
  }
}

WideSearch::PlaceKey WideSearch::key_of(const World& world) const {
  const Footing footing = problem_.outcome_of(world);
  const double scale = is_one_place(footing) ? 0 : 1 / (kPlaceTiles * problem_.room.tile_size);
  return {footing, static_cast<int>(std::floor(world.body.feet.x * scale)),
          static_cast<int>(std::floor(world.body.feet.y * scale))};
}

WideSearch::Place& WideSearch::place_of(const World& world) {
  const double distance = field_.distance_from(world.body) / problem_.room.tile_size;
  return places_.try_emplace(key_of(world), Place{distance}).first->second;
}

// Whether the flight to this landing is wide enough. If not, it may be kept for widening.
bool WideSearch::admits(NodeId node, const PlayerState& player) {
  Place& place = place_of(player.world);
  std::vector<TightFlight>& kept = place.flights;
  const int worth_keeping =
      kept.size() < kFlightsPerPlace ? std::numeric_limits<int>::max() : kept.front().tightness - 1;
  const int most = place.reached ? 0 : worth_keeping;
  Flight flight = flight_to(problem_, explorer_.tree(), node);
  const int tightness = flight.tightness(problem_, aim_.window, most);
  if (tightness == 0 && !std::exchange(place.reached, true)) {
    kept.clear();
    last_gain_ = problem_.steps;
    widening_steps_ = 0;
  }
  if (tightness == 0) {
    follow_guide(node, player.world);
  } else if (tightness <= most) {
    keep(place, {tightness, std::move(flight), player.world});
  }
  return tightness == 0;
}

void WideSearch::pick_flight() {
  Place* best = nullptr;
  double least = std::numeric_limits<double>::max();
  for (auto& [key, place] : places_) {
    if (place.flights.empty()) {
      continue;
    }
    if (const double cost = place.distance + kTilesPerTry * place.tries +
                            kTilesPerFrame * std::sqrt(place.flights.back().tightness);
        cost < least) {
      least = cost;
      best = &place;
    }
  }
  if (best != nullptr) {
    ++best->tries;
    TightFlight& next = best->flights.back();
    widener_.emplace(problem_, std::move(next.flight), next.end, aim_.window, next_seed());
    best->flights.pop_back();
  }
}

// widen() and explore() each do one job, and return false if there was none to do.
bool WideSearch::widen() {
  const std::int64_t before = problem_.steps;
  if (!widener_) {
    pick_flight();
  }
  if (!widener_) {
    return false;
  }
  if (!widener_->widen()) {
    if (widener_->has_succeeded()) {
      explorer_.graft(widener_->flight().root, widener_->flight().presses_from_root());
    }
    widener_.reset();
    follows_guide_ = false;
  }
  widening_steps_ += problem_.steps - before;
  return true;
}

bool WideSearch::explore() {
  return explorer_.explore({Pass::scouting, Pass::coarse, Pass::middle, Pass::distant}).has_value();
}

bool WideSearch::work() {
  const std::int64_t stalled = problem_.steps - last_gain_;
  if (explorer_.has_accepted_route() || stalled > aim_.patience) {
    return false;
  }
  const bool widens_next = follows_guide_ || 2 * widening_steps_ < stalled - kStalledSteps;
  return (widens_next && widen()) || explore() || widen();
}

ButtonSequence WideSearch::route() const {
  const auto arrival = explorer_.arrival();
  return arrival && explorer_.has_accepted_route() ? explorer_.tree().route_to(*arrival)
                                                   : ButtonSequence{};
}

std::size_t WideSearch::bytes() const {
  constexpr std::size_t kFlightBytes = sizeof(TightFlight) + 1000;  // an estimate, with its presses
  return explorer_.bytes() + places_.size() * kFlightsPerPlace * kFlightBytes;
}

}  // namespace hangtime::routing
