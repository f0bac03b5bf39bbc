#include "analysis/route/prospects.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace hangtime::routing {
namespace {

constexpr int kCloseSquares = 2;
// Drawing the map takes about as long as a step for each square. So it is kept for this many steps
// for each square, which makes its share of the time small in a room of any size.
constexpr std::int64_t kStepsPerSquare = 16;

bool is_filled_by(const Box& square, const Shape& shape) {
  return shape.kind == ShapeKind::solid && !shape.is_sloped() && holds(shape.box, square);
}

bool is_foothold(const Shape& shape, const Physics& physics) {
  if (shape.kind == ShapeKind::solid) {
    return physics.wall_jump_speed != 0 || climbs_one_wall(physics);
  }
  return gives_lift(shape);
}

}  // namespace

Prospects::Prospects(const Problem& problem, const GoalField& field, const Discoveries& discoveries)
    : problem_(problem),
      field_(field),
      discoveries_(discoveries),
      squares_(problem.room),
      visited_(squares_.count()),
      stomped_(problem.room.creatures.size()) {}

void Prospects::note(const World& world) {
  const Box box = world.body.box();
  visited_[squares_.index_of(centre_of(box))] = true;
  if (world.events.has(Event::stomp)) {
    const Box around = grown(box, squares_.side());
    problem_.room.grid.for_each_near(around, [&](const Shape& shape) {
      if (shape.kind == ShapeKind::patrol && overlap(around, shape.box)) {
        stomped_[static_cast<std::size_t>(shape.id)] = true;
      }
    });
  }
}

// Whether a platform that was never ridden, or a creature that was never bounced on, passes through
// the square. Having been there is not enough, as it may have been at the wrong time.
bool Prospects::has_unused_mover(std::size_t index) const {
  const Box square = squares_.box_of(index);
  bool found = false;
  problem_.room.grid.for_each_near(square, [&](const Shape& shape) {
    const auto id = static_cast<std::size_t>(shape.id);
    const bool is_unused =
        (shape.kind == ShapeKind::track && !discoveries_.reached().movers[id]) ||
        (shape.kind == ShapeKind::patrol && !stomped_[id] && !problem_.room.creatures[id].spiky);
    found = found || (is_unused && overlap(square, shape.box));
  });
  return found;
}

// Finds the walls and the footholds. A search that goes straight to its goal never needs them.
void Prospects::survey() {
  is_wall_.resize(squares_.count());
  for (std::size_t index = 0; index < squares_.count(); ++index) {
    const Box square = squares_.box_of(index);
    const Box beside{square.left - kRampTouch, square.top, square.right + kRampTouch,
                     square.bottom};
    bool has_foothold = false;
    problem_.room.grid.for_each_near(beside, [&](const Shape& shape) {
      is_wall_[index] = is_wall_[index] != 0 || is_filled_by(square, shape) ? 1 : 0;
      has_foothold =
          has_foothold || (overlap(beside, shape.box) && is_foothold(shape, problem_.physics));
    });
    if (has_foothold && is_wall_[index] == 0) {
      footholds_.push_back(index);
    }
  }
}

template <class Visit>
void Prospects::flood(Places from, int reach, Visit visit) const {
  std::vector<std::uint8_t> is_closed = is_wall_;
  Places next;
  const auto offer = [&](std::size_t index) {
    if (std::exchange(is_closed[index], 1) == 0) {
      visit(index);
      next.push_back(index);
    }
  };
  std::ranges::for_each(from, offer);
  const std::size_t columns = squares_.columns();
  // A move is one square across and then one up or down, so the flood spreads as a box.
  for (int move = 0; move < reach && !next.empty(); ++move) {
    from = std::exchange(next, {});
    for (const std::size_t index : from) {
      const std::size_t column = index % columns;
      offer(column > 0 ? index - 1 : index);
      offer(column + 1 < columns ? index + 1 : index);
    }
    from.insert(from.end(), next.begin(), next.end());
    for (const std::size_t index : from) {
      offer(index >= columns ? index - columns : index);
      offer(index + columns < is_closed.size() ? index + columns : index);
    }
  }
}

Prospects::Places Prospects::targets(bool seeks_goal) const {
  Places places;
  const auto add = [&](const Box& box) {
    const Box inside = grown(box, -kRampTouch);
    for (const Vec2 place :
         {centre_of(box), Vec2{inside.left, inside.top}, Vec2{inside.right, inside.top},
          Vec2{inside.left, inside.bottom}, Vec2{inside.right, inside.bottom}}) {
      places.push_back(squares_.index_of(place));
    }
  };
  discoveries_.for_each_missing(squares_.area(), [&](const Shape& shape) {
    add(shape.is_surface() ? moved(shape.box, {0, -squares_.side() / 4}) : shape.box);
  });
  if (seeks_goal) {
    std::ranges::for_each(field_.goals(), add);
  }
  return places;
}

void Prospects::draw(bool seeks_goal) {
  if (is_wall_.empty()) {
    survey();
  }
  const int reach = static_cast<int>(std::ceil(discoveries_.flight_range() / squares_.side()));
  Places seen;
  for (std::size_t index = 0; index < visited_.size(); ++index) {
    if (visited_[index]) {
      seen.push_back(index);
    }
  }
  // A node is kept about once in a square, so its neighbours count as visited too.
  std::vector<bool> is_beside(squares_.count());
  flood(seen, 1, [&](std::size_t index) { is_beside[index] = true; });
  std::vector<bool> is_close(squares_.count());
  flood(seen, kCloseSquares, [&](std::size_t index) { is_close[index] = true; });

  map_.assign(squares_.count(), Prospect::none);
  const auto spread = [&](const Places& from, Prospect prospect) {
    flood(from, reach, [&](std::size_t index) { map_[index] = prospect; });
  };
  Places places = targets(seeks_goal);
  const bool has_movers = !problem_.room.movers.empty() || !problem_.room.creatures.empty();
  Places unvisited = places;
  std::ranges::copy_if(footholds_, std::back_inserter(unvisited), [&](std::size_t index) {
    return !is_beside[index] || (has_movers && has_unused_mover(index));
  });
  spread(unvisited, Prospect::target);
  std::erase_if(places, [&](std::size_t index) { return !is_close[index]; });
  spread(places, Prospect::close_miss);
  due_ = problem_.steps + kStepsPerSquare * static_cast<std::int64_t>(squares_.count());
}

Prospect Prospects::at(const Body& body, bool seeks_goal) {
  if (problem_.steps >= due_) {
    draw(seeks_goal);
  }
  const Prospect found = map_[squares_.index_of(centre_of(body.box()))];
  if (!seeks_goal || !discoveries_.is_at_the_front(body)) {
    return found;
  }
  // The way to a target just beyond the front may start a flight behind it, as with a bounce.
  return std::max({found, Prospect::front, map_[squares_.index_of(discoveries_.front())]});
}

// The lists of a flood are counted too, at their longest.
std::size_t Prospects::bytes() const {
  return visited_.size() / 8 + map_.size() * 12 + footholds_.size() * 16;
}

}  // namespace hangtime::routing
