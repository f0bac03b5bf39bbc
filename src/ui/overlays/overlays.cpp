#include "ui/overlays/overlays.hpp"

#include <cmath>
#include <span>
#include <utility>

#include "ui/overlays/arc_drawing.hpp"
#include "ui/overlays/trail.hpp"

namespace hangtime {
namespace {

constexpr double kVelocitySteps = 8;  // the arrow reaches where this many steps would lead

ImDrawList& backdrop_list() {
  return *ImGui::GetBackgroundDrawList();
}

// The what-if path is drawn only from where it leaves the trail, so that it does not hide the
// trail.
void draw_what_if(Hud& hud, const WhatIf& path) {
  draw_track(hud, std::span(path.points).subspan(path.shared - 1), path.end, 4, kBlossom);
  const Box box = path.last.body.box();
  draw_outline(hud, box, kBlossom);
  hud.draw_note(path.end == Track::End::died ? "With these numbers: dies" : "With these numbers",
                {centre_of(box).x, box.top}, kBlossom, -16);
}

// Outlines the body, the triggers and the creatures, whose hitboxes are often smaller than their
// art.
void draw_hitboxes(const Hud& hud, const Play& play) {
  const Box visible = hud.snapshot().view.visible();
  play.level().room.triggers.for_each_near(visible, [&](const Shape& shape) {
    if (shape.kind != ShapeKind::berry ||
        !play.world().berries[static_cast<std::size_t>(shape.id)]) {
      draw_outline(hud, shape.box, shape.kind == ShapeKind::hazard ? kRed : kGold);
    }
  });
  const Room& room = play.level().room;
  for (const Shape& patrol : room.grid.shapes_in(visible, ShapeKind::patrol)) {
    const Mover& creature = room.creatures[static_cast<std::size_t>(patrol.id)];
    draw_outline(hud, patrol.box, kViolet);
    draw_outline(hud, play.box_of(creature, hud.snapshot().blend), kRed);
  }
  draw_outline(hud, hud.snapshot().body.box(), kTeal);
}

void draw_velocity(const Hud& hud, Vec2 velocity) {
  const Vec2 middle = centre_of(hud.snapshot().body.box());
  const ImVec2 from = hud.point_of(middle);
  const ImVec2 to = hud.point_of(middle + velocity * kVelocitySteps);
  const float length = std::hypot(to.x - from.x, to.y - from.y);
  if (length < 1) {
    return;
  }
  const float head = std::min(length, hud.theme().units(10)) / length;
  const ImVec2 back{(from.x - to.x) * head, (from.y - to.y) * head};
  for (const auto& [colour, thickness] : {std::pair{kInk, 4.0F}, std::pair{kTeal, 2.0F}}) {
    for (const ImVec2 end : {from, ImVec2{to.x + back.x - back.y / 2, to.y + back.y + back.x / 2},
                             ImVec2{to.x + back.x + back.y / 2, to.y + back.y - back.x / 2}}) {
      backdrop_list().AddLine(to, end, packed(colour), hud.theme().units(thickness));
    }
  }
}

// Labels the ghost "A" or "B", unless it overlaps the player.
void label_ghost(Hud& hud, const Body& ghost, bool is_a) {
  if (!overlap(ghost.box(), hud.snapshot().body.box())) {
    const ImVec2 head = hud.point_of({ghost.feet.x, ghost.box().top});
    hud.draw_tag(is_a ? "A" : "B", {head.x, head.y - hud.theme().units(24)}, kIce);
  }
}

}  // namespace

void draw_outline(const Hud& hud, const Box& box, Colour colour) {
  const ImVec2 from = hud.point_of({box.left, box.top});
  const ImVec2 to = hud.point_of({box.right, box.bottom});
  const float thick = hud.theme().units(1);
  const ImU32 ink = packed(colour, colour.a);
  backdrop_list().AddRectFilled(from, {to.x, from.y + thick}, ink);
  backdrop_list().AddRectFilled({from.x, to.y - thick}, to, ink);
  backdrop_list().AddRectFilled(from, {from.x + thick, to.y}, ink);
  backdrop_list().AddRectFilled({to.x - thick, from.y}, to, ink);
}

void draw_grid(const Hud& hud, double tile_size) {
  const Box visible = hud.snapshot().view.visible();
  const ImVec2 corner = hud.point_of({visible.right, visible.bottom});
  const ImU32 ink = packed(kCream, 0x38);
  const auto each_line = [&](double from, double to, auto draw) {
    for (auto line = std::lround(std::ceil(from / tile_size));
         static_cast<double>(line) * tile_size < to; ++line) {
      const double at = static_cast<double>(line) * tile_size;
      draw(hud.point_of({at, at}));
    }
  };
  each_line(visible.left, visible.right, [&](ImVec2 at) {
    backdrop_list().AddRectFilled({at.x, 0}, {at.x + 1, corner.y}, ink);
  });
  each_line(visible.top, visible.bottom, [&](ImVec2 at) {
    backdrop_list().AddRectFilled({0, at.y}, {corner.x, at.y + 1}, ink);
  });
}

void draw_previews(Hud& hud, const Session& session, const Previews& previews, const Tuning& tuning,
                   const Units& units, std::string_view other_side) {
  const bool quiet = !session.is_still() || previews.what_if();
  draw_jump_arcs(hud, previews.jumps(), quiet, other_side,
                 {units, session.play().level().room.tile_size, tuning.tile_size});
  if (previews.what_if()) {
    draw_what_if(hud, *previews.what_if());
  }
}

void draw_overlays(Hud& hud, const Session& session, const Previews& previews, const Tuning& shown,
                   bool is_on_b, const Settings& settings) {
  const Play& play = session.play();
  if (settings.show_grid) {
    draw_grid(hud, play.level().room.tile_size);
  }
  if (settings.show_trail || session.is_paused()) {
    draw_trail(hud, play);
  }
  draw_previews(hud, session, previews, shown, settings.units, is_on_b ? "A" : "B");
  if (settings.show_hitbox) {
    draw_hitboxes(hud, play);
  }
  if (settings.show_velocity) {
    draw_velocity(hud, play.world().motor.velocity);
  }
  if (const auto& ghost = hud.snapshot().ghost) {
    label_ghost(hud, ghost->world.body, is_on_b);
  }
  if (settings.show_aids) {
    draw_missed_jump(hud, play);
  }
}

}  // namespace hangtime
