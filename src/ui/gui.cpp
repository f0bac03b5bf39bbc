#include "ui/gui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/imgui_renderer.hpp"
#include "ui/imgui_versions.hpp"

namespace hangtime {
namespace {

// Grows in quarters with the window, which also serves displays that report no scale of their own.
float layout_scale(SDL_Point points) {
  const float fit =
      std::min(static_cast<float>(points.y) / 840, static_cast<float>(points.x) / 1400);
  return std::max(1.0F, std::floor(fit * 4) / 4);
}

}  // namespace

Gui::Gui(const Window& window, fs::path font) : window_(window), font_(std::move(font)) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  start_platform(window.handle(), window.renderer());
  // SDL starts with text input on, and an input method would then swallow the game's keys.
  SDL_StopTextInput();
}

Gui::~Gui() {
  stop_platform();
  ImGui::DestroyContext();
}

bool Gui::handle(const SDL_Event& event) {
  const bool key_press = event.type == SDL_KEYDOWN;
  if (typing_ || !key_press) {
    events_.push_back(event);
  }
  return typing_ && key_press;
}

bool Gui::is_behind_typing() const {
  const auto is_typed = [](const SDL_Event& event) {
    return event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT;
  };
  return typing_ && (std::ranges::any_of(events_, is_typed) || imgui_has_queued_input());
}

void Gui::begin_frame() {
  fit_to_window();
  begin_imgui_frame(events_);
}

void Gui::end_frame() {
  if (const bool typing = text_field_is_active(); typing != std::exchange(typing_, typing)) {
    typing ? SDL_StartTextInput() : SDL_StopTextInput();
  }
  ImGui::Render();
  render_draw_data(window_.renderer(), *ImGui::GetDrawData(), pixels_per_point_);
}

void Gui::fit_to_window() {
  SDL_Point points{};
  SDL_GetWindowSize(window_.handle(), &points.x, &points.y);
  const float scale = layout_scale(points);
  const float ratio = static_cast<float>(output_size(window_.renderer()).x) /
                      static_cast<float>(std::max(points.x, 1));
  const float density = std::max(1.0F, std::round(ratio * 100) / 100);
  if (scale != theme_.scale || density != pixels_per_point_) {
    pixels_per_point_ = density;
    theme_ = apply_theme(font_, scale, density);
    font_texture_ = upload_fonts(window_.renderer());
  }
}

}  // namespace hangtime
