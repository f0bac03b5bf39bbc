#include "levels/import/path_rules.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace hangtime {
namespace {

constexpr std::string_view kSpeedNames = "speed movespeed velocity";
constexpr std::string_view kPathNames =
    "path pathid pathname route track waypoint waypoints patrol points target destination dest to "
    "end endpoint endpos endposition moveto";

double length_of_travel(const Travel& travel) {
  double length = 0;
  const std::size_t count = travel.points.size();
  for (std::size_t at = 1; at < count + (travel.loops ? 1 : 0); ++at) {
    const Vec2 leg = travel.points[at % count] - travel.points[at - 1];
    length += std::hypot(leg.x, leg.y);
  }
  return length;
}

// Returns 0 unless the number is plainly in seconds or px/s. A speed of 2 could be in px a frame or
// tiles a second.
double seconds_of_travel(const Travel& travel, const Labels& labels) {
  constexpr double kLeastSpeed = 10;
  constexpr double kMostSeconds = 60;
  if (const double time = number_among(labels, "duration seconds traveltime").value_or(0);
      time > 0 && time <= kMostSeconds) {
    return time;
  }
  const double speed = std::abs(number_among(labels, kSpeedNames).value_or(0));
  return speed >= kLeastSpeed ? length_of_travel(travel) / speed : 0;
}

bool is_drawn_line(const Candidate& one) {
  return one.object->outline.form == Outline::Form::line;
}

bool could_travel(const Candidate& one) {
  return one.is_or_lies_in(Tag::moving) || one.is_or_lies_in(Tag::platform) ||
         one.is_or_lies_in(Tag::hazard) || one.tags.has_any({Tag::one_way, Tag::harm});
}

// Arcade's convention: limits for the sides, with y counted up from the map's bottom, and px a
// frame.
std::optional<Travel> travel_between_limits(const Candidate& one, double map_bottom) {
  constexpr double kFramesASecond = 60;
  const auto number = [&](std::string_view name) { return number_among(one.labels(), name); };
  const Vec2 change{number("changex").value_or(0), number("changey").value_or(0)};
  Travel travel{{{}, {}}};
  const auto left = number("boundaryleft");
  const auto right = number("boundaryright");
  if (left && right && (change.x != 0 || change.y == 0)) {
    travel.points = {{*left - one.box.left, 0}, {*right - one.box.right, 0}};
  }
  const auto top = number("boundarytop");
  const auto bottom = number("boundarybottom");
  if (top && bottom && change.x == 0) {
    travel.points = {{0, map_bottom - *bottom - one.box.bottom},
                     {0, map_bottom - *top - one.box.top}};
  }
  const double length = length_of_travel(travel);
  const double speed = std::abs(change.x != 0 ? change.x : change.y) * kFramesASecond;
  travel.seconds = speed > 0 ? length / speed : 0;
  return length > 0 ? std::optional(travel) : std::nullopt;
}

// By an end point, an offset, or a swing to either side. A small offset is probably in tiles or
// metres, so it is not used.
std::optional<Travel> travel_by_numbers(const Candidate& one) {
  constexpr double kLeastOffset = 16;  // px
  const auto pair = [&](std::string_view x_names, std::string_view y_names, Vec2 otherwise) {
    return Vec2{number_among(one.labels(), x_names).value_or(otherwise.x),
                number_among(one.labels(), y_names).value_or(otherwise.y)};
  };
  const Vec2 corner = Vec2{one.box.left, one.box.top} - one.layer->offset;
  const Vec2 swing = pair("amplitudex", "amplitudey", {});
  for (const Travel& travel : {Travel{{{}, pair("endx targetx", "endy targety", corner) - corner}},
                               Travel{{{},
                                       pair("dx movex travelx distancex rangex",
                                            "dy movey travely distancey rangey", {})}},
                               Travel{.points = {swing * -1, swing}, .steady = false}}) {
    if (length_of_travel(travel) >= kLeastOffset) {
      return travel;
    }
  }
  return std::nullopt;
}

class PathFinder {
 public:
  PathFinder(const MapDescription& map, std::span<Candidate> candidates)
      : tile_(map.tile_size), bottom_(map.areas.front().box.bottom) {
    for (Candidate& one : candidates) {
      if (one.object != nullptr) {
        one.piece.travel = one.object->travel;
        if (one.collision() == Collision::unstated || one.collision() == Collision::none) {
          index(one);
        }
      }
    }
  }

