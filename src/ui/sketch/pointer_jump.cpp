#include "ui/sketch/pointer_jump.hpp"

#include <fmt/format.h>

#include <utility>

#include "analysis/standing_place.hpp"
#include "base/text.hpp"
#include "ui/overlays/arc_drawing.hpp"
#include "ui/overlays/overlays.hpp"

namespace hangtime {
namespace {

constexpr float kTurningDistance = 24;  // points that the pointer goes back before the jump turns

// A body can land on a ledge while its middle is still over the tile beside it, which gets no mark.
bool has_floor(const Room& room, const Box& tile, double height) {
  const Box line = grown({tile.left + 2, height, tile.right - 2, height}, 1);
  bool found = false;
  room.grid.for_each_near(line,
                          [&](const Shape& shape) { found = found || touch(shape.box, line); });
  return found;
}

// Returns the label.
std::string label_climb(Hud& hud, const Climb& climb, const ArcUnits& scale) {
  const Arc& arc = climb.arc;
  const double gain = arc.points.front().y - arc.points.back().y;
  const bool gets_up = arc.end == Track::End::landed && gain >= scale.room_tile / 2;
  const std::string jumps = counted(static_cast<std::size_t>(climb.wall_jumps), "wall jump");
  std::string text =
      gets_up ? fmt::format("Lands {} up after {}", scale.length_text(gain), jumps)
              : fmt::format("Tops out at {} after {}", scale.length_text(arc.height()), jumps);
  hud.draw_note(text, arc.points[arc.apex], gets_up ? kLime : kBlossom, -22);
  return text;
}

}  // namespace

std::optional<Vec2> PointerJump::draw(Hud& hud, Vec2 point, int facing) {
  const Play& play = state_.session.play();
  const Room& room = play.level().room;
  const Physics physics = physics_for(state_.shown.values, room.tile_size);
  // A game that goes on would make the flights stale on every frame, so they start at clock 0.
  const Surfaces surfaces(room, state_.sketch_pad.is_on ? play.world().clock : 0);
  std::optional<World> footing = standing_under(point, surfaces, physics);
  if (!footing) {
    return std::nullopt;
  }
  footing->motor.facing = facing;
  draw_outline(hud, footing->body.box(), kCream);
  const Settings& settings = state_.settings;
  if (!settings.show_arcs) {
    return footing->body.feet;
  }
  const Tuning* other = state_.shown.other_values();
  const Question question{play.shared_level(),
                          physics,
                          other == nullptr ? std::nullopt : std::optional<Movement>(*other),
                          *footing,
                          settings.show_standing_arcs,
                          settings.show_move_arcs};
  if (std::exchange(question_, question) != question) {
    fly(physics);
  }
  const ArcUnits scale{settings.units, room.tile_size, state_.shown.values.tile_size};
  draw_reach(hud);
  if (climb_) {
    draw_track(hud, climb_->arc.points, climb_->arc.end, 4, kBlossom);
    controls_.add({label_climb(hud, *climb_, scale), {}, {}});
  }
  draw_jump_arcs(hud, arcs_, false, state_.document.is_on_b() ? "A" : "B", scale);
  const ImVec2 feet = hud.point_of(footing->body.feet);
  controls_.add({"Take-off", feet, feet});
  return footing->body.feet;
}

void PointerJump::fly(const Physics& physics) {
  const Room& room = question_.level->room;
  const World& footing = question_.footing;
  arcs_ = jump_arcs(footing, room, physics, state_.shown.other_values(), state_.settings);
  reach_ = jump_reach(footing, room, physics);
  climb_ = question_.move_arcs ? climb_from(footing, room, physics) : std::nullopt;
  // The climb begins with that same wall jump.
  std::erase_if(arcs_.moves, [](const MoveArc& arc) { return arc.move == AirMove::wall_jump; });
}

// Tints the tiles, with a line round them, and marks each floor that was landed on.
void PointerJump::draw_reach(const Hud& hud) const {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const double size = question_.level->room.tile_size;
  const Box visible = hud.snapshot().view.visible();
  const float line = hud.theme().units(1);
  for (const auto& [tile, reach] : reach_) {
    const Box box = box_at(Vec2{1.0 * tile.column, 1.0 * tile.row} * size, {size, size});
    if (!touch(box, visible)) {
      continue;
    }
    const ImVec2 from = hud.point_of({box.left, box.top});
    const ImVec2 to = hud.point_of({box.right, box.bottom});
    const Colour colour = reach.needs_moves ? kBlossom : kTeal;
    list.AddRectFilled(from, to, packed(colour, 0x30));
    const auto edge = [&, at = tile](int rows, int columns, ImVec2 start, ImVec2 end) {
      if (!reach_.contains({at.row + rows, at.column + columns})) {
        list.AddRectFilled(start, end, packed(colour, 0xb0));
      }
    };
    edge(-1, 0, from, {to.x, from.y + line});
    edge(0, -1, from, {from.x + line, to.y});
    edge(0, 1, {to.x - line, from.y}, to);
    if (reach.floor && has_floor(question_.level->room, box, *reach.floor)) {
      const float floor = hud.point_of({0, *reach.floor}).y;
      hud.draw_block({(from.x + to.x) / 2, floor - line}, {(to.x - from.x) / 2, 3 * line}, kTeal);
    }
  }
}

void PointerFacing::follow(float pointer_x) {
  const float ahead = (pointer_x - furthest_.value_or(pointer_x)) * static_cast<float>(facing_);
  if (ahead < -kTurningDistance) {
    facing_ = -facing_;
  }
  if (ahead >= 0 || ahead < -kTurningDistance) {
    furthest_ = pointer_x;
  }
}

}  // namespace hangtime
