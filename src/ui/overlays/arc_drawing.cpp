#include "ui/overlays/arc_drawing.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace hangtime {
namespace {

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

}  // namespace

std::string ArcUnits::length_text(double room_pixels) const {
  const Unit unit = unit_in_room(
      Dimension::length,
      is_native_to(units.system, Engine::unity) ? units : Units{UnitSystem::tiles_second},
      tuning_tile, room_tile);
  return fmt::format("{:.2f} {}", unit.shown(room_pixels), unit.name);
}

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
        ImGui::GetBackgroundDrawList()->AddLine({end.x - reach, end.y - way},
                                                {end.x + reach, end.y + way}, packed(ink),
                                                hud.theme().units(thickness));
      }
    }
  } else if (ending != Track::End::open) {
    hud.draw_block(end, {2 * reach + 4, hud.theme().units(4)}, colour);
  }
}

void draw_jump_arcs(Hud& hud, const JumpArcs& jumps, bool quiet, std::string_view other_side,
                    const ArcUnits& scale) {
  const auto faded = [&](Colour colour) { return with_alpha(colour, quiet ? 120 : 255); };
  std::vector<std::tuple<const Arc&, std::string_view, Colour>> branches;
  if (const auto& arc = jumps.other) {
    branches.emplace_back(*arc, other_side, kIce);
  }
  for (const auto& [move, arc] : jumps.moves) {
    const auto& [name, colour] = kMoveArcLooks.at(static_cast<std::size_t>(move));
    branches.emplace_back(arc, name, colour);
  }
  for (const auto& [arc, name, colour] : branches) {
    draw_track(hud, arc.points, arc.end, 3, faded(colour));
  }
  for (const auto& [kind, arc] : jumps.plain) {
    draw_track(hud, arc.points, arc.end, kind.held ? 4 : 3, faded(arc_colour(kind)));
    hud.draw_dot(arc.points[arc.apex], 6, faded(arc_colour(kind)));
  }
  if (quiet) {
    return;
  }
  for (const ShownArc& shown : jumps.plain) {
    label_arc(hud, shown, arc_colour(shown.kind), jumps.facing, scale);
  }
  for (const auto& [arc, name, colour] : branches) {
    label_branch(hud, arc, name, colour, jumps.plain.front().arc.points.front(), scale);
  }
}

}  // namespace hangtime
