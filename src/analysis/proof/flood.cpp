#include "analysis/proof/flood.hpp"

#include <algorithm>

namespace hangtime::proving {
namespace {

double highest_of(const ByRate& flight) {
  return *std::ranges::max_element(flight);
}

// Whether the distance flown limits the height, and not the top of the jump alone.
bool is_descending(const ByRate& flight) {
  return *std::max_element(flight.begin() + 1, flight.end()) >= flight[0];
}

// Past its top, a flight never gets back to the height that the lower rates allow. Saying so keeps
// a high flight from lending its height to a low one that it meets far away.
ByRate onward(ByRate flight, const ByRate& drop) {
  double highest = -kEndless * kEndless;
  for (std::size_t rate = kRateCount; rate-- > 0;) {
    highest = std::max(highest, flight[rate] + drop[rate]);
    flight[rate] = highest;
  }
  return flight;
}

}  // namespace

Flood::Flood(const Room& room, const Physics& physics, const FlightLimits& limits,
             std::vector<Zone> zones)
    : room_(room),
      physics_(physics),
      limits_(limits),
      columns_(room, physics, limits, std::move(zones)),
      respawns_{feet_after_respawn(room, physics, room.spawn)},
      has_respawned_(columns_.zones().size()) {
  for (std::size_t rate = 0; rate < kRateCount; ++rate) {
    drop_[rate] = limits.rates[rate] * columns_.width() / limits.speed;
  }
}

void Flood::build(std::uint32_t column) {
  columns_.build(column);
  if (water_.size() < span_count()) {
    Water dry{};
    dry.edges[0].fill(kEndless);
    dry.edges[1].fill(kEndless);
    water_.resize(span_count(), dry);
  }
}

bool Flood::spread() {
  if (!respawns_.empty()) {
    respawn_in_next_column();
    return true;
  }
  if (waiting_.empty()) {
    return false;
  }
  const std::uint32_t index = waiting_.top().second;
  waiting_.pop();
  if (water_[index].is_waiting) {
    visit(index);
  }
  return true;
}

void Flood::respawn_in_next_column() {
  Box& area = respawns_.back();
  const std::uint32_t column = columns_.column_at(area.left);
  build(column);
  const SpanRange range = columns_.spans_at(column, area.top, area.bottom);
  for (std::uint32_t index = range.first; index < range.end; ++index) {
    take_off(index, Feature::respawn, std::max(area.top, columns_.spans()[index].top));
    wake(index);
  }
  ++visits_;
  if (column >= columns_.column_at(area.right)) {
    respawns_.pop_back();
  } else {
    area.left = columns_.middle_of(column + 1);
  }
}

void Flood::visit(std::uint32_t index) {
  ++visits_;
  Water& water = water_[index];
  water.is_waiting = false;
  water.obstacle = {};
  take_spots(index);
  const ByRate drop = water.highest <= columns_.spans()[index].nudge_y ? ByRate{} : drop_;
  pour(index, 1, onward(water.edges[0], drop));
  pour(index, 0, onward(water.edges[1], drop));
  cross(index, 0);
  cross(index, 1);
  if (water.obstacle.shortfall < kEndless) {
    blocked_.emplace(water.obstacle.shortfall, index);
  }
}

bool Flood::is_within_reach(Water& water, const Obstacle& obstacle) const {
  if (obstacle.shortfall <= helped_.shortfall) {
    return true;
  }
  if (obstacle.shortfall < water.obstacle.shortfall) {
    water.obstacle = obstacle;
  }
  return false;
}

void Flood::take_spots(std::uint32_t index) {
  const Span& span = columns_.spans()[index];
  Water& water = water_[index];
  for (; span.first_spot + water.spots_taken < span.end_spot; ++water.spots_taken) {
    const Spot& spot = columns_.spot(span.first_spot + water.spots_taken);
    const bool is_floor = spot.feature == Feature::floor || spot.feature == Feature::snug_floor;
    const Vec2 place{columns_.middle_of(span.column),
                     is_floor ? spot.top : std::min(spot.bottom, span.bottom)};
    if (!is_within_reach(water, {water.highest - spot.bottom - kDoubt, place, spot.bottom})) {
      return;
    }
    meet(spot, span.column);
    if (spot.feature < Feature::overhang) {
      take_off(index, spot.feature, spot.top);
    }
  }
}

void Flood::meet(const Spot& spot, std::uint32_t column) {
  met_.add(spot.feature);
  met_.steepest = std::max(met_.steepest, spot.steepness);
  leftmost_ = std::min(leftmost_, columns_.middle_of(column));
  rightmost_ = std::max(rightmost_, columns_.middle_of(column));
  met_.run_up = rightmost_ - leftmost_ + columns_.width();
  reached_goal_ = reached_goal_ || spot.feature == Feature::goal;
  if (spot.feature == Feature::mover) {
    const Vec2 speed = columns_.zones()[spot.zone].detail;
    met_.mover_speed = {std::max(met_.mover_speed.x, speed.x),
                        std::max(met_.mover_speed.y, speed.y)};
  } else if (spot.feature == Feature::checkpoint && !has_respawned_[spot.zone]) {
    has_respawned_[spot.zone] = true;
    respawns_.push_back(feet_after_respawn(room_, physics_, columns_.zones()[spot.zone].detail));
  }
}

void Flood::take_off(std::uint32_t index, Feature feature, double y) {
  ByRate flight = limits_.gains[static_cast<std::size_t>(feature)];
  std::ranges::transform(flight, flight.begin(), [&](double gain) { return y - gain; });
  pour(index, 0, flight);
  pour(index, 1, flight);
}

void Flood::cross(std::uint32_t index, std::size_t side) {
  const Span span = columns_.spans()[index];  // a copy, as building moves the spans
  if (side == 0 ? span.column == 0 : span.column + 1 == columns_.count()) {
    return;
  }
  const std::uint32_t column = side == 0 ? span.column - 1 : span.column + 1;
  build(column);
  Water& water = water_[index];
  const double highest = highest_of(water.edges[side]);
  const double x = (columns_.middle_of(span.column) + columns_.middle_of(column)) / 2;
  const SpanRange range = columns_.spans_at(column, span.top, span.bottom);
  for (std::uint32_t next = range.end; next-- > range.first;) {
    const double sill = std::min(span.bottom, columns_.spans()[next].bottom);
    if (!is_within_reach(water, {highest - sill - kDoubt, {x, sill}, sill})) {
      return;
    }
    if (pour(next, 1 - side, water.edges[side])) {
      wake(next);
    }
  }
}

// Returns whether the flight adds anything.
bool Flood::pour(std::uint32_t index, std::size_t side, const ByRate& flight) {
  Water& water = water_[index];
  ByRate& edge = water.edges[side];
  bool adds = false;
  for (std::size_t rate = 0; rate < kRateCount; ++rate) {
    adds = adds || flight[rate] < edge[rate];
    edge[rate] = std::min(edge[rate], flight[rate]);
  }
  if (adds) {
    if (std::exchange(water.helps, helps_) != helps_) {
      water.highest_before = water.highest;
    }
    water.highest = std::min(water.highest, highest_of(edge));
  }
  return adds;
}

void Flood::wake(std::uint32_t index) {
  water_[index].is_waiting = true;
  waiting_.emplace(water_[index].highest, index);
}

bool Flood::help() {
  for (; !blocked_.empty(); blocked_.pop()) {
    const auto [shortfall, index] = blocked_.top();
    const Water& water = water_[index];
    if (shortfall != water.obstacle.shortfall) {
      continue;  // the flood has risen there since
    }
    // This also replaces an equal obstacle, as help with that one did not lead to the goal.
    ++helps_;
    helped_ = water.obstacle;
    helped_column_ = columns_.spans()[index].column;
    helped_in_descent_ = std::ranges::all_of(water.edges, is_descending);
    blocked_.pop();
    wake(index);
    return true;
  }
  return false;
}

// Whether the flood had reached the last obstacle's height in this column, before it was helped.
bool Flood::was_as_high(std::uint32_t column) const {
  const SpanRange range = columns_.spans_at(column, helped_.place.y, helped_.needed);
  for (std::uint32_t index = range.first; index < range.end; ++index) {
    const Water& water = water_[index];
    if ((water.helps == helps_ ? water.highest_before : water.highest) <= helped_.needed + kDoubt) {
      return true;
    }
  }
  return false;
}

Proof Flood::last_obstacle() const {
  const std::uint32_t column = helped_column_;
  const Vec2 place = helped_.place;
  for (std::uint32_t away = 0; helped_in_descent_ && away < columns_.count(); ++away) {
    if ((away <= column && was_as_high(column - away)) ||
        (column + away < columns_.count() && was_as_high(column + away))) {
      return {Reason::too_far, place, std::max(away - 1.0, 0.0) * columns_.width()};
    }
  }
  return {Reason::too_high, place, helped_.shortfall};
}

bool Flood::holds(Vec2 feet) const {
  const SpanRange range = columns_.spans_at(columns_.column_at(feet.x), feet.y, feet.y);
  for (std::uint32_t index = range.first; index < range.end; ++index) {
    if (water_[index].highest <= feet.y + kDoubt) {
      return true;
    }
  }
  return false;
}

std::size_t Flood::bytes() const {
  return columns_.bytes() + water_.size() * sizeof(Water) +
         2 * (waiting_.size() + blocked_.size()) * sizeof(Entry);
}

}  // namespace hangtime::proving
