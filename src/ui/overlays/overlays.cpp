#include "ui/overlays/overlays.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "ui/overlays/trail.hpp"

namespace hangtime {
namespace {

constexpr double kVelocitySteps = 8;  // the arrow reaches where this many steps would lead

ImDrawList& backdrop_list() {
  return *ImGui::GetBackgroundDrawList();
}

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

// Draws a path as dots. It ends in a bar if the body lands, or a cross if the body dies.
void draw_track(const Hud& hud, std::span<const Vec2> points, Track::End ending, float dot_size,
                Colour colour) {
  for (const Vec2 point : points) {
    hud.draw_dot(point, dot_size, colour);
  }
  const ImVec2 end = hud.point_of(points.back());
  const float reach = hud.theme().units(7);
  if (ending == Track::End::died) {
    for (const auto& [ink, thickness] : {std::pair{kInk, 5.0F}, std::pair{kRed, 3.0F}}) {
      for (const float way : {-reach, reach}) {
        backdrop_list().AddLine({end.x - reach, end.y - way}, {end.x + reach, end.y + way},
                                packed(ink), hud.theme().units(thickness));
      }
    }
  } else if (ending != Track::End::open) {
    hud.draw_block(end, {2 * reach + 4, hud.theme().units(4)}, colour);
  }
}

// How the arcs' labels give lengths: in tiles, which mean the same in any level, unless metres or
// Unity's units were chosen.
struct ArcUnits {
  Units units;
  double room_tile = 0;    // px
  double tuning_tile = 0;  // px

  [[nodiscard]] std::string length_text(double room_pixels) const {
    const Unit unit = unit_in_room(
        Dimension::length,
        is_native_to(units.system, Engine::unity) ? units : Units{UnitSystem::tiles_second},
        tuning_tile, room_tile);
    return fmt::format("{:.2f} {}", unit.shown(room_pixels), unit.name);
  }
};

// A standing jump's apex lies close to the running one's, so its tag goes below the arc.
void label_arc(Hud& hud, const ShownArc& shown, Colour colour, int facing, const ArcUnits& scale) {
  const auto& [kind, arc] = shown;
  const auto tag = [&](const std::string& text, Vec2 at, float ahead, float below) {
    const ImVec2 point = hud.point_of(at);
    hud.draw_tag(text,
                 {point.x + hud.theme().units(ahead * static_cast<float>(facing)),
                  point.y + hud.theme().units(below)},
                 colour);
  };
  const bool tops_out = arc.apex + 1 < arc.points.size() || arc.end != Track::End::open;
  if (arc.apex > 0 && tops_out) {
    const std::string height = scale.length_text(arc.height());
    const float above = kind.held ? -24 : -18;
    tag(kind.held ? fmt::format("{} in {}", height, counted(arc.apex, "frame")) : "tap: " + height,
        arc.points[arc.apex], kind.held ? 0 : 34, kind.running ? above : 24);
  }
  if (arc.end == Track::End::landed && kind.held) {
    const double across = std::abs(arc.points.back().x - arc.points.front().x);
    tag(scale.length_text(across) + " across", arc.points.back(), 0, kind.running ? 20 : 42);
  }
}

// In the order of AirMove.
constexpr auto kMoveArcLooks =
    std::to_array<std::pair<std::string_view, Colour>>({{"air jump", kLime},
                                                        {"dash", kOrange},
                                                        {"wall jump", kViolet},
                                                        {"glide", kTeal},
                                                        {"sprint", kGold}});

// The label goes a third of the way from the arc's top to its end, clear of the other arcs' labels.
void label_branch(Hud& hud, const Arc& arc, std::string_view name, Colour colour, Vec2 take_off,
                  const ArcUnits& scale) {
  const ImVec2 at = hud.point_of(arc.points[arc.apex + (arc.points.size() - arc.apex) / 3]);
  const std::string across = scale.length_text(std::abs(arc.points.back().x - take_off.x));
  hud.draw_tag(arc.end == Track::End::landed ? fmt::format("{}: {} across", name, across)
                                             : std::string(name),
               {at.x + hud.theme().units(arc.points.back().x > take_off.x ? 50 : -50),
                at.y - hud.theme().units(18)},
               colour);
}

Colour arc_colour(ArcKind kind) {
  return kind.running ? kCream : kIce;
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

void draw_grid(const Hud& hud, const Box& visible, double tile_size) {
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

void draw_previews(Hud& hud, const Session& session, const Previews& previews, const Tuning& tuning,
                   const Units& units, std::string_view other_side) {
  const bool quiet = !session.is_still() || previews.what_if();
  const auto faded = [&](Colour colour) { return with_alpha(colour, quiet ? 120 : 255); };
  std::vector<std::tuple<const Arc&, std::string_view, Colour>> branches;
  if (const auto& arc = previews.other_arc()) {
    branches.emplace_back(*arc, other_side, kIce);
  }
  for (const auto& [move, arc] : previews.move_arcs()) {
    const auto& [name, colour] = kMoveArcLooks.at(static_cast<std::size_t>(move));
    branches.emplace_back(arc, name, colour);
  }
  for (const auto& [arc, name, colour] : branches) {
    draw_track(hud, arc.points, arc.end, 3, faded(colour));
  }
  for (const auto& [kind, arc] : previews.arcs()) {
    draw_track(hud, arc.points, arc.end, kind.held ? 4 : 3, faded(arc_colour(kind)));
    hud.draw_dot(arc.points[arc.apex], 6, faded(arc_colour(kind)));
  }
  if (previews.what_if()) {
    draw_what_if(hud, *previews.what_if());
  }
  if (quiet) {
    return;
  }
  const ArcUnits scale{units, session.play().level().room.tile_size, tuning.tile_size};
  for (const ShownArc& shown : previews.arcs()) {
    label_arc(hud, shown, arc_colour(shown.kind), previews.facing(), scale);
  }
  for (const auto& [arc, name, colour] : branches) {
    label_branch(hud, arc, name, colour, previews.arcs().front().arc.points.front(), scale);
  }
}

void draw_overlays(Hud& hud, const Session& session, const Previews& previews, const Tuning& shown,
                   bool is_on_b, const Settings& settings) {
  const Play& play = session.play();
  if (settings.show_grid) {
    draw_grid(hud, hud.snapshot().view.visible(), play.level().room.tile_size);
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
