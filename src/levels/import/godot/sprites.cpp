#include "levels/import/godot/sprites.hpp"

#include <algorithm>

#include "levels/import/placement.hpp"

namespace hangtime::godot {
namespace {

bool has_area(const Box& box) {
  return size_of(box).x >= 1 && size_of(box).y >= 1 &&
         holds({-kFurthestInMap, -kFurthestInMap, kFurthestInMap, kFurthestInMap}, box);
}

// Where a level line at `y` crosses the polygon's edges, from left to right.
std::vector<double> crossings_at(double y, const std::vector<Vec2>& points) {
  std::vector<double> crossings;
  for (std::size_t at = 0; at < points.size(); ++at) {
    const Vec2 from = points[at];
    const Vec2 to = points[(at + 1) % points.size()];
    if ((from.y < y) != (to.y < y)) {
      crossings.push_back(blended(from, to, (y - from.y) / (to.y - from.y)).x);
    }
  }
  std::ranges::sort(crossings);
  return crossings;
}

class NodePainter {
 public:
  NodePainter(const Node& node, Textures& textures, Project& project)
      : node_(node), textures_(textures), project_(project) {}

  std::vector<Stamp> paint() {
    if (node_.type == "Sprite2D") {
      paint_sprite();
    } else if (node_.type == "AnimatedSprite2D") {
      paint_frames(frames_of_animation());
    } else if (node_.type == "Polygon2D" && !node_["texture"].exists()) {
      paint_polygon();
    } else if (node_.type == "ColorRect" && !node_["material"].exists() &&
               has_area(box_at({}, node_.size))) {
      add(stamp_at(colour_tile(), box_at({}, node_.size), node_.transform));
    } else if (node_.type == "TextureRect") {
      paint_texture_rect();
    }
    return std::move(stamps_);
  }

 private:
  void add(Stamp stamp) {
    project_.context().points.spend(1, project_.where());
    stamp.alpha = tint_of(node_).a;
    stamps_.push_back(stamp);
  }

  std::uint32_t colour_tile() { return textures_.tile_of(node_["color"].colour()); }

  [[nodiscard]] Flips flips() const { return {node_["flip_h"].flag(), node_["flip_v"].flag()}; }

  [[nodiscard]] Box box_for(Vec2 size) const {
    return box_at(node_["offset"].pair() - size * (node_["centered"].flag(true) ? 0.5 : 0), size);
  }

  void paint_frames(std::vector<Frame> frames) {
    std::erase_if(frames, [](const Frame& frame) { return !has_area(frame.texture.box); });
    if (!frames.empty()) {
      add(stamp_at(textures_.tile_of(frames), box_for(size_of(frames[0].texture.box)),
                   node_.transform, flips()));
    }
  }

  void paint_sprite() {
    std::optional<Texture> sheet = textures_.find(node_["texture"]);
    if (!sheet) {
      return;
    }
    if (node_["region_enabled"].flag()) {
      const Box region = moved(node_["region_rect"].rect(), {sheet->box.left, sheet->box.top});
      if (has_area(sheet->box) && !holds(grown(sheet->box, 1), region)) {
        return paint_repeated(*sheet, box_for(size_of(region)));
      }
      sheet->box = region;
    }
    const std::int64_t columns = std::max<std::int64_t>(node_["hframes"].whole(1), 1);
    const Vec2 size = times(size_of(sheet->box), {1 / static_cast<double>(columns),
                                                  1 / std::max(node_["vframes"].number(1), 1.0)});
    const auto frame_at = [&](const Variant& index, double seconds) {
      const std::int64_t row = index.whole() / columns;
      const Vec2 place{static_cast<double>(index.whole() % columns), static_cast<double>(row)};
      const Vec2 corner = Vec2{sheet->box.left, sheet->box.top} + times(place, size);
      return Frame{{sheet->image, box_at(corner, size)}, seconds};
    };
    const Variant& keys = node_.frames.keys == nullptr ? no_value() : *node_.frames.keys;
    const std::vector<double>& starts = keys["times"].numbers;
    std::vector<Frame> frames;
    for (std::size_t at = 0; at < std::min(starts.size(), keys["values"].items.size()); ++at) {
      const double end = at + 1 < starts.size() ? starts[at + 1] : node_.frames.seconds;
      frames.push_back(frame_at(keys["values"].items[at], end - starts[at]));
    }
    paint_frames(frames.empty() ? std::vector{frame_at(node_["frame"], 0)} : frames);
  }

