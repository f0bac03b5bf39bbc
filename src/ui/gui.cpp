#include "ui/gui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/imgui_renderer.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr int kFramesToFocus = 3;  // the most frames that a new page's field takes to get focus

// ImGui samples keys and buttons once a frame, so each frame can deliver only one press.
bool needs_a_new_frame(const SDL_Event& last, const SDL_Event& next) {
  switch (last.type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_TEXTINPUT:
      return true;
    case SDL_KEYDOWN:
      return next.type != SDL_TEXTINPUT;  // keep a key press with the text that it typed
    case SDL_KEYUP:
      return next.type == SDL_KEYDOWN && next.key.keysym.scancode == last.key.keysym.scancode;
    default:
      return false;
  }
}

// SDL calls this as it reads each event. A shortcut may open a page that asks for text, and the
// letters that follow it within the same frame are lost unless text input is already on.
int start_text_on_a_shortcut(void* /*unused*/, SDL_Event* event) {
  if (event->type == SDL_KEYDOWN && (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 &&
      SDL_IsTextInputActive() == SDL_FALSE) {
    SDL_StartTextInput();
  }
  return 0;
}

// The UI scale grows with the window in steps of 0.25. This also suits displays that report no
// scale of their own. It shrinks a little in a low window, so that the Feel tab still fits, and
// where a small phone is narrower than the panel. A phone on its side scrolls instead, as fingers
// need the size.
float layout_scale(Vec2i points) {
  const float fit =
      std::min(static_cast<float>(points.y) / 840, static_cast<float>(points.x) / 1400);
  const bool is_low = points.y >= 500 && points.y < 690 && points.x > points.y;
  const float least = std::clamp(static_cast<float>(points.x) / 380, 0.75F, is_low ? 0.875F : 1.0F);
  return std::max(least, std::floor(fit * 4) / 4);
}

}  // namespace

Gui::Gui(const Window& window, fs::path font) : window_(window), font_(std::move(font)) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  // Without this ImGui aborts at 65,536 vertices, which a dense level's overlays can pass.
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  start_platform(window.handle(), window.renderer());
  // SDL starts with text input on, and an input method would then swallow the game's keys.
  SDL_StopTextInput();
  SDL_AddEventWatch(start_text_on_a_shortcut, nullptr);
}

Gui::~Gui() {
  SDL_DelEventWatch(start_text_on_a_shortcut, nullptr);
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

// Returns the events for this frame. Events are held back while a text field is about to get the
// focus, or its first letters would be dropped.
std::vector<SDL_Event> Gui::take_events() {
  std::vector<SDL_Event> taken;
  if (frames_without_focus_ > 0 && frames_without_focus_ <= kFramesToFocus) {
    return taken;
  }
  while (!events_.empty() && (taken.empty() || !needs_a_new_frame(taken.back(), events_.front()))) {
    taken.push_back(events_.front());
    events_.pop_front();
  }
  return taken;
}

void Gui::begin_frame(double now) {
  fit_to_window();
  const double seconds = std::clamp(now - std::exchange(last_frame_at_, now), 1e-4, 1.0);
  begin_imgui_frame(take_events(), static_cast<float>(seconds));
}

void Gui::end_frame(bool page_asks_for_text, bool page_may_open) {
  const bool has_focus = text_field_is_active();
  const bool awaits_focus = page_asks_for_text && !has_focus && !ImGui::IsAnyMouseDown();
  frames_without_focus_ = awaits_focus ? frames_without_focus_ + 1 : 0;
  typing_ = has_focus || page_asks_for_text;
  // Stopping text input makes SDL throw away the letters in its queue.
  if (!page_may_open && typing_ != (SDL_IsTextInputActive() == SDL_TRUE)) {
    typing_ ? SDL_StartTextInput() : SDL_StopTextInput();
  }
  ImGui::Render();
  render_draw_data(window_.renderer(), *ImGui::GetDrawData(), pixels_per_point_);
}

void Gui::fit_to_window() {
  Vec2i points{};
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
