#include "ui/overlays/hud.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kGap = 10;
constexpr float kCardPadding = 10;
constexpr float kKeyPadding = 5;
constexpr float kHintLine = 26;
constexpr float kHeadingLine = 32;
constexpr float kClockWidth = 178;
constexpr float kClockReach = 132;  // the clock's greatest height, including its badges

constexpr Vec2 kSignReach{30, 28};  // room px
constexpr double kSignLift = 30;    // room px from a sign's foot to its text

ImDrawList& canvas() {
  return *ImGui::GetBackgroundDrawList();
}

ImVec2 size_of(std::string_view text, float wrap = -1) {
  return ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, wrap);
}

void write(std::string_view text, ImVec2 at, Colour colour, float wrap = 0) {
  canvas().AddText(ImGui::GetFont(), ImGui::GetFontSize(), {std::round(at.x), std::round(at.y)},
                   packed(colour, colour.a), text.data(), text.data() + text.size(), wrap);
}

ImVec2 size_in(ImFont* font, std::string_view text) {
  push_font(font);
  const ImVec2 size = size_of(text);
  ImGui::PopFont();
  return size;
}

// Every digit takes the width of a 0, so that a running clock holds still.
void write_digits(std::string_view text, ImVec2 at, Colour colour) {
  for (const char& letter : text) {
    const std::string_view one(&letter, 1);
    const float cell = size_of(letter >= '0' && letter <= '9' ? "0" : one).x;
    write(one, {at.x + (cell - size_of(one).x) / 2, at.y}, colour);
    at.x += cell;
  }
}

// Truncates the text with "..." if it is wider than `width` points.
std::string shortened(std::string_view text, float width) {
  if (size_of(text).x <= width) {
    return std::string(text);
  }
  std::size_t kept = 0;
  while (continues_a_character(text[kept]) ||
         size_of(text.substr(0, kept)).x < width - size_of("W...").x) {
    if (++kept == text.size()) {
      break;
    }
  }
  return std::string(text.substr(0, kept)) + "...";
}

}  // namespace

Hud::Hud(const Theme& theme, const Snapshot& snapshot, float pixels_per_point)
    : theme_(theme),
      snapshot_(snapshot),
      pixels_per_point_(pixels_per_point),
      size_(static_cast<float>(snapshot.view.size.x) / pixels_per_point,
            static_cast<float>(snapshot.view.size.y) / pixels_per_point),
      stack_top_(theme.units(kGap)),
      hints_top_(size_.y),
      tags_{{0, 0, theme.units(kGap + kClockWidth), theme.units(kClockReach)}} {
  canvas().PushClipRect({0, 0}, size_);
}

Hud::~Hud() {
  draw_hints();
  canvas().PopClipRect();
}

ImVec2 Hud::point_of(Vec2 position) const {
  const Vec2i pixel = snapshot_.view.to_screen(position);
  return {static_cast<float>(pixel.x) / pixels_per_point_,
          static_cast<float>(pixel.y) / pixels_per_point_};
}

ImVec2 Hud::card_size(const Card& card, float widest) const {
  const float padding = 2 * theme_.units(kCardPadding);
  ImVec2 size = size_of(card.text, std::min(widest, size_.x - 2 * theme_.units(kGap)) - padding);
  if (!card.heading.empty()) {
    size = {std::max(size.x, size_in(theme_.large, card.heading).x),
            size.y + theme_.units(kHeadingLine)};
  }
  float hints_width = 0;
  for (const Hint& hint : card.hints) {
    hints_width += hint_width(hint);
  }
  return {std::max(size.x, hints_width) + padding,
          size.y + padding + (hints_width > 0 ? theme_.units(kHintLine + 2) : 0)};
}

