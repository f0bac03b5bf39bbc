#include "ui/overlays/route_overlay.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <vector>

#include "formats/analysis_text.hpp"
#include "ui/overlays/shortfall_overlay.hpp"

namespace hangtime {
namespace {

constexpr Uint8 kStaleAlpha = 0x70;  // for results that belong to the previous tuning

// Horizontal lines are drawn as rectangles, which stay sharp and are cheap in software.
void draw_bar(ImVec2 from, ImVec2 to, float half, ImU32 ink) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  if (from.y == to.y) {
    list.AddRectFilled({std::min(from.x, to.x), from.y - half},
                       {std::max(from.x, to.x), to.y + half}, ink);
  } else {
    list.AddLine(from, to, ink, 2 * half);
  }
}

bool is_reached(Tint tint) {
  return tint == Tint::reached || tint == Tint::gained;
}

// Unreached surfaces are dashed, and gained or lost surfaces are thick, so that neither depends on
// colour alone.
void draw_top(const Hud& hud, const Shape& top, Tint tint, Uint8 alpha, double tile_size) {
  const Vec2 left = routing::left_end_of(top);
  const Vec2 right = routing::right_end_of(top);
  const float half = hud.theme().units(tint >= Tint::gained ? 4 : 2);
  draw_bar(hud.point_of(left), hud.point_of(right), half + hud.theme().units(2),
           packed(kInk, alpha));
  const int dashes =
      is_reached(tint) ? 1 : static_cast<int>(std::ceil(3 * (right.x - left.x) / tile_size));
  const double gap = is_reached(tint) ? 0 : 0.2;
  for (int dash = 0; dash < dashes; ++dash) {
    draw_bar(hud.point_of(blended(left, right, (dash + gap) / dashes)),
             hud.point_of(blended(left, right, (dash + 1 - gap) / dashes)), half,
             packed(colour_of(tint), alpha));
  }
}

void draw_ring(const Hud& hud, const Box& box, Colour colour, Uint8 alpha, bool crossed) {
  const ImVec2 centre = hud.point_of(centre_of(box));
  const float radius = hud.point_of({box.right, 0}).x - centre.x + hud.theme().units(5);
  const float slant = radius * 0.7F;
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  for (const auto& [ink, thickness] : {std::pair{kInk, 6.0F}, std::pair{colour, 3.0F}}) {
    list.AddCircle(centre, radius, packed(ink, alpha), 24, hud.theme().units(thickness));
    if (crossed) {
      list.AddLine({centre.x - slant, centre.y + slant}, {centre.x + slant, centre.y - slant},
                   packed(ink, alpha), hud.theme().units(thickness));
    }
  }
}

void draw_tints(const Hud& hud, const ReachPair& reach, const Play& play, Uint8 alpha) {
  const Room& room = play.level().room;
  const Box view = grown(hud.snapshot().view.visible(), room.tile_size);
  for (const Shape& patch : reach.live->floors->grid().shapes_in(view, ShapeKind::one_way)) {
    draw_top(hud, patch, reach.tint_of(patch), alpha, room.tile_size);
  }
  for (const Shape& track : room.grid.shapes_in(view, ShapeKind::track)) {
    const Mover& mover = room.mover(track.id);
    Shape top = mover.shape;
    top.box = moved(top.box, blended(mover.offset_at(play.previous_world().clock),
                                     mover.offset_at(play.world().clock), hud.snapshot().blend));
    draw_top(hud, top, reach.tint_of(track), alpha, room.tile_size);
  }
  for (const Shape& berry : room.triggers.shapes_in(view, ShapeKind::berry)) {
    const Tint tint = reach.tint_of(berry);
    draw_ring(hud, berry.box, colour_of(tint), alpha, !is_reached(tint));
  }
}

// The line follows the body's centre, which keeps it off the tinted surfaces. It is not drawn over
// the player.
void draw_route_line(const Hud& hud, const routing::Route& route, Uint8 alpha, double tile_size) {
  const Box view = grown(hud.snapshot().view.visible(), tile_size);
  const Box fox = hud.snapshot().body.box();
  std::vector<std::pair<ImVec2, ImVec2>> legs;
  for (std::size_t step = 1; step < route.worlds.size(); ++step) {
    const Vec2 from = centre_of(route.worlds[step - 1].body.box());
    const Vec2 to = centre_of(route.worlds[step].body.box());
    const Box leg = hull(box_at(from, {}), box_at(to, {}));
    if (from != to && touch(view, leg) && !touch(fox, leg)) {
      legs.emplace_back(hud.point_of(from), hud.point_of(to));
    }
  }
  for (const auto& [ink, thickness] : {std::pair{kInk, 5.0F}, std::pair{kGold, 3.0F}}) {
    for (const auto& [from, to] : legs) {
      ImGui::GetBackgroundDrawList()->AddLine(from, to, packed(ink, alpha),
                                              hud.theme().units(thickness));
    }
  }
}

void draw_window(Hud& hud, const routing::Route& route, const routing::PressWindow& window) {
  const auto point_at = [&](std::ptrdiff_t step) {
    const auto last = static_cast<std::ptrdiff_t>(route.worlds.size()) - 1;
    return hud.point_of(
        centre_of(route.worlds[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(step, 0, last))]
                      .body.box()));
  };
  const bool tightest = &window == route.tightest();
  const ImVec2 at = point_at(static_cast<std::ptrdiff_t>(window.frame) - 1);
  const float size = hud.theme().units(tightest ? 13 : 9);
  hud.draw_block(at, {size, size}, tightest ? kOrange : kGold);
  hud.draw_tag(fmt::format("{}{}", tightest ? "Tightest: " : "", window_in_words(window)),
               {at.x, at.y + hud.theme().units(window.move == routing::Manoeuvre::dash ? -22 : 42)},
               tightest ? kOrange : kGold);
}

