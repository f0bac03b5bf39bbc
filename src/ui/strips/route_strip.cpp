#include "ui/strips/route_strip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/imgui_versions.hpp"
#include "ui/strips/route_words.hpp"

namespace hangtime {
namespace {

// Units of layout.
constexpr float kRouteRowsHeight = 78;
constexpr float kMapHeight = 112;
constexpr float kButtonsWidth = 306;

constexpr std::size_t kMostLegsOnMap = 500;

// On the line that is open, cut off at `right`.
void write_on(const Saying& saying, float right) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::PushClipRect(at, {right, at.y + ImGui::GetFrameHeight()}, true);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(saying.colour));
  ImGui::TextUnformatted(saying.text.c_str());
  ImGui::PopStyleColor();
  ImGui::PopClipRect();
}

}  // namespace

float RouteStrip::height(float below) const {
  const Theme& theme = widgets_.theme;
  return workspace_.settings.show_route
             ? theme.units(kRouteRowsHeight) + std::max(theme.units(kMapHeight) - below, 0.0F)
             : 0;
}

void RouteStrip::draw(float width, float below, float pixels_per_point) {
  const Theme& theme = widgets_.theme;
  const float top = ImGui::GetIO().DisplaySize.y - below - height(below);
  const float margin = theme.units(10);
  workspace_.routes.fit_picture_in(
      {static_cast<int>(std::max(width - 2 * margin, 1.0F) * pixels_per_point),
       static_cast<int>(theme.units(kMapHeight - 6) * pixels_per_point)});
  ImGui::SetNextWindowPos({0, top});
  ImGui::SetNextWindowSize({width, height(below)});
  ImGui::Begin("Route check", nullptr, kDocked);
  const float words_end = width - theme.units(kButtonsWidth + 16);
  ImGui::SetCursorPos({margin, theme.units(10)});
  write_on(route_verdict(workspace_), words_end);
  ImGui::SameLine();
  const Saying detail = route_detail(workspace_);
  const bool fits =
      ImGui::GetCursorPosX() + ImGui::CalcTextSize(detail.text.c_str()).x <= words_end;
  if (fits) {
    write_on(detail, words_end);
  }
  push_font(theme.small);
  draw_buttons(width);
  ImGui::SetCursorPos({margin, theme.units(37)});
  write_on(reach_summary(workspace_), width);
  ImGui::SameLine(0, theme.units(18));
  write_on(change_against_pinned(workspace_), width);
  ImGui::SetCursorPos({margin, theme.units(57)});
  write_on(
      fits || workspace_.routes.slider().parameter != nullptr ? slider_summary(workspace_) : detail,
      width);
  draw_legend(width);
  ImGui::PopFont();
  if (below == 0 && workspace_.routes.picture()) {
    draw_map(pixels_per_point);
  }
  ImGui::End();
}

void RouteStrip::draw_buttons(float width) {
  const Theme& theme = widgets_.theme;
  RouteCheck& check = workspace_.routes;
  const RouteNews& news = check.live();
  const auto button = [&](const std::string& label, float units, bool usable) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(usable ? kCream : kStoneLit));
    ImGui::PushStyleColor(ImGuiCol_Button, packed(usable ? kStone : kStoneDark));
    const bool pressed = widgets_.button(label.c_str(), theme.units(units));
    ImGui::PopStyleColor(2);
    ImGui::SameLine();
    return pressed && usable;
  };
  ImGui::SetCursorPos({width - theme.units(kButtonsWidth + 10), theme.units(8)});
  if (button(workspace_.route_ghost ? "Stop ghost###ghost" : "Play ghost###ghost", 82,
             workspace_.route_ghost || (news.answer_is_fresh && news.answer->route))) {
    workspace_.toggle_route_ghost();
  }
  const Parameter* next = &check.last_changed();
  next = next == check.slider().parameter ? nullptr : next;
  if (button(next != nullptr ? fmt::format("Mark {} slider###mark", next->label)
                             : "Clear the marks###mark",
             160, !check.takes_target() || check.target())) {
    check.mark_slider(next);
  }
  if (button("Close", 52, true)) {
    workspace_.settings.show_route = false;
  }
  ImGui::NewLine();
}

