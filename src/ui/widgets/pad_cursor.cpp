#include "ui/widgets/pad_cursor.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "ui/widgets/theme.hpp"

namespace hangtime {
namespace {

// The timing of auto-repeat for a held d-pad direction, in seconds.
constexpr double kFirstRepeat = 0.32;
constexpr double kRepeatEvery = 0.06;
constexpr double kSpeedsUpAfter = 1.4;

int direction(bool less, bool more) {
  return (more ? 1 : 0) - (less ? 1 : 0);
}

void outline_last_item() {
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  // The outline reaches past the widget, and so past the sides of a scrolling list.
  list.PushClipRect({from.x - 4, list.GetClipRectMin().y - 4}, {to.x + 4, list.GetClipRectMax().y});
  for (const float gap : {2.0F, 3.0F}) {
    list.AddRect({from.x - gap, from.y - gap}, {to.x + gap, to.y + gap}, packed(kTeal));
  }
  list.PopClipRect();
}

}  // namespace

int PadCursor::Repeater::update(int direction, double now) {
  if (std::exchange(direction_, direction) != direction) {
    pressed_at_ = now;
    next_at_ = now + kFirstRepeat;
    return direction;
  }
  if (now < next_at_) {
    return 0;
  }
  next_at_ = now + kRepeatEvery;
  return direction;
}

bool PadCursor::Repeater::held_long(double now) const {
  return now - pressed_at_ > kSpeedsUpAfter;
}

void PadCursor::set_active(bool active) {
  active_ = active;
  moved_ = true;
}

void PadCursor::move_to(int index) {
  index_ = index;
  moved_ = true;
  touch_ = {};
}

void PadCursor::keep_to_menu(bool is_open) {
  if (is_open && !index_under_menu_) {
    index_under_menu_ = index_;
    move_to(0);
  } else if (!is_open && index_under_menu_) {
    move_to(*index_under_menu_);
    index_under_menu_.reset();
  }
}

void PadCursor::begin_frame(const MenuButtons& buttons, double now) {
  const int across = horizontal_.update(direction(buttons.left, buttons.right), now);
  const int move =
      vertical_.update(direction(buttons.up, buttons.down), now) + (on_adjustable_ ? 0 : across);
  const int count = std::max(std::exchange(count_, 0), 1);
  if (move != 0) {
    move_to((index_ + move + count) % count);
  } else {
    index_ = moved_ ? index_ : std::min(index_, count - 1);
    touch_ = {true, buttons.accept && !held_.accept, buttons.reset && !held_.reset,
              across * (horizontal_.held_long(now) ? 4 : 1)};
  }
  back_ = buttons.back && !held_.back;
  held_ = buttons;
}

PadResponse PadCursor::last_item(bool adjustable) {
  if ((index_under_menu_ && !in_menu_) || count_++ != index_ || !active_) {
    return last_response_ = {};
  }
  on_adjustable_ = adjustable;
  outline_ = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  outline_last_item();
  if (std::exchange(moved_, false)) {
    ImGui::SetScrollHereY();
  }
  touch_.focused = true;
  return last_response_ = touch_;
}

}  // namespace hangtime