void Hud::draw_card(const Card& card, ImVec2 at, ImVec2 size) const {
  const float padding = theme_.units(kCardPadding);
  at = {std::round(at.x), std::round(at.y)};
  canvas().AddRectFilled(at, {at.x + size.x, at.y + size.y}, packed(kInk, 0xe8));
  canvas().AddRectFilled(at, {at.x + theme_.units(3), at.y + size.y}, packed(card.accent));
  ImVec2 pen{at.x + padding + 1, at.y + padding};
  if (!card.heading.empty()) {
    push_font(theme_.large);
    write(card.heading, pen, card.accent);
    ImGui::PopFont();
    pen.y += theme_.units(kHeadingLine);
  }
  write(card.text, pen, kCream, size.x - 2 * padding + 1);
  pen.y = at.y + size.y - padding - ImGui::GetFontSize() - theme_.units(2);
  for (const Hint& hint : card.hints) {
    draw_hint(hint, pen);
    pen.x += hint_width(hint);
  }
}

void Hud::stack_card(const Card& card) {
  const float gap = theme_.units(kGap);
  const ImVec2 size = card_size(card, theme_.units(660));
  float left = (size_.x - size.x) / 2;
  if (stack_top_ < clock_corner_.y && clock_corner_.x + size.x + 2 * gap <= size_.x) {
    left = std::max(left, clock_corner_.x + gap);
  } else {
    stack_top_ = std::max(stack_top_, clock_corner_.y + gap / 2);
  }
  draw_card(card, {left, stack_top_}, size);
  stack_top_ += size.y + gap / 2;
}

void Hud::draw_notices(const Notices& notices) {
  for (const Notice& notice : notices.shown()) {
    stack_card({"", notice.text, {}, colour_of(notice.tone)});
  }
}

void Hud::draw_clock(std::string_view title, std::string_view time, std::string_view berries,
                     std::string_view best) {
  const float gap = theme_.units(kGap);
  const float line = theme_.units(18);
  const auto lines = std::ranges::count_if(std::array{title, berries, best},
                                           [](std::string_view text) { return !text.empty(); });
  clock_corner_ = {gap + theme_.units(kClockWidth),
                   2 * gap + theme_.units(kHeadingLine) + static_cast<float>(lines) * line};
  canvas().AddRectFilled({gap, gap}, clock_corner_, packed(kInk, 0xb8));
  canvas().PushClipRect({gap, gap}, clock_corner_, true);
  ImVec2 pen{2 * gap, 1.6F * gap};
  const auto add_line = [&](std::string_view text, Colour colour) {
    push_font(theme_.small);
    write(text, pen, colour);
    ImGui::PopFont();
    pen.y += text.empty() ? 0 : line;
  };
  push_font(theme_.small);
  const std::string fitting = shortened(title, theme_.units(kClockWidth) - 2 * gap);
  ImGui::PopFont();
  add_line(fitting, kAmber);
  push_font(theme_.large);
  write_digits(time, pen, kCream);
  ImGui::PopFont();
  pen.y += theme_.units(kHeadingLine - 2);
  add_line(berries, kCream);
  add_line(best, kTeal);
  canvas().PopClipRect();
}

void Hud::draw_badges(std::span<const std::string> texts) {
  const ImVec2 padding{theme_.units(8), theme_.units(3)};
  ImVec2 at{theme_.units(kGap), clock_corner_.y + theme_.units(4)};
  for (const std::string& text : texts) {
    const ImVec2 size = size_of(text);
    const ImVec2 corner{at.x + size.x + 2 * padding.x, at.y + size.y + 2 * padding.y};
    canvas().AddRectFilled(at, corner, packed(kAmber));
    write(text, {at.x + padding.x, at.y + padding.y}, kInk);
    at.x = corner.x + theme_.units(4);
    clock_corner_.y = corner.y;
  }
}

