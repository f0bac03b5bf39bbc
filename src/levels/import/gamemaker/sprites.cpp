#include "levels/import/gamemaker/sprites.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "levels/import/gamemaker/mask_tracing.hpp"
#include "levels/import/placement.hpp"

namespace hangtime::gamemaker {
namespace {

// The values of a sprite's "collisionKind".
enum class MaskKind : std::uint8_t { precise, box, ellipse, diamond, precise_frames, turning_box };

MaskKind mask_kind(const Resource& sprite) {
  return static_cast<MaskKind>(sprite.fields().whole("collisionKind", 0, UINT8_MAX, 1));
}

// The file gives the last pixel inside the box, at its right and bottom.
Box mask_box(const Resource& sprite) {
  const Fields fields = sprite.fields();
  return {fields.number("bbox_left"), fields.number("bbox_top"), fields.number("bbox_right") + 1,
          fields.number("bbox_bottom") + 1};
}

std::size_t frame_number(const Resource& sprite, double frame) {
  const std::size_t count = sprite.fields().list("frames").size();
  return count == 0 ? 0 : static_cast<std::size_t>(std::max(frame, 0.0)) % count;
}

// A frame's image is beside the sprite, and has the frame's name.
std::optional<fs::path> frame_file(const Resource& sprite, double frame) {
  const Json& frames = sprite.fields().list("frames");
  if (frames.empty()) {
    return std::nullopt;
  }
  const Fields fields(frames[frame_number(sprite, frame)], sprite.where);
  return path_from(sprite.path, fields.label("name") + ".png");
}

// The sprite's own pixels in the room, before it is turned.
Vec2 scaled(Vec2 point, const Resource& sprite, const Pose& pose) {
  const Vec2 arm = point - sprite.fields().child("sequence").pair("xorigin", "yorigin");
  const auto near = [](double place) { return std::clamp(place, -kFurthestInMap, kFurthestInMap); };
  // Scales are saved with seven digits, so 16 px times 1.0000001 must still meet its neighbour.
  const auto tidy = [&](double length) { return std::round(near(length) * 256) / 256; };
  return pose.at + Vec2{tidy(arm.x * pose.scale.x), tidy(arm.y * pose.scale.y)};
}

// A polygon with a corner at the middle of each of the box's sides, and `corners` in all.
Outline rounded(const Box& box, int corners) {
  const Vec2 half = size_of(box) * 0.5;
  Outline outline{Outline::Form::polygon, {}};
  for (int corner = 0; corner < corners; ++corner) {
    const Vec2 way = turned({1, 0}, {}, 360.0 * corner / corners);
    outline.points.push_back({box.left + half.x * (1 + way.x), box.top + half.y * (1 + way.y)});
  }
  return outline;
}

// The edges of the slices along one axis of a sprite, in its own pixels before scaling.
struct SliceEdges {
  std::array<double, 4> source;
  std::array<double, 4> drawn;
};

// The borders keep their size on screen, unless they don't fit.
SliceEdges slice_edges(double size, double scale, double before, double after) {
  before = std::clamp(before, 0.0, size);
  after = std::clamp(after, 0.0, size - before);
  const double shrink = std::max(std::abs(scale), (before + after) / size);
  return {{0, before, size - after, size}, {0, before / shrink, size - after / shrink, size}};
}

}  // namespace

Pose pose_of(const Fields& item) {
  return {item.pair("x", "y"), item.pair("scaleX", "scaleY", {1, 1}), -item.number("rotation"),
          colour_in(item).a};
}

Vec2 sprite_size(const Resource& sprite) {
  return sprite.fields().pair("width", "height");
}

std::optional<std::size_t> Sprites::image(const Resource& sprite, double frame) {
  const std::optional<fs::path> file = frame_file(sprite, frame);
  return file ? std::optional(context_->add_image({*file}, sprite.fields())) : std::nullopt;
}

std::vector<Stamp> Sprites::stamps(const Resource& sprite, double frame, const Pose& pose) {
  const Vec2 size = sprite_size(sprite);
  if (size.x < 1 || size.y < 1 || pose.scale.x == 0 || pose.scale.y == 0) {
    return {};
  }
  const Fields slices = sprite.fields().child("nineSlice");
  const bool is_sliced = slices.flag("enabled", false) && pose.scale != Vec2{1, 1};
  const auto border = [&](const char* side) { return is_sliced ? slices.number(side) : 0; };
  const SliceEdges x = slice_edges(size.x, pose.scale.x, border("left"), border("right"));
  const SliceEdges y = slice_edges(size.y, pose.scale.y, border("top"), border("bottom"));
  // Where each slice's mode is in "tileMode". Corners have none. Modes 1 to 3 repeat, and 4 hides.
  constexpr std::array<std::size_t, 9> kModeOf{9, 1, 9, 0, 4, 2, 9, 3, 9};
  std::vector<Stamp> stamps;
  for (std::size_t slice = 0; slice < kModeOf.size(); ++slice) {
    const std::size_t column = slice % 3;
    const std::size_t row = slice / 3;
    const Box source{x.source[column], y.source[row], x.source[column + 1], y.source[row + 1]};
    const double mode = is_sliced ? slices.item("tileMode", kModeOf[slice]) : 0;
    if (source.left == source.right || source.top == source.bottom || mode == 4) {
      continue;
    }
    const Box box =
        bounds_of(std::array{scaled({x.drawn[column], y.drawn[row]}, sprite, pose),
                             scaled({x.drawn[column + 1], y.drawn[row + 1]}, sprite, pose)});
    Stamp stamp{tile(sprite, frame, is_sliced ? slice + 1 : 0, source), box,
                Flips{pose.scale.x < 0, pose.scale.y < 0}, pose.at, pose.degrees};
    stamp.alpha = pose.alpha;
    if (mode != 0 && pose.degrees == 0) {
      stamp.repeats = true;
      stamp.pivot = {box.left, box.top};
    }
    stamps.push_back(stamp);
  }
  return stamps;
}

std::vector<Outline> Sprites::mask(const Resource& sprite, double frame, const Pose& pose) {
  const MaskKind kind = mask_kind(sprite);
  frame = kind == MaskKind::precise_frames ? frame : 0;
  const auto [known, is_new] = masks_.try_emplace({&sprite, frame_number(sprite, frame)});
  if (is_new) {
    known->second = own_mask(sprite, frame);
  }
  std::vector<Outline> outlines = known->second;
  for (Outline& outline : outlines) {
    context_->points.spend(outline.points.size(), sprite.where);
    for (Vec2& point : outline.points) {
      point = turned(scaled(point, sprite, pose), pose.at, pose.degrees);
    }
    // A plain rectangle never turns: it grows to hold its turned self.
    if (outline.form == Outline::Form::box &&
        (kind == MaskKind::box || std::fmod(pose.degrees, 90) == 0)) {
      outline = outline_of(bounds_of(outline.points));
    } else {
      outline.form = Outline::Form::polygon;
    }
  }
  return outlines;
}

std::optional<MaskCorners> Sprites::untraced_corners(const Resource& sprite,
                                                     const Pose& pose) const {
  if (!untraced_.contains(sprite.name)) {
    return std::nullopt;
  }
  MaskCorners corners;
  std::ranges::transform(outline_of(mask_box(sprite)).points, corners.begin(), [&](Vec2 point) {
    return turned(scaled(point, sprite, pose), pose.at, pose.degrees);
  });
  return corners;
}

void Sprites::report_untraced() {
  if (!untraced_.empty()) {
    context_->map.warnings.push_back(fmt::format(
        "there is no image to trace for {}, such as that of {}. Each is taken as its box, and a "
        "slope's direction is guessed from the ground beside it",
        counted(untraced_.size(), "precise mask"), printable(*untraced_.begin())));
  }
}

std::uint32_t Sprites::tile(const Resource& sprite, double frame, std::size_t slice,
                            const Box& source) {
  const auto [known, is_new] = tiles_.try_emplace({{&sprite, frame_number(sprite, frame)}, slice});
  if (is_new) {
    known->second = context_->add_tile({.image = image(sprite, frame),
                                        .source = source,
                                        .size = size_of(source),
                                        .id = sprite.name},
                                       sprite.fields());
  }
  return known->second;
}

std::vector<Outline> Sprites::own_mask(const Resource& sprite, double frame) {
  constexpr int kEllipseCorners = 12;
  const Fields fields = sprite.fields();
  const Box box = mask_box(sprite);
  const MaskKind kind = mask_kind(sprite);
  if (kind == MaskKind::ellipse || kind == MaskKind::diamond) {
    return {rounded(box, kind == MaskKind::ellipse ? kEllipseCorners : 4)};
  }
  if (kind == MaskKind::precise || kind == MaskKind::precise_frames) {
    const std::optional<fs::path> file = frame_file(sprite, frame);
    if (file) {
      context_->watch(*file, fields);
    }
    if (const auto image = file ? read_png_alpha(*file) : std::nullopt) {
      mask_pixels_.spend(image->alpha.size(), sprite.where);
      return trace_mask(*image, box, fields.number("collisionTolerance"), context_->points,
                        sprite.where);
    }
    untraced_.insert(sprite.name);
  }
  return {outline_of(box)};
}

}  // namespace hangtime::gamemaker