  void paint_repeated(const Texture& texture, const Box& box) {
    constexpr int kMostCopies = 2'000;
    const Vec2 size = size_of(texture.box);
    int left = has_area(box) ? kMostCopies : 0;
    for (int row = 0; left > 0 && box.top + row * size.y + 1 <= box.bottom; ++row) {
      for (int column = 0; left > 0 && box.left + column * size.x + 1 <= box.right; ++column) {
        const Vec2 corner{box.left + column * size.x, box.top + row * size.y};
        const Vec2 part{std::min(size.x, box.right - corner.x),
                        std::min(size.y, box.bottom - corner.y)};
        const Texture cut{texture.image, box_at({texture.box.left, texture.box.top}, part)};
        add(stamp_at(textures_.tile_of(cut), box_at(corner, part), node_.transform, flips()));
        --left;
      }
    }
  }

  void paint_texture_rect() {
    const std::optional<Texture> texture = textures_.find(node_["texture"]);
    if (!texture || !has_area(texture->box)) {
      return;
    }
    const Vec2 least = node_["expand_mode"].whole() == 0 ? size_of(texture->box) : Vec2{};
    const Box box{0, 0, std::max(node_.size.x, least.x), std::max(node_.size.y, least.y)};
    if (node_["stretch_mode"].whole() == 1) {
      paint_repeated(*texture, box);
    } else {
      add(stamp_at(textures_.tile_of(*texture), box, node_.transform, flips()));
    }
  }

  std::vector<Frame> frames_of_animation() {
    const Section* set = project_.optional_resource(node_["sprite_frames"], "sprite frames");
    const std::vector<Variant>& all = (set == nullptr ? no_value() : (*set)["animations"]).items;
    project_.count_steps(all.size());
    const Variant& named = node_[node_["autoplay"].text.empty() ? "animation" : "autoplay"];
    const std::string wanted = named.exists() ? as_label(named.text) : "default";
    const Variant* chosen = all.empty() ? &no_value() : all.data();
    for (const Variant& animation : all) {
      chosen = animation["name"].text == wanted ? &animation : chosen;
    }
    const double speed = (*chosen)["speed"].number(5) * node_["speed_scale"].number(1);
    project_.count_steps((*chosen)["frames"].items.size());
    std::vector<Frame> frames;
    for (const Variant& frame : (*chosen)["frames"].items) {
      const auto texture = textures_.find(frame["texture"]);
      if (texture && (frames.empty() || (speed > 0 && (*chosen)["loop"].flag(true)))) {
        frames.push_back({*texture, frame["duration"].number(1) / std::max(speed, 0.001)});
      }
    }
    return frames;
  }

  // A stamp is a box, so a polygon is filled with thin strips, which join where they line up.
  void paint_polygon() {
    constexpr double kMostStrips = 400;
    // An empty polygon under a CollisionPolygon2D is there for a script to copy that one into.
    const bool is_a_copy = !node_["polygon"].exists() && node_.parent != nullptr;
    std::vector<Vec2> points = (is_a_copy ? *node_.parent : node_)["polygon"].points();
    project_.count_steps(points.size());
    std::ranges::transform(points, points.begin(),
                           node_.transform * translation(node_["offset"].pair()));
    if (points.size() < 3 || !has_area(bounds_of(points))) {
      return;
    }
    const Box bounds = bounds_of(points);
    const int strips = static_cast<int>(std::min(size_of(bounds).y, kMostStrips));
    const double height = size_of(bounds).y / strips;
    std::vector<double> above;
    for (int strip = 0; strip < strips; ++strip) {
      project_.count_steps(1 + points.size() / 4);
      const double top = bounds.top + strip * height;
      const std::vector<double> edges = crossings_at(top + height / 2, points);
      const bool lines_up = edges == above;
      for (std::size_t at = 0; at + 1 < edges.size(); at += 2) {
        if (lines_up) {
          stamps_[stamps_.size() - 1 - at / 2].box.bottom = top + height;
        } else {
          add({colour_tile(), {edges[at], top, edges[at + 1], top + height}});
        }
      }
      above = edges;
    }
  }

  const Node& node_;
  Textures& textures_;
  Project& project_;
  std::vector<Stamp> stamps_;
};

}  // namespace

Colour tint_of(const Node& node) {
  return multiplied(node.tint, node["self_modulate"].colour());
}

std::vector<Stamp> stamps_of(const Node& node, Textures& textures, Project& project) {
  // A container places its controls only when the game runs.
  constexpr std::int64_t kInAContainer = 2;
  if (!node.visible || tint_of(node).a == 0 || node["layout_mode"].whole() == kInAContainer) {
    return {};
  }
  return NodePainter(node, textures, project).paint();
}

}  // namespace hangtime::godot
