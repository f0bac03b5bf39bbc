#include "workbench/look/camera.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double kMostLead = 6;         // tiles
constexpr double kAboveFeet = 1.375;    // tiles
constexpr double kMargin = 1.75;        // tiles kept between the body and the view's edge
constexpr double kViewHeight = 15.625;  // tiles that a window aims to show
constexpr double kLeadEase = 0.05;      // fraction of the remaining distance covered each step

// Moves `value` toward `target`. If the target moves at a steady speed, the result trails it by
// exactly `lag` steps.
double eased(double value, double target, int lag) {
  return value + (target - value) / (1 + lag);
}

// Returns the height that the camera follows. With platform snap, the camera follows a fall at
// once, but follows a jump only when the body lands or rises out of the dead zone.
double anchor_height(double anchor, const World& world, const Presentation& presentation,
                     double tile_size) {
  const double feet = world.body.feet.y;
  const double zone = presentation.camera_dead_zone_y * tile_size;
  if (!presentation.camera_platform_snap) {
    return std::clamp(anchor, feet - zone, feet + zone);
  }
  const bool held = is_supported(world.motor, world.contacts) || world.events.has(Event::wall_jump);
  return held ? feet : std::clamp(anchor, feet, feet + zone);
}

// Along one axis, returns the view's start that is nearest to `wanted` while a view of `length`
// still shows `from` to `to` with a margin.
double start_showing(double wanted, double length, double from, double to, double tile_size) {
  const double margin = std::min(kMargin * tile_size, (length - (to - from)) / 2);
  return std::min(std::max(wanted, to + margin - length), from - margin);
}

// Prefers a whole-number zoom, which keeps pixel art square. With large tiles, which are seldom
// pixel art, that may be far from `wanted`. The zoom then only makes each tile a whole number of
// output pixels, so that no seams show.
double zoom_near(double wanted, double tile_size) {
  const double whole = std::max(std::round(wanted), 1.0);
  return tile_size <= 16 || std::abs(whole / wanted - 1) <= 0.2
             ? whole
             : std::max(std::round(wanted * tile_size), 1.0) / tile_size;
}

}  // namespace

Camera camera_on(const World& world, double tile_size) {
  const Vec2 feet = world.body.feet;
  return {{feet.x, feet.y - kAboveFeet * tile_size}, feet};
}

Camera follow(Camera camera, const World& world, const Presentation& presentation,
              double tile_size) {
  const double x = world.body.feet.x;
  const double zone = presentation.camera_dead_zone_x * tile_size;
  const Vec2 anchor{std::clamp(camera.anchor.x, x - zone, x + zone),
                    anchor_height(camera.anchor.y, world, presentation, tile_size)};
  // Look-ahead uses the anchor's speed, not the body's, so the camera stays still while the body is
  // inside the dead zone.
  const double lead =
      std::clamp((anchor.x - camera.anchor.x) * presentation.camera_look_ahead_frames,
                 -kMostLead * tile_size, kMostLead * tile_size);
  camera.anchor = anchor;
  camera.lead += (lead - camera.lead) * kLeadEase;
  camera.centre = {
      eased(camera.centre.x, anchor.x + camera.lead, presentation.camera_lag_x_frames),
      eased(camera.centre.y, anchor.y - kAboveFeet * tile_size, presentation.camera_lag_y_frames)};
  return camera;
}

View View::shifted(Vec2 by) const {
  const Vec2 to = (origin + by) * zoom;
  return {size, zoom, {std::round(to.x) / zoom, std::round(to.y) / zoom}};
}

Box View::visible() const {
  return {origin.x, origin.y, origin.x + 1.0 * size.x / zoom, origin.y + 1.0 * size.y / zoom};
}

Vec2i View::to_screen(Vec2 position) const {
  constexpr double kFarOff = 1e6;  // keeps what is far off screen within an int
  const auto convert = [&](double offset) {
    return static_cast<int>(std::lround(std::clamp(offset * zoom, -kFarOff, kFarOff)));
  };
  return {convert(position.x - origin.x), convert(position.y - origin.y)};
}

View view_of(Vec2 centre, const Box& body, const Box& bounds, Vec2i size, double magnification,
             double tile_size) {
  const double zoom =
      zoom_near(std::min(size.x, size.y) * magnification / (kViewHeight * tile_size), tile_size);
  const double width = 1.0 * size.x / zoom;
  const double height = 1.0 * size.y / zoom;

  double left = start_showing(centre.x - width / 2, width, body.left, body.right, tile_size);
  left = bounds.right - bounds.left > width ? std::clamp(left, bounds.left, bounds.right - width)
                                            : feet_of(bounds).x - width / 2;
  const double top =
      std::min(start_showing(centre.y - height / 2, height, body.top, body.bottom, tile_size),
               bounds.bottom - height);
  return View{size, zoom, {}}.shifted({left, top});
}

}  // namespace hangtime
