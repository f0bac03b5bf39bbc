#include "ui/imgui_versions.hpp"

#include <imgui_internal.h>

#if __has_include(<backends/imgui_impl_sdl.h>)
#include <backends/imgui_impl_sdl.h>
#elif __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl2.h>
#endif

#include <cstdint>
#include <optional>

namespace hangtime {

void start_platform(SDL_Window* window, [[maybe_unused]] SDL_Renderer* renderer) {
#if IMGUI_VERSION_NUM < 18700
  ImGui_ImplSDL2_InitForSDLRenderer(window);
#else
  ImGui_ImplSDL2_InitForSDLRenderer(window, renderer);
#endif
}

void stop_platform() {
  ImGui_ImplSDL2_Shutdown();
}

#if IMGUI_VERSION_NUM < 18700

// This version has no event queue: it sees only the state at the start of a frame, and would
// miss a quick key press. So each frame gets at most one, with the modifiers that it was made with.
void begin_imgui_frame(std::deque<SDL_Event>& events) {
  std::optional<Uint16> modifiers;
  for (; !events.empty(); events.pop_front()) {
    const SDL_Event& event = events.front();
    if (modifiers && (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)) {
      break;
    }
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_KEYDOWN) {
      modifiers = event.key.keysym.mod;
    }
  }
  if (modifiers) {
    ImGui::GetIO().KeyCtrl = (*modifiers & KMOD_CTRL) != 0;
    ImGui::GetIO().KeyShift = (*modifiers & KMOD_SHIFT) != 0;
  }
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
}

#else

void begin_imgui_frame(std::deque<SDL_Event>& events) {
  for (; !events.empty(); events.pop_front()) {
    ImGui_ImplSDL2_ProcessEvent(&events.front());
  }
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
}

#endif

void set_font_density(float pixels_per_point) {
#if IMGUI_VERSION_NUM < 19200
  ImGui::GetIO().FontGlobalScale = 1 / pixels_per_point;
#else
  ImGui::GetStyle().FontScaleMain = 1 / pixels_per_point;
#endif
}

// A texture id is a pointer in early versions and an integer in late ones.
void set_font_texture(SDL_Texture* texture) {
  ImGui::GetIO().Fonts->SetTexID(reinterpret_cast<ImTextureID>(texture));
}

SDL_Texture* texture_of(const ImDrawCmd& command) {
  return reinterpret_cast<SDL_Texture*>(command.GetTexID());
}

void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM < 19200
  ImGui::PushFont(font);
#else
  ImGui::PushFont(font, font->LegacySize);
#endif
}

bool text_field_is_active() {
  const ImGuiID active = ImGui::GetActiveID();
  return active != 0 && ImGui::GetInputTextState(active) != nullptr;
}

void leave_text_field() {
  if (text_field_is_active()) {
    ImGui::ClearActiveID();
  }
}

}  // namespace hangtime
