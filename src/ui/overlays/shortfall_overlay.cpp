#include "ui/overlays/shortfall_overlay.hpp"

#include <span>
#include <utility>
#include <vector>

#include "formats/remedy_text.hpp"

namespace hangtime {
namespace {

void draw_outlined_path(const Hud& hud, std::span<const ImVec2> points, Colour colour) {
  for (const auto& [ink, thickness] : {std::pair{kInk, 5.0F}, std::pair{colour, 3.0F}}) {
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
      ImGui::GetBackgroundDrawList()->AddLine(points[leg - 1], points[leg], packed(ink),
                                              hud.theme().units(thickness));
    }
  }
}

}  // namespace

void draw_shortfall(Hud& hud, const routing::Shortfall& shortfall, const Unit& unit) {
  std::vector<ImVec2> flight;
  flight.reserve(shortfall.flight.size());
  for (const Body& body : shortfall.flight) {
    flight.push_back(hud.point_of(centre_of(body.box())));
  }
  draw_outlined_path(hud, flight, kOrange);

  const Box body = shortfall.nearest.box();
  const ImVec2 top_left = hud.point_of({body.left, body.top});
  const ImVec2 bottom_right = hud.point_of({body.right, body.bottom});
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.AddRectFilled(top_left, bottom_right, packed(kOrange, 0x60));
  list.AddRect(top_left, bottom_right, packed(kOrange), 0, 0, hud.theme().units(2));

  // The measure goes up first, and then across.
  const Vec2 corner{shortfall.from.x, shortfall.to.y};
  const std::vector measure{hud.point_of(shortfall.from), hud.point_of(corner),
                            hud.point_of(shortfall.to)};
  draw_outlined_path(hud, measure, kCream);
  hud.draw_dot(shortfall.from, 7, kOrange);
  hud.draw_dot(shortfall.to, 7, kCream);

  if (const Box missing = hull(body, box_at(shortfall.to, {}));
      touch(missing, hud.snapshot().view.visible())) {
    hud.draw_note(shortfall_text(shortfall, unit), {centre_of(missing).x, missing.top}, kOrange,
                  -22);
  }
}

}  // namespace hangtime