void Hud::draw_rulers(std::span<const Ruler> rulers, double tile_size, double shown_tile) {
  const Box visible = grown(snapshot_.view.visible(), 2 * tile_size);
  const auto bar = [&](ImVec2 from, ImVec2 to, ImVec2 reach) {
    canvas().AddRectFilled({from.x - reach.x, from.y - reach.y}, {to.x + reach.x, to.y + reach.y},
                           packed(kCream));
  };
  for (const Ruler& ruler : rulers) {
    if (!overlap(visible, {ruler.from.x, ruler.from.y, ruler.to.x, ruler.to.y})) {
      continue;
    }
    const ImVec2 from = point_of(ruler.from);
    const ImVec2 to = point_of(ruler.to);
    const float thin = theme_.units(1);
    const float tick = theme_.units(6);
    const bool level = ruler.from.y == ruler.to.y;
    bar(from, to, {thin, thin});
    for (const ImVec2 end : {from, to}) {
      bar(end, end, level ? ImVec2{thin, tick} : ImVec2{tick, thin});
    }
    const double length = ruler.to.x - ruler.from.x + ruler.to.y - ruler.from.y;
    draw_tag(fmt::format("{} {}{}{} px", length / tile_size, length == tile_size ? "tile" : "tiles",
                         level ? ", " : "\n", length / tile_size * shown_tile),
             {(from.x + to.x) / 2, (from.y + to.y) / 2}, kCream);
  }
}

// The label goes below the place of the assist, so that it hides neither the rest of the jump nor a
// sign.
void Hud::draw_assist(const Assist& assist) {
  const float life_used = static_cast<float>(assist.age) / Assist::kShownSteps;
  draw_note(assist.text, assist.feet, with_alpha(kTeal, 255 * std::min(1.0F, 5 * (1 - life_used))));
}

void Hud::draw_nearest_sign(std::span<const Sign> signs) const {
  const Vec2 feet = snapshot_.body.feet;
  const auto sign = std::ranges::find_if(signs, [&](const Sign& candidate) {
    return std::abs(candidate.feet.x - feet.x) < kSignReach.x &&
           std::abs(candidate.feet.y - feet.y) < kSignReach.y;
  });
  if (sign == signs.end()) {
    return;
  }
  const ImVec2 anchor = point_of({sign->feet.x, sign->feet.y - kSignLift});
  const Card card{"", sign->text, {}, kAmber};
  const ImVec2 size = card_size(card, theme_.units(340));
  const float gap = theme_.units(kGap);
  draw_card(
      card,
      {std::max(gap, std::min(anchor.x - size.x / 2, size_.x - gap - size.x)), anchor.y - size.y},
      size);
}

// A hint with no controls has no width, and is not drawn.
float Hud::hint_width(const Hint& hint) const {
  if (hint.controls.empty()) {
    return 0;
  }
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
  write(hint.controls.empty() ? "" : hint.purpose, at, kMuted);
}

// The hints go along the bottom of the view, and wrap onto more lines as needed.
void Hud::set_hints(std::vector<Hint> hints) {
  hints_ = std::move(hints);
  hint_places_.clear();
  push_font(theme_.small);
  const float margin = theme_.units(kGap);
  const float line = theme_.units(kHintLine);
  ImVec2 next{margin, 0};
  for (const Hint& hint : hints_) {
    const float width = hint_width(hint);
    if (next.x > margin && next.x + width - margin > size_.x) {
      next = {margin, next.y + line};
    }
    hint_places_.push_back(next);
    next.x += width;
  }
  ImGui::PopFont();
  hints_top_ = hints_.empty() ? size_.y : std::round(size_.y - next.y - line - theme_.units(4));
}

void Hud::draw_hints() const {
  push_font(theme_.small);
  canvas().AddRectFilled({0, hints_top_}, size_, packed(kInk, 0xd8));
  for (std::size_t index = 0; index < hints_.size(); ++index) {
    const ImVec2 place = hint_places_[index];
    draw_hint(hints_[index], {place.x, hints_top_ + place.y + theme_.units(8)});
  }
  ImGui::PopFont();
}

void Hud::cover_top(float bottom) {
  tags_.clear();
  labels_top_ = bottom;
  stack_top_ = bottom + theme_.units(kGap);
}

}  // namespace hangtime
