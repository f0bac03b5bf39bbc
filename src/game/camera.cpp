#include "game/camera.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double kLeadSteps = 15;    // looks as far ahead as this many steps of running
constexpr double kMostLead = 64;     // px
constexpr double kFreeRise = 64;     // px that the body can rise before the camera does
constexpr double kAboveFeet = 22;    // px
constexpr double kMargin = 28;       // px kept between the body and the view's edge
constexpr double kViewHeight = 250;  // px of room that a window aims to show

// Shares of the remaining distance covered each step.
constexpr double kLeadEase = 0.05;
constexpr Vec2 kEase{0.25, 0.1};

// The start nearest `wanted` for a span of `length` that holds `from` to `to` with a margin.
double start_showing(double wanted, double length, double from, double to) {
  const double margin = std::min(kMargin, (length - (to - from)) / 2);
  return std::min(std::max(wanted, to + margin - length), from - margin);
}

}  // namespace

Camera camera_on(const World& world) {
  const Vec2 feet = world.body.feet;
  return {{feet.x, feet.y - kAboveFeet}, 0, feet.y};
}

Camera follow(Camera camera, const World& world) {
  const Vec2 feet = world.body.feet;
  const double lead = std::clamp(world.motor.velocity.x * kLeadSteps, -kMostLead, kMostLead);
  camera.lead += (lead - camera.lead) * kLeadEase;
  camera.level_y =
      world.contacts.grounded() ? feet.y : std::clamp(camera.level_y, feet.y, feet.y + kFreeRise);
  camera.centre.x += (feet.x + camera.lead - camera.centre.x) * kEase.x;
  camera.centre.y += (camera.level_y - kAboveFeet - camera.centre.y) * kEase.y;
  return camera;
}

Box View::visible() const {
  return {origin.x, origin.y, origin.x + 1.0 * size.x / zoom, origin.y + 1.0 * size.y / zoom};
}

SDL_Point View::to_screen(Vec2 position) const {
  constexpr double kFarOff = 1e6;  // keeps what is far off screen within an int
  const auto convert = [&](double offset) {
    return static_cast<int>(std::lround(std::clamp(offset * zoom, -kFarOff, kFarOff)));
  };
  return {convert(position.x - origin.x), convert(position.y - origin.y)};
}

View view_of(Vec2 centre, const Box& body, const Box& bounds, SDL_Point size) {
  const int fitting = std::min(size.x, size.y);
  const int zoom = std::max(1, static_cast<int>(std::lround(fitting / kViewHeight)));
  const double width = 1.0 * size.x / zoom;
  const double height = 1.0 * size.y / zoom;

  double left = start_showing(centre.x - width / 2, width, body.left, body.right);
  left = bounds.right - bounds.left > width ? std::clamp(left, bounds.left, bounds.right - width)
                                            : feet_of(bounds).x - width / 2;
  const double top = std::min(start_showing(centre.y - height / 2, height, body.top, body.bottom),
                              bounds.bottom - height);
  return {size, zoom, {std::round(left * zoom) / zoom, std::round(top * zoom) / zoom}};
}

}  // namespace hangtime
