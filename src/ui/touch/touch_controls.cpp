#include "ui/touch/touch_controls.hpp"

#include <fmt/format.h>

#include <utility>

#include "ui/widgets/imgui_versions.hpp"
#include "workbench/level_rules.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kKeyMargin = 10;
constexpr float kKeyPitch = 56;  // from one of the player's keys to the next
constexpr float kKeyGap = 4;     // between keys as drawn; a finger there still presses one
constexpr Vec2 kTopKeySize{56, 40};

bool is_players(std::optional<Action> action) {
  return !action || index_of(*action) < kButtonCount;
}

// Returns the way that an arrow key points, or zero for any other key.
ImVec2 arrow_of(Action action) {
  const Buttons button = is_players(action) ? Buttons{static_cast<Button>(action)} : Buttons{};
  return {static_cast<float>(button.x()), static_cast<float>(button.y())};
}

void draw_key_face(Action action, std::string_view label, ImVec2 centre, float unit, ImU32 colour) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  if (const ImVec2 way = arrow_of(action); way.x != 0 || way.y != 0) {
    const auto corner = [&](float ahead, float aside) {
      return ImVec2{centre.x + unit * (way.x * ahead - way.y * aside),
                    centre.y + unit * (way.y * ahead + way.x * aside)};
    };
    return list.AddTriangleFilled(corner(9, 0), corner(-7, 10), corner(-7, -10), colour);
  }
  const char* end = label.data() + label.size();
  const ImVec2 size = ImGui::CalcTextSize(label.data(), end);
  list.AddText({centre.x - size.x / 2, centre.y - size.y / 2}, colour, label.data(), end);
}

}  // namespace

bool TouchControls::handle(const SDL_TouchFingerEvent& finger, ImVec2 at) {
  const std::optional<Action> action = action_at(at);
  if (finger.type == SDL_FINGERDOWN && action) {
    fingers_[finger.fingerId] = action;
    sprints_ = sprints_ != (action == action_of(Button::sprint));
  }
  const auto known = fingers_.find(finger.fingerId);
  if (known == fingers_.end()) {
    return false;
  }
  if (finger.type == SDL_FINGERUP) {
    fingers_.erase(known);
  } else if (is_players(known->second) && is_players(action)) {
    known->second = action;
  }
  return true;
}

ActionSet TouchControls::held() const {
  ActionSet actions;
  for (const auto& [finger, action] : fingers_) {
    if (action) {
      actions.set(index_of(*action));
    }
  }
  return actions.set(index_of(action_of(Button::sprint)), sprints_);
}

std::optional<Action> TouchControls::action_at(ImVec2 at) const {
  for (const Key& key : keys_) {
    if (holds(key.box, box_at({at.x, at.y}, {}))) {
      return key.action;
    }
  }
  return std::nullopt;
}

// The arrows are at the left, in one row so that they hide little of the room. Jump is at the
// right, under a key for each optional move and for what the level now offers. Those are two
// high, so that they stay clear of the top row on a phone.
void TouchControls::add_player_keys(ImVec2 view, float unit) {
  const double pitch = kKeyPitch * unit;
  const Vec2 corner{kKeyMargin * unit, view.y - kKeyMargin * unit - pitch};
  const auto add = [&](Action action, std::string_view label, Vec2 cell, Vec2 cells) {
    keys_.push_back({action, label, box_at(corner + cell * pitch, cells * pitch)});
  };
  const auto add_arrow = [&](Button button, Vec2 cell, double height) {
    add(action_of(button), kActionLabels[index_of(action_of(button))], cell, {1, height});
  };
  add_arrow(Button::left, {0, -0.3}, 1.3);
  add_arrow(Button::up, {1, -0.3}, 0.65);
  add_arrow(Button::down, {1, 0.35}, 0.65);
  add_arrow(Button::right, {2, -0.3}, 1.3);
  constexpr double kWide = 1.6;
  const Vec2 cell{(view.x - 2 * corner.x) / pitch - kWide, -0.3};
  add(action_of(Button::jump), "Jump", cell, {kWide, 1.3});
  int stacked = 0;
  const auto stack = [&](Action action, std::string_view label) {
    const int column = stacked / 2;
    const int row = 1 + stacked++ % 2;
    add(action, label, {cell.x - kWide * column, cell.y - 0.9 * row}, {kWide, 0.9});
  };
  for (const ButtonInfo& info : kButtonTable) {
    if (is_switched_on(info, document_.values())) {
      stack(action_of(info.button), info.label);
    }
  }
  if (session_.course().finish() && !session_.play().level().info.next.empty()) {
    stack(Action::next, "Next level");
  } else if (shows_preset_offer(session_, document_)) {
    stack(Action::preset, "Use preset");
  }
}

void TouchControls::draw(Hud& hud, ControlIndex& index) {
  const float unit = hud.theme().scale;
  keys_.clear();
  Vec2 place{hud.size().x - (kKeyMargin - kKeyGap / 2) * unit, (kKeyMargin - kKeyGap / 2) * unit};
  for (const auto& [action, label] : {std::pair{Action::panel, "Panel"},
                                      {Action::pause, session_.is_paused() ? "Play" : "Pause"},
                                      {action_of(Button::respawn), "Respawn"}}) {
    const Vec2 size{kTopKeySize.x + (is_players(action) ? 20 : 0), kTopKeySize.y};
    place.x -= size.x * unit;
    keys_.push_back({action, label, box_at(place, size * unit)});
  }
  hud.keep_cards_below(static_cast<float>(kKeyMargin + kTopKeySize.y) * unit);
  if (!session_.is_paused()) {
    add_player_keys(hud.size(), unit);
  }
  const ActionSet down = held();
  push_font(hud.theme().small);
  for (const auto& [action, label, box] : keys_) {
    const float inset = kKeyGap / 2 * unit;
    const ImVec2 from{static_cast<float>(box.left) + inset, static_cast<float>(box.top) + inset};
    const ImVec2 to{static_cast<float>(box.right) - inset, static_cast<float>(box.bottom) - inset};
    const bool lit = down[index_of(action)];
    ImGui::GetBackgroundDrawList()->AddRectFilled(from, to,
                                                  lit ? packed(kAmber, 0xd0) : packed(kInk, 0xa0));
    ImGui::GetBackgroundDrawList()->AddRect(from, to, packed(kMuted, 0x80));
    draw_key_face(action, label, {(from.x + to.x) / 2, (from.y + to.y) / 2}, unit,
                  packed(lit ? kInk : kCream));
    index.add({fmt::format("{} key", label), from, to});
  }
  ImGui::PopFont();
}

}  // namespace hangtime