  void tie(Candidate& one) {
    if (one.object == nullptr || one.piece.travel || one.is_decided() || !could_travel(one)) {
      return;
    }
    std::optional<Travel> travel = by_link(one);
    travel = travel ? travel : by_name(one);
    travel = travel ? travel : travel_between_limits(one, bottom_);
    travel = travel ? travel : travel_by_numbers(one);
    travel = travel ? travel : by_own_outline(one);
    travel = travel ? travel : by_place(one);
    if (travel && length_of_travel(*travel) > 0) {
      if (travel->seconds == 0) {
        travel->seconds = seconds_of_travel(*travel, one.labels());
      }
      one.piece.travel = std::move(travel);
    }
  }

 private:
  using Square = std::pair<double, double>;  // in a grid of tiles

  [[nodiscard]] Square square_of(Vec2 point) const {
    return {std::floor(point.x / tile_), std::floor(point.y / tile_)};
  }

  void index(Candidate& one) {
    if (one.object->stamp) {
      return;
    }
    by_id_.emplace(one.object->id, &one);
    by_name_.emplace(one.labels().name, &one);
    const bool is_in_path_layer =
        one.layer_tags->has(Tag::path) &&
        (is_drawn_line(one) || !one.tags.has_any({Tag::platform, Tag::hazard, Tag::player}));
    if (one.tags.has(Tag::path) || is_in_path_layer) {
      one.give(Role::scenery, "as a path", !one.tags.has(Tag::path));
      if (const std::vector<Vec2> points = points_of(one); points.size() > 1) {
        by_end_.emplace(square_of(points.front()), &one);
        by_end_.emplace(square_of(points.back()), &one);
      }
    }
  }

  // In the map's px. A rectangle stands for the line down its length.
  static std::vector<Vec2> points_of(const Candidate& path) {
    std::vector<Vec2> points = path.object->outline.points;
    if (path.object->outline.form == Outline::Form::box) {
      const Vec2 centre = centre_of(path.box);
      const Vec2 size = size_of(path.box);
      const Vec2 half = size.x >= size.y ? Vec2{size.x / 2, 0} : Vec2{0, size.y / 2};
      return {centre - half, centre + half};
    }
    for (Vec2& point : points) {
      point = point + path.layer->offset;
    }
    return points;
  }

  // If the path starts or ends at the rider, the rider stays where it was put. Otherwise its centre
  // goes along the path.
  std::optional<Travel> ride(const Candidate& rider, Candidate& path) {
    // Many riders of one long path would take quadratic time and memory.
    constexpr std::size_t kMostRiders = 64;
    if (&rider == &path || ++riders_[&path] > kMostRiders) {
      return std::nullopt;
    }
    Travel travel{.points = points_of(path),
                  .loops = path.object->outline.form == Outline::Form::polygon};
    const auto is_at_rider = [&](Vec2 point) {
      return touch(grown(rider.box, tile_ / 2), box_at(point, {}));
    };
    if (travel.points.size() == 1) {
      travel.points.insert(travel.points.begin(), centre_of(rider.box));
    } else if (!is_at_rider(travel.points.front()) && is_at_rider(travel.points.back())) {
      std::ranges::reverse(travel.points);
    }
    const Vec2 from =
        is_at_rider(travel.points.front()) ? travel.points.front() : centre_of(rider.box);
    for (Vec2& point : travel.points) {
      point = point - from;
    }
    travel.seconds = seconds_of_travel(travel, path.labels());
    if (!path.is_decided()) {
      path.give(Role::scenery, "as a path");
    }
    return travel;
  }

