#include "ui/sketch/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "ui/overlays/overlays.hpp"

namespace hangtime {
namespace {

constexpr float kHandleSize = 14;   // layout units
constexpr float kHandleReach = 16;  // from its middle, so that a finger can hit it

}  // namespace

std::string size_in_tiles(const CellBox& cells) {
  return cells.columns() > 1 && cells.rows() > 1
             ? fmt::format("{} by {} tiles", cells.columns(), cells.rows())
             : counted(static_cast<std::size_t>(std::max(cells.columns(), cells.rows())), "tile");
}

std::string offset_in_tiles(Vec2 tiles) {
  const auto length = [](double count) {
    return fmt::format("{} {}", std::abs(count), std::abs(count) == 1 ? "tile" : "tiles");
  };
  const char* way = tiles.y < 0 ? "up" : "down";
  if (tiles.y == 0) {
    return length(tiles.x) + " across";
  }
  return tiles.x == 0 ? fmt::format("{} {}", length(tiles.y), way)
                      : fmt::format("{} across, {} {}", length(tiles.x), std::abs(tiles.y), way);
}

void frame_cells(const Hud& hud, const Box& box, Colour colour) {
  const double line = hud.theme().units(1) * hud.room_pixels_a_point();
  draw_outline(hud, grown(box, 2 * line), kInk);
  draw_outline(hud, grown(box, line), colour);
  draw_outline(hud, box, colour);
}

void draw_room_marks(Hud& hud, const Level& level, Vec2 body_size) {
  const Box& bounds = level.room.bounds;
  const auto in_view = [&](Vec2 position) {
    const ImVec2 point = hud.point_of(position);
    return ImVec2{std::clamp(point.x, 0.0F, hud.size().x), std::clamp(point.y, 0.0F, hud.size().y)};
  };
  const ImVec2 from = in_view({bounds.left, bounds.top});
  const ImVec2 to = in_view({bounds.right, bounds.bottom});
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const ImU32 shade = packed(kInk, 0x90);
  list.AddRectFilled({0, 0}, {hud.size().x, from.y}, shade);
  list.AddRectFilled({0, to.y}, hud.size(), shade);
  list.AddRectFilled({0, from.y}, {from.x, to.y}, shade);
  list.AddRectFilled({to.x, from.y}, {hud.size().x, to.y}, shade);
  draw_outline(hud, bounds, kMuted);

  const Body spawn{level.room.spawn, body_size};
  draw_outline(hud, spawn.box(), kAmber);
  const ImVec2 head = hud.point_of({spawn.feet.x, spawn.box().top});
  hud.draw_tag("Spawn", {head.x, head.y - hud.theme().units(20)}, kAmber);
}

std::optional<SketchPlatform> draw_platform_paths(const Hud& hud, const Room& room,
                                                  const Sketch& sketch, ControlIndex& controls) {
  const Theme& theme = hud.theme();
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  std::optional<SketchPlatform> pointed_at;
  for (const Shape& track : room.grid.shapes_in(
           grown(hud.snapshot().view.visible(), room.tile_size), ShapeKind::track)) {
    const Box& start = room.mover(track.id).shape.box;
    const auto platform = platform_at(sketch, sketch.cell_at({start.left + 1, start.top + 1}));
    if (!platform) {
      continue;
    }
    const Box home = sketch.box_of(platform->area);
    const Box far_end = moved(home, platform->motion.travel * room.tile_size);
    const ImVec2 handle = hud.point_of(centre_of(far_end));
    draw_outline(hud, home, kGold);
    draw_outline(hud, far_end, with_alpha(kGold, 0xa0));
    ImGui::GetBackgroundDrawList()->AddLine(hud.point_of(centre_of(home)), handle, packed(kGold),
                                            theme.units(2));
    const bool is_near = std::max(std::abs(mouse.x - handle.x), std::abs(mouse.y - handle.y)) <=
                         theme.units(kHandleReach);
    const float size = theme.units(is_near ? kHandleSize + 4 : kHandleSize);
    hud.draw_block(handle, {size, size}, kCream);
    hud.draw_block(handle, {size - theme.units(6), size - theme.units(6)}, kOrange);
    controls.add({"Platform's end", handle, handle});
    pointed_at = is_near ? platform : pointed_at;
  }
  return pointed_at;
}

void draw_measurement(const Hud& hud, Vec2 from, Vec2 to) {
  const float thick = hud.theme().units(3);
  const auto leg = [&](ImVec2 a, ImVec2 b) {
    hud.draw_block({(a.x + b.x) / 2, (a.y + b.y) / 2},
                   {std::abs(a.x - b.x) + thick, std::abs(a.y - b.y) + thick}, kGold);
  };
  const ImVec2 corner = hud.point_of({to.x, from.y});
  leg(hud.point_of(from), corner);
  leg(corner, hud.point_of(to));
  hud.draw_dot(from, 9, kGold);
  hud.draw_dot(to, 9, kGold);
}

}  // namespace hangtime
