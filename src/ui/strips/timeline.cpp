#include "ui/strips/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/overlays/trail.hpp"
#include "ui/strips/plots.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kAbovePlots = 72;
constexpr float kGutter = 150;

constexpr double kSlideSeconds = 0.1;
constexpr int kEdgeSteps = 20;  // kept between the cursor and the plots' edges

}  // namespace

// In layout units.
float Timeline::full_height() const {
  return kAbovePlots + plots_height(session_.play(), curve_height_);
}

float Timeline::slide(double now, float most_height) {
  const float spare =
      most_height / widgets_.theme.scale - kAbovePlots - plots_height(session_.play(), 0);
  curve_height_ = std::clamp(std::floor(spare / 2), kLeastCurveHeight, kMostCurveHeight);
  const bool wanted = session_.is_paused() || session_.is_watching() || settings_.show_timeline;
  const double moved = std::min(now - std::exchange(last_time_, now), 0.05) / kSlideSeconds;
  shown_share_ = std::clamp(shown_share_ + (wanted ? moved : -moved), 0.0, 1.0);
  return widgets_.theme.units(full_height() * static_cast<float>(shown_share_));
}

bool Timeline::draw(float width) {
  if (shown_share_ == 0) {
    return false;
  }
  const Theme& theme = widgets_.theme;
  const float covered = theme.units(full_height() * static_cast<float>(shown_share_));
  ImGui::SetNextWindowPos({0, ImGui::GetIO().DisplaySize.y - covered});
  ImGui::SetNextWindowSize({width, theme.units(full_height())});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {theme.units(10), theme.units(8)});
  ImGui::Begin("Timeline", nullptr, kDocked);
  ImGui::PopStyleVar();
  push_font(theme.small);
  const bool saves = draw_buttons();
  const float left = theme.units(kGutter);
  const float plot_width = std::max(width - left - theme.units(10), 1.0F);
  draw_scrub_bar(left, plot_width);
  draw_plot_area(left, plot_width);
  ImGui::PopFont();
  ImGui::End();
  return saves;
}

bool Timeline::draw_buttons() {
  const Theme& theme = widgets_.theme;
  if (widgets_.main_button(session_.is_paused() ? "Play###play" : "Pause###play",
                           theme.units(54))) {
    commands_.issue(command::TogglePause{});
  }
  for (const int steps : {-1, 1}) {
    ImGui::SameLine();
    ImGui::PushButtonRepeat(true);
    if (widgets_.button(steps < 0 ? "<" : ">", theme.units(26))) {
      commands_.issue(command::StepBy{steps});
    }
    ImGui::PopButtonRepeat();
  }
  ImGui::SameLine();
  const std::string speed =
      session_.slowdown() == 1 ? "Full speed" : fmt::format("1/{} speed", session_.slowdown());
  if (widgets_.button((speed + "###speed").c_str(), theme.units(78))) {
    commands_.issue(command::CycleSpeed{});
  }
  ImGui::SameLine();
  const bool saves = widgets_.button("Save replay...");
  ImGui::SameLine(0, theme.units(16));
  if (session_.is_watching()) {
    draw_replay_buttons();
  } else if (ImGui::GetContentRegionAvail().x > theme.units(530)) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + theme.units(4));
    ImGui::BeginGroup();
    draw_trail_legend(theme);
    ImGui::EndGroup();
  } else {
    ImGui::NewLine();
  }
  return saves;
}

void Timeline::draw_replay_buttons() {
  const Tuning& values = document_.values();
  const Tuning& replayed = session_.play().present().params->tuning;
  if (widgets_.button("Take over from here")) {
    commands_.issue(command::LeaveReplay{});
  }
  if (values != replayed) {
    ImGui::SameLine();
    if (widgets_.button("Use its numbers")) {
      commands_.issue(command::UseReplayTuning{});
    }
    if (widgets_.is_pointed_at(widgets_.pad.last_response())) {
      widgets_.explain(this, "A replay plays with its own numbers, not the panel's.", "");
    }
  }
}

// The scrub bar spans the whole history, while the plots show only a few seconds of it.
void Timeline::draw_scrub_bar(float left, float width) {
  const Play& play = session_.play();
  const auto last = static_cast<double>(play.history().size() - 1);
  auto cursor = static_cast<double>(play.cursor());
  ImGui::AlignTextToFramePadding();
  Widgets::text(fmt::format("Frame {}", play.present().frame));
  if (cursor < last) {
    ImGui::SameLine();
    widgets_.caption(fmt::format("-{:.1f} s", (last - cursor) / kStepsPerSecond));
  }
  ImGui::SameLine(left);
  const bool dragged = widgets_.slider(cursor, {0, std::max(last, 1.0)}, std::nullopt, width);
  widgets_.controls.name_last_item("Scrub bar");
  if (const int nudge = widgets_.pad.last_item(true).nudge; dragged || nudge != 0) {
    commands_.issue(command::Seek{std::lround(cursor + nudge * std::abs(nudge))});
  }
}

// The plots don't scroll during a drag. At other times they scroll to keep the cursor in view.
void Timeline::draw_plot_area(float left, float width) {
  const Play& play = session_.play();
  const History& history = play.history();
  const ImVec2 at{ImGui::GetWindowPos().x + left, ImGui::GetCursorScreenPos().y};
  const TimeAxis axis{at.x, width, last_frame_};
  ImGui::SetCursorScreenPos(at);
  ImGui::InvisibleButton("##plots",
                         {width, widgets_.theme.units(plots_height(play, curve_height_))});
  const float mouse = ImGui::GetIO().MousePos.x;
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
    const auto frame = axis.frame_at(std::clamp(mouse, at.x, at.x + width));
    commands_.issue(command::Seek{static_cast<std::ptrdiff_t>(frame - history.front().frame)});
  } else {
    if (const float wheel = ImGui::GetIO().MouseWheel; wheel != 0 && ImGui::IsItemHovered()) {
      commands_.issue(
          command::Seek{static_cast<std::ptrdiff_t>(play.cursor()) + (wheel > 0 ? -1 : 1)});
    }
    const std::int64_t frame = play.present().frame;
    last_frame_ =
        std::min(std::clamp(last_frame_, frame + kEdgeSteps, frame + TimeAxis::kSteps - kEdgeSteps),
                 history.back().frame + kEdgeSteps);
  }
  draw_plots({play, previews_.what_if(), settings_.units, shown_.values.tile_size, curve_height_},
             widgets_.theme, {at.x, width, last_frame_}, at.y);
}

}  // namespace hangtime
