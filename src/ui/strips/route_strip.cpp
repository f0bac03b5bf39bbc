#include "ui/strips/route_strip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/strips/remedy_card.hpp"
#include "ui/strips/route_words.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kRouteRowsHeight = 78;
constexpr float kLeastMapHeight = 112;
constexpr float kReadableTile = 4;
constexpr float kMapMargin = 3;
constexpr float kButtonsWidth = 336;
constexpr float kButtonsRow = 30;
constexpr float kHintsHeight = 38;
constexpr float kNarrowStrip = 470;  // below this width the buttons need a row of their own

constexpr std::size_t kMostLegsOnMap = 500;

// Writes text on the current line, clipped at `right`.
void write_on(const ColouredText& line, float right) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::PushClipRect(at, {right, at.y + ImGui::GetFrameHeight()}, true);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(line.colour));
  ImGui::TextUnformatted(line.text.c_str());
  ImGui::PopStyleColor();
  ImGui::PopClipRect();
}

}  // namespace

float RouteStrip::extra_row(float width) const {
  return width < widgets_.theme.units(kNarrowStrip) ? widgets_.theme.units(kButtonsRow) : 0;
}

float RouteStrip::words_height(float width) const {
  return settings_.show_route ? widgets_.theme.units(kRouteRowsHeight) + extra_row(width) : 0;
}

// The map grows until its tiles can be read, so long as the room keeps half of the window.
float RouteStrip::map_height(float width) const {
  const Theme& theme = widgets_.theme;
  const Room& room = session_.play().level().room;
  const Vec2 level = size_of(room.bounds);
  const double zoom = std::min(width / level.x, theme.units(kReadableTile) / room.tile_size);
  const float most =
      ImGui::GetIO().DisplaySize.y / 2 - words_height(width) - theme.units(kButtonsRow);
  return std::max(std::min(std::round(static_cast<float>(zoom * level.y)), most),
                  theme.units(kLeastMapHeight));
}

float RouteStrip::height(float width, float below) const {
  const bool has_map = settings_.show_route && column_width(width) == 0;
  return words_height(width) + (has_map ? std::max(map_height(width) - below, 0.0F) : 0);
}

float RouteStrip::column_width(float width) const {
  const Theme& theme = widgets_.theme;
  const Room& room = session_.play().level().room;
  const Vec2 level = size_of(room.bounds);
  const double most_height = ImGui::GetIO().DisplaySize.y - words_height(width);
  const double zoom = std::min({0.25 * width / level.x, most_height / level.y,
                                theme.units(1.5F * kReadableTile) / room.tile_size});
  const double zoom_in_strip = std::min(width / level.x, map_height(width) / level.y);
  const bool is_readable = zoom_in_strip * room.tile_size > 0.9 * theme.units(kReadableTile);
  return settings_.show_route && !is_readable && zoom > 1.25 * zoom_in_strip
             ? std::round(static_cast<float>(zoom * level.x)) + theme.units(2 * kMapMargin)
             : 0;
}

void RouteStrip::draw(float width, float below, float pixels_per_point, bool has_ghost) {
  const Theme& theme = widgets_.theme;
  const float top = ImGui::GetIO().DisplaySize.y - below - height(width, below);
  const float column = column_width(width);
  const float map_top = top + words_height(width);
  const Box space = grown(column > 0 ? Box{width - column, 0, width, top}
                                     : Box{0, map_top, width, map_top + map_height(width)},
                          -theme.units(kMapMargin));
  if (const Vec2i pixels{static_cast<int>(std::max(size_of(space).x * pixels_per_point, 1.0)),
                         static_cast<int>(std::max(size_of(space).y * pixels_per_point, 1.0))};
      pixels != routes_.picture_size()) {
    commands_.issue(command::FitReachPicture{pixels});
  }
  ImGui::SetNextWindowPos({0, top});
  ImGui::SetNextWindowSize({width, words_height(width)});
  ImGui::Begin("Route check", nullptr, kDocked);
  push_font(theme.small);
  draw_buttons(width, has_ghost);
  ImGui::PopFont();
  draw_words(width);
  ImGui::End();
  draw_remedies({width - column, top}, has_ghost);
  if ((below == 0 || column > 0) && routes_.picture()) {
    draw_map(space, pixels_per_point);
  }
}

