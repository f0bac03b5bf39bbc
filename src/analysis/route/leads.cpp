#include "analysis/route/leads.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "analysis/route/terrain.hpp"

namespace hangtime::routing {
namespace {

constexpr std::size_t kMostLeads = 4;
constexpr double kRivalTiles = 3;  // a lead that is this much worse than the best is dropped

// A flood from one stop covers this many squares. The wide one is for gaps of several screens.
constexpr std::size_t kNarrowFlood = 2'000;
constexpr std::size_t kWideFlood = 100'000;
constexpr std::size_t kMostFlooded = 10'000'000;  // by all floods together

constexpr ShapeKinds kThrowers = bit_of(ShapeKind::spring) | bit_of(ShapeKind::spring_left) |
                                 bit_of(ShapeKind::spring_right) | bit_of(ShapeKind::bumper);

// One square of a stop.
struct StopSquare {
  std::size_t square = 0;
  double feet_y = 0;  // px: how high the feet have to be, to get there
  Shape shape;
};

// Somewhere that a flight can end: a floor, a mover's track, a ladder, a spring or a goal.
struct Stop {
  std::vector<StopSquare> squares;
  bool is_reached = false;
  double lift = 0;       // px that it throws the body up
  double beyond = kFar;  // as in Lead
};

// A flight, traced backward from a stop through open squares.
struct TracedFlight {
  std::size_t square = 0;
  const StopSquare* end = nullptr;
  double across = 0;  // px
  double peak = 0;    // the y that the feet have to rise to
  double climb = 0;   // px that they have to rise after dipping under something
};

class StopMap {
 public:
  StopMap(const Problem& problem, const Measurements& measured, const Tree& tree,
          const Reached& reached)
      : problem_(problem),
        squares_(problem.room),
        terrain_(terrain_of(problem, measured, squares_)),
        jump_{measured.widest_gap_with_moves.value_or(kFar),
              std::max(measured.highest_ledge_with_moves.value_or(kFar), 1.0)},
        flooded_by_(squares_.count()),
        has_stop_(squares_.count()) {
    add_floors(reached);
    add_things(tree, reached);
    for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
      for (const StopSquare& part : stops_[stop].squares) {
        stops_at_.emplace(part.square, std::pair{stop, part.feet_y});
        has_stop_[part.square] = true;
      }
    }
  }

  // Dijkstra's algorithm over the stops that have not been reached, outward from the goals.
  std::vector<Lead> leads(std::size_t flood_size) {
    for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
      stops_[stop].beyond = kFar;
      if (std::ranges::count(goals_, stop) > 0) {
        relax(stop, 0);
      }
    }
    std::vector<Lead> found;
    double worst = kFar;
    while (!open_.empty() && open_.begin()->first < worst && flooded_ < kMostFlooded) {
      const Stop& stop = stops_[open_.extract(open_.begin()).value().second];
      if (const auto lead = flood_from(stop, flood_size)) {
        found.push_back(*lead);
        worst = std::min(worst, std::max(lead->lack, 0.0) + lead->beyond +
                                    kRivalTiles * problem_.room.tile_size);
      }
    }
    const auto total = [](const Lead& lead) { return lead.lack + lead.beyond; };
    std::erase_if(found, [&](const Lead& lead) { return total(lead) > worst; });
    std::ranges::stable_sort(found, {}, total);
    found.resize(std::min(found.size(), kMostLeads));
    return found;
  }

 private:
  void add_floors(const Reached& reached) {
    std::map<int, Stop> floors;
    for (const Shape& patch : problem_.floors.patches()) {
      if (problem_.floors.can_stand_on(patch)) {
        Stop& floor = floors[problem_.floors.floor_of(patch)];
        const Vec2 middle = centre_of(patch.box);
        floor.squares.push_back({squares_.index_of(middle - Vec2{0, kRampTouch}), middle.y, patch});
        floor.is_reached = floor.is_reached || reached.has(patch);
      }
    }
    for (auto& [number, floor] : floors) {
      stops_.push_back(std::move(floor));
    }
  }

  [[nodiscard]] Stop stop_for(const Shape& shape) const {
    Stop stop;
    const bool is_track = shape.kind == ShapeKind::track;
    const Box box = grown(moved(shape.box, {0, is_track ? -squares_.side() : 0}), -kRampTouch);
    const std::size_t columns = squares_.columns();
    const std::size_t first = squares_.index_of({box.left, box.top});
    const std::size_t last = squares_.index_of({box.right, box.bottom});
    for (std::size_t row = first / columns; row <= last / columns; ++row) {
      for (std::size_t column = first % columns; column <= last % columns; ++column) {
        const std::size_t square = row * columns + column;
        const double head_room = is_track ? 0 : problem_.physics.body_height;
        stop.squares.push_back({square, squares_.box_of(square).bottom + head_room, shape});
      }
    }
    return stop;
  }

