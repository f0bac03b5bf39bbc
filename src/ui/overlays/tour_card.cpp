#include "ui/overlays/tour_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "ui/widgets/control_hints.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr float kTourCardWidth = 560;  // layout units

void begin_tour_card(const Theme& theme, const Box& space, float most_width) {
  const float width = std::min(theme.units(most_width), static_cast<float>(size_of(space).x));
  ImGui::SetNextWindowPos({std::round(static_cast<float>(centre_of(space).x) - width / 2),
                           static_cast<float>(space.top)});
  ImGui::SetNextWindowSize({width, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(kInk, 0xf0));
  ImGui::Begin("Tour", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
}

float end_tour_card() {
  const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
  ImGui::End();
  return bottom;
}

// The button is also pressed by the key for the next level, which its label names.
bool next_button(Widgets& widgets, const char* label, const Devices& devices) {
  const Hint hint = hint_for(devices, Action::next, "");
  const std::string key = hint.controls.empty() ? "" : fmt::format(" ({})", hint.controls.front());
  const bool pressed = widgets.main_button(fmt::format("{}{}###next", label, key).c_str());
  widgets.controls.name_last_item(label);
  return pressed;
}

std::string lesson_text(const Tour& tour, const Devices& devices) {
  const Lesson& lesson = tour.lesson();
  const Hint tune = hint_for(devices, Action::tune, "");
  switch (tour.stage) {
    case Stage::trying:
      return std::string(lesson.task);
    case Stage::mending:
      return devices.pad_in_use() && !tune.controls.empty()
                 ? fmt::format("{} {} takes the pad to the panel and back.", lesson.advice,
                               tune.controls.front())
                 : std::string(lesson.advice);
    case Stage::retrying:
      return fmt::format("Now feel the difference. {}", lesson.task);
    case Stage::unproven:
      return fmt::format("You made it without its help. Try once more: {}", lesson.task);
    case Stage::done:
      break;
  }
  return std::string(lesson.moral);
}

void draw_lesson_buttons(Widgets& widgets, const Tour& tour, const Devices& devices,
                         CommandQueue& commands) {
  const bool is_done = tour.stage == Stage::done;
  if (tour.is_at_the_export()) {
    if (is_done ? next_button(widgets, "Back to my own numbers", devices)
                : widgets.button("Back to my own numbers")) {
      commands.issue(command::LeaveTour{});
    }
    ImGui::SameLine();
    if (widgets.button("Go on with these")) {
      commands.issue(command::LeaveTour{true});
    }
    return;
  }
  if (is_done ? next_button(widgets, "Next", devices) : widgets.button("Skip this step")) {
    commands.issue(command::NextLesson{});
  }
  ImGui::SameLine();
  if (widgets.button("Leave the tour")) {
    commands.issue(command::LeaveTour{});
  }
}

}  // namespace

float draw_tour_offer(Widgets& widgets, const Box& space, const Devices& devices,
                      CommandQueue& commands) {
  begin_tour_card(widgets.theme, space, 400);
  Widgets::text("New to this? Mend a bad jump in five minutes.");
  push_font(widgets.theme.small);
  if (next_button(widgets, "Take the tour", devices)) {
    commands.issue(command::StartTour{});
  }
  ImGui::SameLine();
  if (widgets.button("No thanks")) {
    commands.issue(command::DeclineTour{});
  }
  ImGui::PopFont();
  return end_tour_card();
}

float draw_lesson(Widgets& widgets, const Box& space, const Tour& tour, const Devices& devices,
                  CommandQueue& commands) {
  begin_tour_card(widgets.theme, space, kTourCardWidth);
  const bool is_done = tour.stage == Stage::done;
  const std::string heading = fmt::format("{} of {}: {}{}", tour.index + 1, lessons().size(),
                                          tour.lesson().title, is_done ? ". Done!" : "");
  Widgets::text(heading, is_done ? kLime : kAmber);
  widgets.controls.name_last_item(heading);
  Widgets::text(lesson_text(tour, devices));
  push_font(widgets.theme.small);
  draw_lesson_buttons(widgets, tour, devices, commands);
  ImGui::PopFont();
  return end_tour_card();
}

}  // namespace hangtime