  std::optional<Travel> by_link(const Candidate& one) {
    for (const auto& link : one.object->links) {
      if (!link.points.empty()) {
        Travel travel{link.points};
        if (link.points.front() != Vec2{}) {
          travel.points.insert(travel.points.begin(), Vec2{});
        }
        return travel;
      }
      const auto target = link.target.empty() ? by_id_.end() : by_id_.find(link.target);
      if (target != by_id_.end() && could_be_path(*target->second, {link.name, ""})) {
        return ride(one, *target->second);
      }
    }
    return std::nullopt;
  }

  // A platform may as well point at the switch that starts it.
  static bool could_be_path(const Candidate& target, const Property& pointer) {
    return is_drawn_line(target) || target.is_or_lies_in(Tag::path) ||
           (is_among(plain_name_of(pointer), kPathNames) &&
            !target.tags.has_any({Tag::lever, Tag::door, Tag::player}) &&
            target.object->outline.form != Outline::Form::box);
  }

  std::optional<Travel> by_name(const Candidate& one) {
    for (const Property& property : one.labels().properties) {
      if (property.value.empty() || !is_among(plain_name_of(property), kPathNames)) {
        continue;
      }
      for (const auto* known : {&by_name_, &by_id_}) {
        const auto target = known->find(property.value);
        if (target != known->end() && could_be_path(*target->second, property)) {
          return ride(one, *target->second);
        }
      }
    }
    return std::nullopt;
  }

  std::optional<Travel> by_place(const Candidate& one) {
    if (!one.is_or_lies_in(Tag::moving) && !one.tags.has_any({Tag::platform, Tag::hazard})) {
      return std::nullopt;
    }
    constexpr int kReach = 3;  // tiles from its centre
    const auto [x, y] = square_of(centre_of(one.box));
    for (int down = -kReach; down <= kReach; ++down) {
      for (int across = -kReach; across <= kReach; ++across) {
        const auto path = by_end_.find({x + across, y + down});
        const Box square = box_at(Vec2{x + across, y + down} * tile_, {tile_, tile_});
        if (path != by_end_.end() && touch(square, one.box)) {
          return ride(one, *path->second);
        }
      }
    }
    return std::nullopt;
  }

  // A line or a long sliver with a speed shows where a lift or saw goes, and not how large it is.
  std::optional<Travel> by_own_outline(Candidate& one) const {
    const Vec2 size = size_of(one.box);
    const bool is_sliver = one.object->outline.form == Outline::Form::box &&
                           std::min(size.x, size.y) <= tile_ / 4 &&
                           std::max(size.x, size.y) >= 2 * tile_;
    if (one.object->stamp || one.collision() != Collision::unstated ||
        !(is_sliver || is_drawn_line(one)) ||
        !(one.is_or_lies_in(Tag::moving) || number_among(one.labels(), kSpeedNames))) {
      return std::nullopt;
    }
    Travel travel{points_of(one)};
    const Vec2 from = travel.points.front();
    for (Vec2& point : travel.points) {
      point = point - from;
    }
    const bool hurts = one.is_or_lies_in(Tag::hazard) || one.tags.has(Tag::harm);
    const Vec2 body = hurts ? Vec2{tile_, tile_} : Vec2{2 * tile_, tile_ / 2};
    const Vec2 corner =
        from - Vec2{body.x / 2, hurts ? body.y / 2 : std::min(size.y, tile_ / 4) / 2};
    one.piece.body = box_at(corner - one.layer->offset, body);
    one.give(hurts ? Role::hazard : Role::one_way,
             hurts ? "as the path of a moving hazard" : "as the path of a moving platform");
    return travel;
  }

  double tile_;
  double bottom_;
  std::map<std::string_view, Candidate*> by_id_;
  std::map<std::string_view, Candidate*> by_name_;
  std::map<Square, Candidate*> by_end_;
  std::map<const Candidate*, std::size_t> riders_;
};

}  // namespace

void decide_paths(const MapDescription& map, std::span<Candidate> candidates) {
  PathFinder finder(map, candidates);
  for (Candidate& one : candidates) {
    finder.tie(one);
  }
}

}  // namespace hangtime