  // The search keeps no record of ladders and springs, so one counts as reached if a node is in it
  // or just above it.
  void add_things(const Tree& tree, const Reached& reached) {
    std::vector<bool> is_visited(squares_.count());
    for (NodeId id = 0; id < tree.size(); ++id) {
      const Node& node = tree.node(id);
      is_visited[squares_.index_of({node.x, node.y - 1.0})] = true;
      is_visited[squares_.index_of({node.x, node.y + squares_.side() / 2})] = true;
    }
    const Physics& physics = problem_.physics;
    for (const Shape& shape : problem_.room.grid.shapes()) {
      const bool throws = (bit_of(shape.kind) & kThrowers) != 0;
      if (shape.kind == ShapeKind::goal && !problem_.target) {
        add_goal(shape);
      } else if (shape.kind == ShapeKind::track) {
        stops_.emplace_back(stop_for(shape)).is_reached = reached.has(shape);
      } else if (throws || shape.kind == ShapeKind::ladder) {
        Stop& stop = stops_.emplace_back(stop_for(shape));
        stop.is_reached = std::ranges::any_of(
            stop.squares, [&](const StopSquare& part) { return is_visited[part.square]; });
        stop.lift = throws && physics.grav > 0
                        ? physics.spring_speed * physics.spring_speed / (2 * physics.grav)
                        : 0;
      }
    }
    if (problem_.target) {
      add_goal({ShapeKind::goal, *problem_.target});
    }
  }

  void add_goal(const Shape& goal) {
    goals_.push_back(stops_.size());
    stops_.push_back(stop_for(goal));
  }

  void relax(std::size_t stop, double beyond) {
    if (beyond < stops_[stop].beyond) {
      open_.erase({stops_[stop].beyond, stop});
      open_.emplace(stops_[stop].beyond = beyond, stop);
    }
  }

  // A jump is taken for a parabola, which goes further the lower it lands.
  [[nodiscard]] double lack_of(const TracedFlight& flight, const Stop& from, double feet_y) const {
    const double height = std::max(jump_.y, from.lift);
    const double fall = std::max(height - (feet_y - flight.end->feet_y), 0.0);
    const double width = jump_.x * (std::sqrt(height / jump_.y) + std::sqrt(fall / jump_.y)) / 2;
    const double across = flight.across - squares_.side() - width;
    const double up = std::max(feet_y - flight.peak, flight.climb) - height;
    return across > 0 && up > 0 ? across + up : std::max(across, up);
  }

  // Tries the flight from each stop in its square. `best` is the best lead to `stop` so far.
  void take_off(const TracedFlight& flight, const Stop& stop, std::optional<Lead>& best) {
    const auto [first, last] = stops_at_.equal_range(flight.square);
    for (auto entry = first; entry != last; ++entry) {
      const auto [from, feet_y] = entry->second;
      const double lack = lack_of(flight, stops_[from], feet_y);
      if (!stops_[from].is_reached) {
        relax(from, stop.beyond + std::max(lack, 0.0));
      } else if (!best || lack < best->lack) {
        best = Lead{flight.end->shape, centre_of(squares_.box_of(flight.square)),
                    centre_of(squares_.box_of(flight.end->square)), lack, stop.beyond};
      }
    }
  }

  void spread_to(std::size_t square, TracedFlight flight) {
    const bool is_blocked = terrain_[square] >= Terrain::hazard && !has_stop_[square];
    if (is_blocked || std::exchange(flooded_by_[square], flood_) == flood_) {
      return;
    }
    if (square + squares_.columns() == flight.square) {
      flight.climb = std::max(flight.climb, squares_.box_of(flight.square).bottom - flight.peak);
      flight.peak = std::min(flight.peak, squares_.box_of(square).bottom);
    } else if (square != flight.square + squares_.columns()) {
      flight.across += squares_.side();
    }
    flight.square = square;
    flights_.push_back(flight);
  }

  // A breadth-first search. It spreads sideways first, which keeps each flight low.
  std::optional<Lead> flood_from(const Stop& stop, std::size_t flood_size) {
    ++flood_;
    flights_.clear();
    for (const StopSquare& part : stop.squares) {
      flooded_by_[part.square] = flood_;
      flights_.push_back({part.square, &part, 0, part.feet_y});
    }
    std::optional<Lead> best;
    const std::size_t columns = squares_.columns();
    const std::size_t most = flood_size + 32 * stop.squares.size();
    for (std::size_t next = 0; next < std::min(flights_.size(), most); ++next, ++flooded_) {
      const TracedFlight flight = flights_[next];
      const std::size_t at = flight.square;
      if (has_stop_[at]) {
        take_off(flight, stop, best);
      }
      spread_to(at % columns > 0 ? at - 1 : at, flight);
      spread_to((at + 1) % columns > 0 ? at + 1 : at, flight);
      spread_to(at + columns < squares_.count() ? at + columns : at, flight);
      spread_to(at >= columns ? at - columns : at, flight);
    }
    return best;
  }

  const Problem& problem_;
  Squares squares_;
  std::vector<Terrain> terrain_;
  Vec2 jump_;  // px: the widest gap and the highest ledge
  std::vector<Stop> stops_;
  std::vector<std::size_t> goals_;
  // By square: the stops in it, each with its StopSquare::feet_y.
  std::multimap<std::size_t, std::pair<std::size_t, double>> stops_at_;
  std::set<std::pair<double, std::size_t>> open_;  // stops, by Stop::beyond
  std::vector<TracedFlight> flights_;              // the flood's queue
  std::vector<std::uint32_t> flooded_by_;          // by square: the last flood to cover it
  std::vector<bool> has_stop_;                     // by square
  std::uint32_t flood_ = 0;
  std::size_t flooded_ = 0;
};

}  // namespace

std::vector<Lead> leads_from(const Problem& problem, const Measurements& measured, const Tree& tree,
                             const Reached& reached) {
  StopMap map(problem, measured, tree, reached);
  const std::vector<Lead> leads = map.leads(kNarrowFlood);
  return leads.empty() ? map.leads(kWideFlood) : leads;
}

}  // namespace hangtime::routing