void draw_windows(Hud& hud, const routing::Route& route) {
  const Box view = hud.snapshot().view.visible();
  for (const bool tightest : {true, false}) {
    for (const routing::PressWindow& window : route.windows) {
      if ((&window == route.tightest()) == tightest && touch(view, box_at(window.feet, {}))) {
        draw_window(hud, route, window);
      }
    }
  }
}

void draw_place(Hud& hud, const Box& box, const char* name, Colour colour) {
  if (overlap(box, hud.snapshot().view.visible())) {
    draw_ring(hud, box, colour, 0xff, false);
    const ImVec2 top = hud.point_of({centre_of(box).x, box.top});
    hud.draw_tag(name, {top.x, top.y - hud.theme().units(20)}, colour);
  }
}

// The ghost has its own clock, so the moving platform that it rides and the creatures that it meets
// are elsewhere in the player's world. This draws a bar for the top of each.
void draw_ghost_movers(const Hud& hud, const Play& ghost) {
  const Room& room = ghost.level().room;
  const auto draw = [&](const Mover& mover) {
    const Box box = mover.at(ghost.world().clock).box;
    draw_bar(hud.point_of({box.left, box.top}), hud.point_of({box.right, box.top}),
             hud.theme().units(3), packed(kGold, 0xb0));
  };
  if (const int mover = ghost.world().contacts.mover; mover != kNoId) {
    draw(room.mover(mover));
  }
  const Box around = grown(ghost.world().body.box(), 2 * room.tile_size);
  for (const Shape& patrol : room.grid.shapes_in(around, ShapeKind::patrol)) {
    draw(room.creatures[static_cast<std::size_t>(patrol.id)]);
  }
}

}  // namespace

void draw_route_overlay(Hud& hud, const RouteCheck& check, const std::optional<RouteGhost>& ghost,
                        const Play& play, const routing::Route* preview, const Unit& length) {
  const RouteStatus& status = check.live();
  if (const auto& picture = check.picture()) {
    draw_tints(hud, picture->reach, play, status.reach_is_fresh ? 0xff : kStaleAlpha);
  }
  const routing::Route* found = status.answer ? status.answer->route.get() : nullptr;
  if (preview != nullptr && !ghost) {
    draw_route_line(hud, *preview, 0xff, play.level().room.tile_size);
  } else if (const routing::Route* route = ghost ? &ghost->route() : found) {
    const bool fresh = status.answer_is_fresh;
    draw_route_line(hud, *route, fresh ? 0xff : kStaleAlpha, play.level().room.tile_size);
    if (fresh) {
      draw_windows(hud, *route);
    }
  } else if (const routing::Shortfall* shortfall = status.shortfall()) {
    draw_shortfall(hud, *shortfall, length);
  } else if (status.answer_is_fresh && status.answer->verdict != routing::Verdict::no_goal) {
    draw_place(hud, Body{status.answer->nearest.feet, play.world().body.size}.box(),
               "Nearest point", kOrange);
    if (const auto& proof = status.answer->proof) {
      constexpr std::array kNames{"Walled in", "Too high", "Too far"};
      draw_place(hud, Body{proof->place, play.world().body.size}.box(),
                 kNames.at(static_cast<std::size_t>(proof->reason)), kRed);
    }
  }
  if (check.target()) {
    draw_place(hud, *check.target(), "Target", kGold);
  }
  if (ghost && !ghost->is_followed()) {
    draw_ghost_movers(hud, ghost->play());
  }
}

}  // namespace hangtime
