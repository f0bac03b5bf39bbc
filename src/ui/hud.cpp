#include "ui/hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/imgui_versions.hpp"

namespace hangtime {
namespace {

// Units of layout.
constexpr float kGap = 10;
constexpr float kCardPadding = 10;
constexpr float kKeyPadding = 5;
constexpr float kHintLine = 26;

constexpr Vec2 kSignReach{30, 28};  // room px
constexpr double kSignLift = 30;    // room px from a sign's foot to its text

ImDrawList& canvas() {
  return *ImGui::GetBackgroundDrawList();
}

ImVec2 size_of(std::string_view text, float wrap = -1) {
  return ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, wrap);
}

void write(std::string_view text, ImVec2 at, SDL_Color colour, float wrap = 0) {
  canvas().AddText(ImGui::GetFont(), ImGui::GetFontSize(), {std::round(at.x), std::round(at.y)},
                   packed(colour), text.data(), text.data() + text.size(), wrap);
}

SDL_Color colour_of(Tone tone) {
  if (tone == Tone::done) {
    return kTeal;
  }
  return tone == Tone::warning ? kGold : kRed;
}

}  // namespace

Hud::Hud(const Theme& theme, const Shot& shot, float pixels_per_point)
    : theme_(theme),
      shot_(shot),
      pixels_per_point_(pixels_per_point),
      size_(static_cast<float>(shot.view.size.x) / pixels_per_point,
            static_cast<float>(shot.view.size.y) / pixels_per_point),
      stack_top_(theme.units(kGap)) {}

ImVec2 Hud::card_size(std::string_view text, float widest) const {
  const float padding = 2 * theme_.units(kCardPadding);
  const ImVec2 size = size_of(text, std::min(widest, size_.x - 2 * theme_.units(kGap)) - padding);
  return {size.x + padding, size.y + padding};
}

void Hud::draw_card(std::string_view text, ImVec2 at, ImVec2 size, SDL_Color accent) const {
  const float padding = theme_.units(kCardPadding);
  at = {std::round(at.x), std::round(at.y)};
  canvas().AddRectFilled(at, {at.x + size.x, at.y + size.y}, packed(kInk, 0xe8));
  canvas().AddRectFilled(at, {at.x + theme_.units(3), at.y + size.y}, packed(accent));
  write(text, {at.x + padding + 1, at.y + padding}, kCream, size.x - 2 * padding + 1);
}

void Hud::stack_card(std::string_view text, SDL_Color accent) {
  const ImVec2 size = card_size(text, theme_.units(720));
  draw_card(text, {(size_.x - size.x) / 2, stack_top_}, size, accent);
  stack_top_ += size.y + theme_.units(kGap / 2);
}

void Hud::draw_finish(const World& world) {
  if (world.finished) {
    push_font(theme_.large);
    stack_card(fmt::format("Goal in {:.2f} s. Respawn to go again.",
                           static_cast<double>(world.run_steps) / kStepsPerSecond),
               kGold);
    ImGui::PopFont();
  }
}

void Hud::draw_notices(const Notices& notices) {
  for (const Notice& notice : notices.shown()) {
    stack_card(notice.text, colour_of(notice.tone));
  }
}

void Hud::draw_nearest_sign(std::span<const Sign> signs) const {
  const Vec2 feet = shot_.body.feet;
  const auto sign = std::ranges::find_if(signs, [&](const Sign& candidate) {
    return std::abs(candidate.feet.x - feet.x) < kSignReach.x &&
           std::abs(candidate.feet.y - feet.y) < kSignReach.y;
  });
  if (sign == signs.end()) {
    return;
  }
  const SDL_Point anchor = shot_.view.to_screen({sign->feet.x, sign->feet.y - kSignLift});
  const ImVec2 size = card_size(sign->text, theme_.units(300));
  const float gap = theme_.units(kGap);
  const float centred = static_cast<float>(anchor.x) / pixels_per_point_ - size.x / 2;
  draw_card(sign->text,
            {std::max(gap, std::min(centred, size_.x - gap - size.x)),
             static_cast<float>(anchor.y) / pixels_per_point_ - size.y},
            size, kAmber);
}

float Hud::hint_width(const Hint& hint) const {
  float width = size_of(hint.purpose).x + theme_.units(2 * kGap);
  for (const std::string& control : hint.controls) {
    width += size_of(control).x + theme_.units(3 * kKeyPadding);
  }
  return width;
}

void Hud::draw_hint(const Hint& hint, ImVec2 at) const {
  const float padding = theme_.units(kKeyPadding);
  for (const std::string& control : hint.controls) {
    const ImVec2 size = size_of(control);
    canvas().AddRectFilled({at.x, at.y - theme_.units(2)},
                           {at.x + size.x + 2 * padding, at.y + size.y + theme_.units(3)},
                           packed(kStone));
    write(control, {at.x + padding, at.y}, kCream);
    at.x += size.x + 3 * padding;
  }
  write(hint.purpose, at, kMuted);
}

// Along the bottom, on as many lines as the view's width needs.
void Hud::draw_hints(std::span<const Hint> hints) const {
  push_font(theme_.small);
  const float margin = theme_.units(kGap);
  const float line = theme_.units(kHintLine);
  std::vector<ImVec2> places;
  ImVec2 next{margin, 0};
  for (const Hint& hint : hints) {
    const float width = hint_width(hint);
    if (next.x + width - margin > size_.x) {
      next = {margin, next.y + line};
    }
    places.push_back(next);
    next.x += width;
  }
  const float top = std::round(size_.y - next.y - line - theme_.units(4));
  canvas().AddRectFilled({0, top}, size_, packed(kInk, 0xd8));
  for (std::size_t index = 0; index < hints.size(); ++index) {
    draw_hint(hints[index], {places[index].x, top + places[index].y + theme_.units(8)});
  }
  ImGui::PopFont();
}

}  // namespace hangtime