// At the right of the line that is open, if that leaves room.
void RouteStrip::draw_legend(float width) const {
  constexpr std::array kNames{"reached", "not reached", "gained", "lost"};
  const Theme& theme = widgets_.theme;
  const std::size_t count = workspace_.document.is_pinned() ? kNames.size() : 2;
  ImVec2 pen{width - theme.units(count == 2 ? 176 : 292), ImGui::GetItemRectMin().y};
  if (pen.x < ImGui::GetItemRectMax().x + theme.units(10)) {
    return;
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (std::size_t tint = 0; tint < count; ++tint) {
    list.AddRectFilled({pen.x, pen.y + theme.units(6)},
                       {pen.x + theme.units(10), pen.y + theme.units(10)},
                       packed(colour_of(static_cast<Tint>(tint))));
    list.AddText({pen.x + theme.units(14), pen.y}, packed(kMuted), kNames.at(tint));
    pen.x += ImGui::CalcTextSize(kNames.at(tint)).x + theme.units(26);
  }
}

void RouteStrip::upload(const std::shared_ptr<const ReachPicture>& picture) {
  if (std::exchange(shown_, picture) != picture) {
    texture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                     picture->size.x, picture->size.y));
    SDL_UpdateTexture(texture_.get(), nullptr, picture->pixels.data(),
                      picture->size.x * static_cast<int>(sizeof(SDL_Color)));
  }
}

void RouteStrip::draw_map(float pixels_per_point) {
  upload(workspace_.routes.picture());
  const Theme& theme = widgets_.theme;
  const ImVec2 size{static_cast<float>(shown_->size.x) / pixels_per_point,
                    static_cast<float>(shown_->size.y) / pixels_per_point};
  ImGui::SetCursorPos(
      {std::round((ImGui::GetWindowWidth() - size.x) / 2),
       std::round(theme.units(kRouteRowsHeight) + (theme.units(kMapHeight - 6) - size.y) / 2)});
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool clicked = ImGui::InvisibleButton("##map", size);
  const double points_a_pixel = shown_->zoom / pixels_per_point;
  if (ImGui::IsItemHovered()) {
    const ImVec2 mouse = ImGui::GetIO().MousePos;
    pointed_at_ =
        shown_->origin + Vec2{mouse.x - corner.x, mouse.y - corner.y} * (1 / points_a_pixel);
    if (clicked && workspace_.routes.takes_target()) {
      workspace_.routes.set_target(*pointed_at_);
    }
  }
  const ImVec2 far{corner.x + size.x, corner.y + size.y};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddImage(id_of(texture_.get()), corner, far);
  list.PushClipRect(corner, far, true);
  draw_on_map(corner, points_a_pixel);
  list.PopClipRect();
}

void RouteStrip::draw_on_map(ImVec2 corner, double points_a_pixel) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto point_of = [&](Vec2 place) {
    const Vec2 offset = (place - shown_->origin) * points_a_pixel;
    return ImVec2{corner.x + static_cast<float>(offset.x), corner.y + static_cast<float>(offset.y)};
  };
  const auto ring = [&](Vec2 place, SDL_Color colour) {
    list.AddCircle(point_of(place), widgets_.theme.units(6), packed(colour), 16,
                   widgets_.theme.units(2));
  };
  list.AddRect(point_of({in_view_.left, in_view_.top}), point_of({in_view_.right, in_view_.bottom}),
               packed(kViolet));
  const RouteNews& news = workspace_.routes.live();
  if (news.answer && news.answer->route) {
    const routing::Route& route = *news.answer->route;
    const std::size_t stride = 3 + route.worlds.size() / kMostLegsOnMap;
    for (std::size_t step = 0; step < route.worlds.size(); step += stride) {
      const World& next = route.worlds[std::min(step + stride, route.worlds.size() - 1)];
      list.AddLine(point_of(centre_of(route.worlds[step].body.box())),
                   point_of(centre_of(next.body.box())),
                   packed(kGold, news.answer_is_fresh ? 0xff : 0x60));
    }
    if (const routing::PressWindow* tightest = route.tightest()) {
      ring(tightest->feet, kOrange);
    }
  } else if (news.answer_is_fresh && news.answer->verdict != routing::Verdict::no_goal) {
    ring(news.answer->nearest.feet, kOrange);
  }
  if (const auto& target = workspace_.routes.target()) {
    ring(centre_of(*target), kGold);
  }
  list.AddCircleFilled(point_of(centre_of(workspace_.play().world().body.box())),
                       widgets_.theme.units(3), packed(kCream));
}

View RouteStrip::view_for(const View& usual) {
  View view = usual;
  if (const auto place = std::exchange(pointed_at_, std::nullopt)) {
    const Box& bounds = workspace_.play().level().room.bounds;
    const Vec2 size = size_of(usual.visible());
    const Vec2 corner = *place - size * 0.5;
    view = usual.shifted(Vec2{std::max(std::min(corner.x, bounds.right - size.x), bounds.left),
                              std::min(corner.y, bounds.bottom - size.y)} -
                         usual.origin);
  }
  in_view_ = view.visible();
  return view;
}

void RouteStrip::take_click(const Hud& hud) const {
  const ImGuiIO& io = ImGui::GetIO();
  if (workspace_.routes.takes_target() && !io.WantCaptureMouse &&
      ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    workspace_.routes.set_target(hud.shot().view.origin +
                                 Vec2{io.MousePos.x, io.MousePos.y} * hud.room_pixels_a_point());
  }
}

}  // namespace hangtime
