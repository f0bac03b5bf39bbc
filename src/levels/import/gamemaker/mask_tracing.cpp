#include "levels/import/gamemaker/mask_tracing.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "levels/import/placement.hpp"

namespace hangtime::gamemaker {
namespace {

constexpr double kMostStray = 1.25;  // px; the corners of a drawn line's pixels lie within this

// Opaque pixels one above the other, and the strip that they belong to.
struct PixelRun {
  double top = 0;
  double bottom = 0;
  std::size_t strip = 0;
};

// Runs side by side, as the corners of the pixels along their top and bottom.
struct Strip {
  std::vector<Vec2> top;
  std::vector<Vec2> bottom;
};

std::size_t pixel_within(double place, std::size_t count) {
  return static_cast<std::size_t>(std::clamp(place, 0.0, static_cast<double>(count)));
}

std::vector<PixelRun> runs_in(const AlphaImage& image, std::size_t x, const Box& box,
                              double tolerance) {
  std::vector<PixelRun> runs;
  const std::size_t end = pixel_within(box.bottom, image.height);
  for (std::size_t row = pixel_within(box.top, image.height); row < end; ++row) {
    const auto y = static_cast<double>(row);
    if (image.alpha[row * image.width + x] > tolerance) {
      if (runs.empty() || runs.back().bottom != y) {
        runs.push_back({y, y});
      }
      runs.back().bottom = y + 1;
    }
  }
  return runs;
}

// A run goes on with the strip of a run that it touches in the column before, or starts its own.
void join_strips(std::vector<PixelRun>& runs, std::span<const PixelRun> before, double x,
                 std::vector<Strip>& strips) {
  for (PixelRun& run : runs) {
    while (!before.empty() && before.front().bottom < run.top) {
      before = before.subspan(1);
    }
    if (!before.empty() && before.front().top <= run.bottom) {
      run.strip = before.front().strip;
      before = before.subspan(1);
    } else {
      run.strip = strips.size();
      strips.emplace_back();
    }
    for (const double side : {x, x + 1}) {
      strips[run.strip].top.push_back({side, run.top});
      strips[run.strip].bottom.push_back({side, run.bottom});
    }
  }
}

double stray_of(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 way = to - from;
  const Vec2 arm = point - from;
  const double length = std::sqrt(way.x * way.x + way.y * way.y);
  return length == 0 ? 0 : std::abs(way.x * arm.y - way.y * arm.x) / length;
}

// The Douglas-Peucker method: keep the point that strays most, until none strays far.
std::vector<Vec2> straightened(const std::vector<Vec2>& line) {
  std::vector<Vec2> kept{line.front()};
  std::vector<std::size_t> ends{line.size() - 1};
  for (std::size_t from = 0; !ends.empty();) {
    std::size_t furthest = from;
    double most = kMostStray;
    for (std::size_t at = from + 1; at < ends.back(); ++at) {
      if (const double stray = stray_of(line[at], line[from], line[ends.back()]); stray > most) {
        most = stray;
        furthest = at;
      }
    }
    if (furthest != from) {
      ends.push_back(furthest);
    } else {
      from = ends.back();
      ends.pop_back();
      kept.push_back(line[from]);
    }
  }
  return kept;
}

// A drawn ramp ends in a pixel, not a point. That step would catch the feet where ramps join.
void sharpen_tip(std::vector<Vec2>& points) {
  if (points.size() != 4) {
    return;
  }
  const Box box = bounds_of(points);
  const double step = std::ceil(size_of(box).y / size_of(box).x);
  const double left = points[3].y - points[0].y;
  const double right = points[2].y - points[1].y;
  if (std::min(left, right) > step || std::max(left, right) != size_of(box).y || left == right) {
    return;
  }
  const std::ptrdiff_t upper = left < right ? 0 : 1;
  const Vec2 tip_top = points[static_cast<std::size_t>(upper)];
  if (points[2].y == points[3].y) {
    points.erase(points.begin() + upper);
  } else if (tip_top.y == box.top) {
    points.erase(points.begin() + (3 - upper));
  }
}

Outline outline_of_strip(const Strip& strip) {
  std::vector<Vec2> points = straightened(strip.top);
  const std::vector<Vec2> bottom = straightened(strip.bottom);
  points.insert(points.end(), bottom.rbegin(), bottom.rend());
  const bool is_box = points == outline_of(bounds_of(points)).points;
  if (bottom.size() == 2) {
    sharpen_tip(points);
  }
  return {is_box ? Outline::Form::box : Outline::Form::polygon, std::move(points)};
}

}  // namespace

std::vector<Outline> trace_mask(const AlphaImage& image, const Box& box, double tolerance,
                                Budget& points, std::string_view where) {
  std::vector<Strip> strips;
  std::vector<PixelRun> before;
  const std::size_t end = pixel_within(box.right, image.width);
  for (std::size_t x = pixel_within(box.left, image.width); x < end; ++x) {
    std::vector<PixelRun> runs = runs_in(image, x, box, tolerance);
    points.spend(4 * runs.size(), where);
    join_strips(runs, before, static_cast<double>(x), strips);
    before = std::move(runs);
  }
  std::vector<Outline> outlines(strips.size());
  std::ranges::transform(strips, outlines.begin(), outline_of_strip);
  return outlines;
}

}  // namespace hangtime::gamemaker