// The card stands over the room, clear of its line of hints.
void RouteStrip::draw_remedies(ImVec2 strip_corner, bool has_ghost) {
  const Theme& theme = widgets_.theme;
  const ImVec2 corner{strip_corner.x - theme.units(10), strip_corner.y - theme.units(kHintsHeight)};
  if (const auto& remedies = routes_.remedies()) {
    draw_remedy_card(*remedies, settings_.units, corner, previewed_, widgets_, commands_);
  } else {
    previewed_.reset();
  }
  if (previewed_ && !has_ghost) {
    look_at_shortfall();
  }
}

void RouteStrip::look_at_shortfall() {
  if (const routing::Shortfall* shortfall = routes_.live().shortfall()) {
    looked_at_ = shortfall->to;
  }
}

void RouteStrip::draw_words(float width) {
  const Theme& theme = widgets_.theme;
  const float margin = theme.units(10);
  const float lower = extra_row(width);
  const float words_end = width - (lower > 0 ? margin : theme.units(kButtonsWidth + 16));
  ImGui::SetCursorPos({margin, lower + theme.units(10)});
  const ColouredText verdict = route_verdict(routes_);
  write_on(verdict, words_end);
  widgets_.controls.name_last_item(verdict.text);
  ImGui::SameLine();
  const ColouredText detail = route_detail(routes_, session_.play().level(), room_length_unit());
  const bool fits =
      ImGui::GetCursorPosX() + ImGui::CalcTextSize(detail.text.c_str()).x <= words_end;
  if (fits) {
    write_on(detail, words_end);
    if (ImGui::IsItemHovered()) {
      look_at_shortfall();
    }
  }
  push_font(theme.small);
  ImGui::SetCursorPos({margin, lower + theme.units(37)});
  write_on(reach_summary(routes_, session_.play().level().room), width);
  ImGui::SameLine(0, theme.units(18));
  write_on(change_against_pinned(routes_, document_), width);
  ImGui::SetCursorPos({margin, lower + theme.units(57)});
  write_on(fits || routes_.slider().parameter != nullptr
               ? slider_summary(routes_, tuning_.values, settings_.units)
               : detail,
           width);
  draw_legend(width);
  ImGui::PopFont();
}

void RouteStrip::draw_buttons(float width, bool has_ghost) {
  const Theme& theme = widgets_.theme;
  const RouteStatus& status = routes_.live();
  const auto button = [&](const std::string& label, float units, bool usable) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(usable ? kCream : kStoneLit));
    ImGui::PushStyleColor(ImGuiCol_Button, packed(usable ? kStone : kStoneDark));
    const bool pressed = widgets_.button(label.c_str(), theme.units(units));
    ImGui::PopStyleColor(2);
    ImGui::SameLine();
    return pressed && usable;
  };
  ImGui::SetCursorPos({width - theme.units(kButtonsWidth + 10), theme.units(8)});
  if (!has_ghost && status.lacks_route()) {
    if (button(routes_.remedies() ? "Hide fixes###fix" : "Find a fix###fix", 82, true)) {
      commands_.issue(command::ToggleRemedies{});
    }
  } else if (button(has_ghost ? "Stop ghost###ghost" : "Play ghost###ghost", 82,
                    has_ghost || status.has_fresh_route())) {
    commands_.issue(command::ToggleRouteGhost{});
  }
  const Parameter* next = &routes_.last_changed();
  next = next == routes_.slider().parameter ? nullptr : next;
  if (button(next != nullptr ? fmt::format("Find limits of {}###scan", next->label)
                             : "Hide the limits###scan",
             190, !routes_.takes_target() || routes_.target())) {
    commands_.issue(command::ScanSlider{next});
  }
  if (button("Close", 52, true)) {
    commands_.issue(command::SetFlag{&Settings::show_route, false});
  }
  ImGui::NewLine();
}

// Draws the legend at the right of the current line, if there is space.
void RouteStrip::draw_legend(float width) const {
  constexpr std::array kNames{"reached", "not reached", "gained", "lost"};
  const Theme& theme = widgets_.theme;
  const std::size_t count = document_.is_pinned() ? kNames.size() : 2;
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
                      picture->size.x * static_cast<int>(sizeof(Colour)));
  }
}

