#include "ui/overlays/trail.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "analysis/missed_jump.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "workbench/look/move_looks.hpp"

namespace hangtime {
namespace {

constexpr int kMostDots = 3 * kStepsPerSecond;
constexpr std::size_t kMissShownSteps = 150;

// Draws an arrowhead that points at a trail dot: from below for a press, from above for a release.
void draw_wedge(ImDrawList& list, ImVec2 tip, float size, bool pressed) {
  const float way = pressed ? 1.0F : -1.0F;
  const auto triangle = [&](float start, float reach, Colour colour) {
    const ImVec2 point{tip.x, tip.y + way * start};
    list.AddTriangleFilled(point, {tip.x + way * reach * 0.7F, point.y + way * reach},
                           {tip.x - way * reach * 0.7F, point.y + way * reach}, packed(colour));
  };
  triangle(-2, size + 3.5F, kInk);
  triangle(0, size, kCream);
}

void draw_jump_button(Hud& hud, const PastStep& before, const PastStep& past) {
  const Theme& theme = hud.theme();
  const ImVec2 at = hud.point_of(before.world.body.feet);
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  if (past.input.pressed.has(Button::jump)) {
    draw_wedge(list, {at.x, at.y + theme.units(5)}, theme.units(8), true);
  } else if (before.input.held.has(Button::jump) && !past.input.held.has(Button::jump)) {
    draw_wedge(list, {at.x, at.y - theme.units(5)}, theme.units(8), false);
  }
  const Events events = past.world.events;
  if (events.has(Event::coyote) || events.has(Event::buffer)) {
    hud.draw_dot(before.world.body.feet, 7, kTeal);
    hud.draw_tag(events.has(Event::coyote) ? "coyote" : "buffer", {at.x, at.y + theme.units(27)},
                 kTeal);
  }
}

}  // namespace

void draw_trail_legend(const Theme& theme) {
  push_font(theme.small);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  bool first = true;
  // Adds a legend entry, and returns the centre of the space reserved for its symbol.
  const auto entry = [&](const char* name) {
    const ImVec2 size{ImGui::CalcTextSize(name).x + theme.units(17), ImGui::GetFontSize()};
    if (!std::exchange(first, false)) {
      ImGui::SameLine();
      if (ImGui::GetContentRegionAvail().x < size.x) {
        ImGui::NewLine();
      }
    }
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::Dummy(size);
    list.AddText({at.x + theme.units(13), at.y}, packed(kMuted), name);
    return ImVec2{at.x + theme.units(5), at.y + std::round(size.y / 2)};
  };
  const float half = theme.units(3);
  std::string_view last_legend;
  for (const MoveLook& look : kMoveLooks) {
    if (!look.legend.empty() && std::exchange(last_legend, look.legend) != look.legend) {
      const ImVec2 at = entry(std::string(look.legend).c_str());
      list.AddRectFilled({at.x - half, at.y - half}, {at.x + half, at.y + half},
                         packed(look.colour));
    }
  }
  for (const bool pressed : {true, false}) {
    const ImVec2 at = entry(pressed ? "press" : "release");
    draw_wedge(list, {at.x, at.y + (pressed ? -half : half)}, 2 * half + 1, pressed);
  }
  ImGui::PopFont();
}

// Standing still adds no dots, so the trail stays on screen for the user to study.
void draw_trail(Hud& hud, const Play& play) {
  const History& history = play.history();
  std::size_t first = play.cursor();
  for (int dots = 0; dots < kMostDots && first > 0; ++dots) {
    first = last_activity(history, first);
    first -= std::min<std::size_t>(first, 1);
  }
  for (std::size_t at = first + 1; at <= play.cursor(); ++at) {
    if (!history[at].is_idle()) {
      hud.draw_dot(history[at].world.body.feet, 4, look_of(history[at].world).colour);
    }
  }
  for (std::size_t at = play.cursor(); at > first; --at) {
    draw_jump_button(hud, history[at - 1], history[at]);
  }
}

std::string miss_text(int frames) {
  return fmt::format("{} frame{} {}", std::abs(frames), std::abs(frames) == 1 ? "" : "s",
                     frames > 0 ? "late" : "early");
}

void draw_missed_jump(Hud& hud, const Play& play) {
  const History& history = play.history();
  const std::size_t cursor = play.cursor();
  for (std::size_t press = cursor; press > 0 && cursor - press < kMissShownSteps; --press) {
    if (history[press].input.pressed.has(Button::jump)) {
      if (const auto frames = missed_by(history, press, play.level().room)) {
        hud.draw_note("Missed jump: " + miss_text(*frames), history[press].world.body.feet, kGold);
      }
      return;
    }
  }
}

}  // namespace hangtime
