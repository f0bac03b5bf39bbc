// The Hud's dots and tags.
#include <algorithm>
#include <cmath>

#include "ui/overlays/hud.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {

void Hud::draw_block(ImVec2 centre, ImVec2 size, Colour colour) const {
  const ImVec2 from{std::round(centre.x - size.x / 2), std::round(centre.y - size.y / 2)};
  const ImVec2 to{from.x + size.x, from.y + size.y};
  if (to.x < 0 || to.y < 0 || from.x > size_.x || from.y > size_.y) {
    return;
  }
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const float edge = theme_.units(1);
  if (colour.a == SDL_ALPHA_OPAQUE) {
    list.AddRectFilled({from.x - edge, from.y - edge}, {to.x + edge, to.y + edge}, packed(kStone));
  }
  list.AddRectFilled(from, to, packed(colour, colour.a));
}

void Hud::draw_dot(Vec2 position, float size, Colour colour) const {
  draw_block(point_of(position), {theme_.units(size), theme_.units(size)}, colour);
}

Box Hud::tag_box(std::string_view text, ImVec2 centre) const {
  push_font(theme_.small);
  const ImVec2 size = ImGui::CalcTextSize(text.data(), text.data() + text.size());
  ImGui::PopFont();
  const double left = std::round(centre.x - size.x / 2) - theme_.units(6);
  const double top = std::round(centre.y - size.y / 2) - theme_.units(3);
  return {left, top, left + size.x + 2 * theme_.units(6), top + size.y + 2 * theme_.units(3)};
}

bool Hud::is_taken(const Box& box) const {
  return std::ranges::any_of(tags_, [&](const Box& tag) { return overlap(tag, box); });
}

// A tag whose centre is in view is shifted so that none of it is cut off or under the hints.
void Hud::draw_tag(std::string_view text, ImVec2 centre, Colour colour) {
  Box box = tag_box(text, centre);
  if (centre.x >= 0 && centre.x <= size_.x) {
    box = moved(box, {std::max(-box.left, 0.0) + std::min(size_.x - box.right, 0.0), 0});
  }
  if (centre.y >= 0 && box.top < size_.y) {
    box = moved(box,
                {0, std::max(labels_top_ - box.top, 0.0) + std::min(hints_top_ - box.bottom, 0.0)});
  }
  if (is_taken(box)) {
    return;
  }
  tags_.push_back(box);
  const ImVec2 from{static_cast<float>(box.left), static_cast<float>(box.top)};
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.AddRectFilled(from, {static_cast<float>(box.right), static_cast<float>(box.bottom)},
                     packed(kInk, static_cast<Uint8>(colour.a * 7 / 8)));
  push_font(theme_.small);
  list.AddText(ImGui::GetFont(), ImGui::GetFontSize(),
               {from.x + theme_.units(6), from.y + theme_.units(3)}, packed(colour, colour.a),
               text.data(), text.data() + text.size());
  ImGui::PopFont();
}

void Hud::draw_note(std::string_view text, Vec2 near, Colour colour, float units_below) {
  const ImVec2 point = point_of(near);
  const float half = static_cast<float>(tag_box(text, {}).right) + theme_.units(4);
  ImVec2 at{std::max(half, std::min(point.x, size_.x - half)),
            std::max(theme_.units(16),
                     std::min(point.y + theme_.units(units_below), hints_top_ - theme_.units(16)))};
  const bool upward = at.y > size_.y * (units_below < 0 ? 0.25F : 0.75F);
  const float line = theme_.units(upward ? -22 : 22);
  const Box body = snapshot_.body.box();
  const ImVec2 from = point_of({body.left, body.top});
  const ImVec2 to = point_of({body.right, body.bottom});
  while (is_taken(tag_box(text, at)) || overlap(tag_box(text, at), {from.x, from.y, to.x, to.y})) {
    at.y += line;
  }
  draw_tag(text, at, colour);
}

}  // namespace hangtime
