#include "ui/widgets/imgui_versions.hpp"

#include <imgui_internal.h>

#if __has_include(<backends/imgui_impl_sdl.h>)
#include <backends/imgui_impl_sdl.h>
#elif __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl2.h>
#endif

#include <algorithm>
#include <array>
#include <cfloat>
#include <vector>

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

namespace {

constexpr std::array kMouseButtons{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};

// This ImGui version has no event queue, and its back end polls the devices' current state. That
// would misplace a quick click, so the state is rebuilt from the frame's events.
struct FrameInput {
  ImVec2 mouse = ImGui::GetIO().MousePos;
  std::array<bool, 3> mouse_down{ImGui::GetIO().MouseDown[0], ImGui::GetIO().MouseDown[1],
                                 ImGui::GetIO().MouseDown[2]};
  int modifiers = SDL_GetModState();

  void take(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
      mouse = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
      mouse = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
      for (std::size_t index = 0; index < kMouseButtons.size(); ++index) {
        if (event.button.button == kMouseButtons[index]) {
          mouse_down[index] = event.type == SDL_MOUSEBUTTONDOWN;
        }
      }
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE &&
               std::ranges::count(mouse_down, true) == 0) {
      mouse = {-FLT_MAX, -FLT_MAX};
    } else if (event.type == SDL_KEYDOWN) {
      modifiers = event.key.keysym.mod;
    }
  }
};

}  // namespace

void begin_imgui_frame(std::span<const SDL_Event> events, float seconds) {
  FrameInput input;
  for (const SDL_Event& event : events) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    input.take(event);
  }
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = seconds;
  io.MousePos = input.mouse;
  std::ranges::copy(input.mouse_down, std::begin(io.MouseDown));
  io.KeyCtrl = (input.modifiers & KMOD_CTRL) != 0;
  io.KeyShift = (input.modifiers & KMOD_SHIFT) != 0;
  io.KeyAlt = (input.modifiers & KMOD_ALT) != 0;
  ImGui::NewFrame();
}

bool key_is_pressed(ImGuiKey key) {
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key));
}

bool imgui_has_queued_input() {
  return false;
}

#else

void begin_imgui_frame(std::span<const SDL_Event> events, float seconds) {
  for (const SDL_Event& event : events) {
    ImGui_ImplSDL2_ProcessEvent(&event);
  }
  ImGui_ImplSDL2_NewFrame();
  ImGui::GetIO().DeltaTime = seconds;
  ImGui::NewFrame();
}

bool key_is_pressed(ImGuiKey key) {
  return ImGui::IsKeyPressed(key);
}

bool imgui_has_queued_input() {
  return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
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
ImTextureID id_of(SDL_Texture* texture) {
  return reinterpret_cast<ImTextureID>(texture);
}

void set_font_texture(SDL_Texture* texture) {
  ImGui::GetIO().Fonts->SetTexID(id_of(texture));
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

void derive_newer_colours([[maybe_unused]] ImGuiStyle& style) {
#if IMGUI_VERSION_NUM >= 19280
  style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

bool text_field_is_active() {
  const ImGuiID active = ImGui::GetActiveID();
  return active != 0 && ImGui::GetInputTextState(active) != nullptr;
}

std::string typeable(const std::string& text) {
  std::vector<ImWchar> characters(text.size() + 1);
  ImTextStrFromUtf8(characters.data(), static_cast<int>(characters.size()), text.c_str(), nullptr);
  std::vector<char> bytes(4 * characters.size());
  ImTextStrToUtf8(bytes.data(), static_cast<int>(bytes.size()), characters.data(), nullptr);
  return bytes.data();
}

namespace {

// Returns the windows that were drawn at this place, the topmost last.
std::vector<ImGuiWindow*> windows_at(ImVec2 at) {
  std::vector<ImGuiWindow*> found;
  for (ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    if (window->Active && !window->Hidden && !window->IsFallbackWindow &&
        window->OuterRectClipped.Contains(at)) {
      found.push_back(window);
    }
  }
  return found;
}

}  // namespace

bool is_over_a_window(ImVec2 at) {
  return !windows_at(at).empty();
}

void scroll_window_at(ImVec2 at, float points) {
  std::vector<ImGuiWindow*> windows = windows_at(at);
  std::erase_if(windows, [](const ImGuiWindow* window) {
    return window->ScrollMax.y == 0 || (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0;
  });
  if (!windows.empty()) {
    windows.back()->Scroll.y += points;  // ImGui clamps it when the window is next drawn
  }
}

bool close_drop_down() {
  const bool open = !ImGui::GetCurrentContext()->OpenPopupStack.empty();
  if (open) {
    ImGui::ClosePopupToLevel(0, true);
  }
  return open;
}

void leave_text_field() {
  if (text_field_is_active()) {
    ImGui::ClearActiveID();
  }
}

}  // namespace hangtime
