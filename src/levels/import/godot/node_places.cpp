#include "levels/import/godot/node_places.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace hangtime::godot {
namespace {

// Canvas layers are drawn in order, whatever the z of what is on them.
constexpr std::int64_t kDepthOfALayer = 1'000'000;
constexpr std::int64_t kFurthestZ = 4096;

// Transforms, z and visibility are not passed down through a node that is not a CanvasItem.
bool is_canvas_item(const Node& node) {
  constexpr auto kOthers = std::to_array<std::string_view>(
      {"Node", "Node3D", "SubViewport", "Window", "Timer", "AnimationPlayer", "WorldEnvironment"});
  return std::ranges::find(kOthers, node.type) == kOthers.end();
}

bool is_canvas_layer(const Node& node) {
  return node.type == "CanvasLayer" || node.type == "ParallaxBackground";
}

Box control_box(const Node& node, Vec2 within) {
  const auto edge = [&](std::string_view anchor, std::string_view offset, double side) {
    return node[anchor].number() * side + node[offset].number();
  };
  return {edge("anchor_left", "offset_left", within.x), edge("anchor_top", "offset_top", within.y),
          edge("anchor_right", "offset_right", within.x),
          edge("anchor_bottom", "offset_bottom", within.y)};
}

void place_canvas_layer(Node& node, double zoom) {
  const bool is_parallax = node.type == "ParallaxBackground";
  const bool follows = node["follow_viewport_enabled"].flag();
  const bool is_zoomed = is_parallax ? !node["scroll_ignore_camera_zoom"].flag() : follows;
  const double scale = is_zoomed ? 1 : 1 / zoom;
  node.transform =
      scaling({scale, scale}) *
      transform_of(node["offset"].pair(), node["rotation"].number(), node["scale"].pair({1, 1}), 0);
  node.z = std::clamp(node["layer"].whole(is_parallax ? -100 : 1), -kFurthestZ, kFurthestZ) *
           kDepthOfALayer;
  node.visible = node["visible"].flag(true);
  node.backdrop = node.parent == nullptr || (follows && !is_parallax) ? nullptr : &node;
}

void place_canvas_item(Node& node, const Node& above) {
  const Box box = control_box(node, above.size);
  const bool scrolls = node.type == "Parallax2D";
  const Vec2 position = node[scrolls ? "scroll_offset" : "position"].pair() +
                        node["motion_offset"].pair() + Vec2{box.left, box.top};
  const Vec2 pivot = node["pivot_offset"].pair();
  node.size = size_of(box);
  node.transform = (node["top_level"].flag() ? Transform{} : above.transform) * node.cell *
                   transform_of(position + pivot, node["rotation"].number(),
                                node["scale"].pair({1, 1}), node["skew"].number()) *
                   translation(pivot * -1);
  const std::int64_t layer = std::llround(static_cast<double>(above.z) / kDepthOfALayer);
  node.z = (node["z_as_relative"].flag(true) ? above.z : layer * kDepthOfALayer) +
           std::clamp(node["z_index"].whole(), -kFurthestZ, kFurthestZ);
  node.tint = multiplied(above.tint, node["modulate"].colour());
  node.visible = above.visible && node["visible"].flag(true);
  node.backdrop = scrolls || node.type == "ParallaxLayer" ? &node : above.backdrop;
}

}  // namespace

double camera_zoom(SceneTree& tree) {
  const auto camera = std::ranges::find(tree.nodes(), "Camera2D", &Node::type);
  return camera == tree.nodes().end() ? 1
                                      : std::clamp((*camera)["zoom"].pair({1, 1}).y, 0.05, 50.0);
}

void place_nodes(SceneTree& tree, Project& project) {
  constexpr std::int64_t kDisabledMode = 4;
  const Node screen{.size = project.screen_size()};
  const double zoom = camera_zoom(tree);
  for (Node& node : tree.nodes()) {
    const Node& above = node.parent == nullptr ? screen : *node.parent;
    const std::int64_t mode = node["process_mode"].whole();
    node.disabled = mode == 0 ? above.disabled : mode == kDisabledMode;
    node.size = screen.size;
    if (is_canvas_layer(node)) {
      place_canvas_layer(node, zoom);
    } else if (is_canvas_item(node)) {
      place_canvas_item(node, above);
    } else {
      node.backdrop = above.backdrop;
    }
    const auto& [x, y, origin] = node.transform;
    if (std::max({length_of(x), length_of(y), length_of(origin)}) > kFurthestInMap) {
      throw UserError(
          fmt::format("{}: the node {} is too large or too far away: the limit is {} px",
                      project.where(), excerpt(node.path()), kFurthestInMap));
    }
  }
}

}  // namespace hangtime::godot
