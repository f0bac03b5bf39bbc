#include "levels/import/godot/backdrops.hpp"

#include <algorithm>
#include <utility>

namespace hangtime::godot {
namespace {

// The share of the camera's movement that a backdrop makes on the screen.
Vec2 parallax_of(const Node& backdrop) {
  if (backdrop.type == "Parallax2D") {
    return backdrop["scroll_scale"].pair({1, 1});
  }
  if (backdrop.type == "ParallaxLayer" && backdrop.parent != nullptr) {
    return times(backdrop["motion_scale"].pair({1, 1}),
                 (*backdrop.parent)["scroll_base_scale"].pair({1, 1}));
  }
  return {};
}

// The shifts along one axis at which a repeating backdrop is drawn, to cover `from` to `to`.
std::vector<double> shifts_between(double from, double to, double period) {
  constexpr std::size_t kMostCopies = 48;
  if (period < 1) {
    return {0};
  }
  const double first = std::floor(std::min(from, to) / period) - 2;
  const double last = std::ceil(std::max(from, to) / period) + 2;
  std::vector<double> shifts;
  while (shifts.size() < kMostCopies && first + static_cast<double>(shifts.size()) <= last) {
    shifts.push_back((first + static_cast<double>(shifts.size())) * period);
  }
  return shifts;
}

void repeat_pictures(MapLayer& layer, const Node& backdrop, Vec2 period, Project& project) {
  const MapDescription& map = project.context().map;
  const Box& level = map.areas.front().box;
  const Vec2 from = times({level.left, level.top}, layer.parallax) - backdrop.transform.origin;
  const Vec2 to = times({level.right, level.bottom}, layer.parallax) - backdrop.transform.origin;
  const Vec2 view = map.parallax_origin * 2;
  const std::vector<Stamp> once = std::exchange(layer.pictures, {});
  for (const double y : shifts_between(from.y - view.y, to.y + view.y, period.y)) {
    for (const double x : shifts_between(from.x - view.x, to.x + view.x, period.x)) {
      project.context().points.spend(once.size(), project.where());
      for (Stamp stamp : once) {
        stamp.box = moved(stamp.box, {x, y});
        stamp.pivot = stamp.pivot + Vec2{x, y};
        layer.pictures.push_back(stamp);
      }
    }
  }
}

// Adds the picture's top and bottom rows of pixels, stretched by `reach` px.
void add_edges(const Stamp& stamp, double reach, std::vector<Stamp>& stamps, Project& project) {
  for (const bool is_top : {true, false}) {
    const MapTile& whole = project.context().map.tiles[stamp.tile];
    MapTile row{.image = whole.image, .source = whole.source, .collision = Collision::none};
    row.source.top = is_top != stamp.flips.down ? row.source.top : row.source.bottom - 1;
    row.source.bottom = row.source.top + 1;
    Stamp edge = stamp;
    edge.tile = project.context().add_tile(std::move(row), project.referrer());
    edge.box.top = is_top ? stamp.box.top - reach : stamp.box.bottom;
    edge.box.bottom = edge.box.top + reach;
    stamps.push_back(edge);
  }
}

// A sky is made to fill the game's screen, and Hangtime's view may be larger. So it is mirrored to
// each side, and its edges are carried on up and down.
void extend_sky(MapLayer& layer, bool repeats, Project& project) {
  constexpr double kShareOfTheScreen = 0.75;
  const MapDescription& map = project.context().map;
  const Vec2 screen = map.parallax_origin * 2;
  std::vector<Stamp> behind;
  for (const Stamp& stamp : layer.pictures) {
    const Vec2 size = size_of(stamp.box);
    if (size.y < kShareOfTheScreen * screen.y || stamp.degrees != 0 ||
        !map.tiles[stamp.tile].image) {
      continue;
    }
    add_edges(stamp, 2 * screen.y, behind, project);
    for (const double side : {-size.x, size.x}) {
      Stamp copy = stamp;
      copy.box = moved(stamp.box, {side, 0});
      copy.flips.across = !stamp.flips.across;
      if (size.x >= kShareOfTheScreen * screen.x && !repeats) {
        behind.push_back(copy);
        add_edges(copy, 2 * screen.y, behind, project);
      }
    }
  }
  layer.pictures.insert(layer.pictures.begin(), behind.begin(), behind.end());
}

}  // namespace

void make_backdrop(MapLayer& layer, const Node& backdrop, bool is_hindmost, Project& project) {
  const Vec2 period = backdrop.transform.step(
      backdrop[backdrop.type == "Parallax2D" ? "repeat_size" : "motion_mirroring"].pair());
  layer.parallax = parallax_of(backdrop);
  if (is_hindmost && period.y < 1) {
    extend_sky(layer, period.x >= 1, project);
  }
  repeat_pictures(layer, backdrop, period, project);
}

}  // namespace hangtime::godot