void RouteStrip::draw_map(const Box& space, float pixels_per_point) {
  upload(routes_.picture());
  const ImVec2 size{static_cast<float>(shown_->size.x) / pixels_per_point,
                    static_cast<float>(shown_->size.y) / pixels_per_point};
  const ImVec2 area{static_cast<float>(size_of(space).x), static_cast<float>(size_of(space).y)};
  ImGui::SetNextWindowPos({static_cast<float>(space.left), static_cast<float>(space.top)});
  ImGui::SetNextWindowSize(area);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("Level map", nullptr, kDocked);
  ImGui::PopStyleVar();
  ImGui::SetCursorPos({std::round((area.x - size.x) / 2), std::round((area.y - size.y) / 2)});
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool clicked = ImGui::InvisibleButton("##map", size);
  widgets_.controls.name_last_item("Level map");
  const double points_a_pixel = shown_->zoom / pixels_per_point;
  if (ImGui::IsItemHovered()) {
    const ImVec2 mouse = ImGui::GetIO().MousePos;
    looked_at_ = pointed_at_ =
        shown_->origin + Vec2{mouse.x - corner.x, mouse.y - corner.y} * (1 / points_a_pixel);
    if (clicked || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
      clicked_with_ = clicked ? ImGuiMouseButton_Left : ImGuiMouseButton_Right;
    }
  }
  const ImVec2 far{corner.x + size.x, corner.y + size.y};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddImage(id_of(texture_.get()), corner, far);
  list.PushClipRect(corner, far, true);
  draw_on_map(corner, points_a_pixel);
  list.PopClipRect();
  ImGui::End();
}

void RouteStrip::draw_on_map(ImVec2 corner, double points_a_pixel) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto point_of = [&](Vec2 place) {
    const Vec2 offset = (place - shown_->origin) * points_a_pixel;
    return ImVec2{corner.x + static_cast<float>(offset.x), corner.y + static_cast<float>(offset.y)};
  };
  const auto ring = [&](Vec2 place, Colour colour) {
    list.AddCircle(point_of(place), widgets_.theme.units(6), packed(colour), 16,
                   widgets_.theme.units(2));
  };
  list.AddRect(point_of({in_view_.left, in_view_.top}), point_of({in_view_.right, in_view_.bottom}),
               packed(kViolet));
  const RouteStatus& status = routes_.live();
  if (previewed_ || (status.answer && status.answer->route)) {
    const routing::Route& route = previewed_ ? *previewed_ : *status.answer->route;
    const std::size_t stride = 3 + route.worlds.size() / kMostLegsOnMap;
    for (std::size_t step = 0; step < route.worlds.size(); step += stride) {
      const World& next = route.worlds[std::min(step + stride, route.worlds.size() - 1)];
      list.AddLine(point_of(centre_of(route.worlds[step].body.box())),
                   point_of(centre_of(next.body.box())),
                   packed(kGold, status.answer_is_fresh ? 0xff : 0x60));
    }
    if (const routing::PressWindow* tightest = route.tightest()) {
      ring(tightest->feet, kOrange);
    }
  } else if (const routing::Shortfall* shortfall = status.shortfall()) {
    for (const Body& body : shortfall->flight) {
      list.PathLineTo(point_of(centre_of(body.box())));
    }
    list.PathStroke(packed(kOrange), 0, widgets_.theme.units(2));
    ring(shortfall->to, kOrange);
  } else if (status.answer_is_fresh && status.answer->verdict != routing::Verdict::no_goal) {
    ring(status.answer->nearest.feet, kOrange);
  }
  if (const auto& target = routes_.target()) {
    ring(centre_of(*target), kGold);
  }
  list.AddCircleFilled(point_of(centre_of(session_.play().world().body.box())),
                       widgets_.theme.units(3), packed(kCream));
}

std::optional<RouteStrip::MapPointer> RouteStrip::take_map_pointer(bool is_picking) {
  const std::optional<int> button = std::exchange(clicked_with_, std::nullopt);
  const std::optional<Vec2> place = std::exchange(pointed_at_, std::nullopt);
  if (!place) {
    return std::nullopt;
  }
  if (routes_.takes_target() && !is_picking && button != ImGuiMouseButton_Right) {
    if (button) {
      commands_.issue(command::SetRouteTarget{*place});
    }
    return std::nullopt;
  }
  return MapPointer{*place, button.has_value()};
}

Unit RouteStrip::room_length_unit() const {
  return unit_in_room(Dimension::length, settings_.units, tuning_.values.tile_size,
                      session_.play().level().room.tile_size);
}

View RouteStrip::view_for(const View& usual) {
  View view = usual;
  if (const auto place = std::exchange(looked_at_, std::nullopt)) {
    const Box& bounds = session_.play().level().room.bounds;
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
  if (routes_.takes_target() && !io.WantCaptureMouse &&
      ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    commands_.issue(
        command::SetRouteTarget{hud.snapshot().view.origin +
                                Vec2{io.MousePos.x, io.MousePos.y} * hud.room_pixels_a_point()});
  }
}

}  // namespace hangtime
