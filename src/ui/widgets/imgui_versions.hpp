// All that differs between Dear ImGui 1.86 (Debian 12) and 1.92 (conda-forge), and every use of
// its internal header.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <span>
#include <string>

namespace hangtime {

void start_platform(SDL_Window* window, SDL_Renderer* renderer);
void stop_platform();

// `events` hold at most one key press or click. `seconds` have passed since the last frame.
void begin_imgui_frame(std::span<const SDL_Event> events, float seconds);
bool imgui_has_queued_input();

// On this frame, or as a repeat. ImGui is given key presses only while text is being typed.
bool key_is_pressed(ImGuiKey key);

// Fonts are built at `pixels_per_point` times their size, and shrunk by this to lay out in points.
void set_font_density(float pixels_per_point);
void set_font_texture(SDL_Texture* texture);
ImTextureID id_of(SDL_Texture* texture);
SDL_Texture* texture_of(const ImDrawCmd& command);

void push_font(ImFont* font);

// Gives the colours that only later versions have the look of earlier ones.
void derive_newer_colours(ImGuiStyle& style);

// Whether a text field has the keyboard, as of this frame. ImGui's own flag is a frame late.
bool text_field_is_active();

// With a replacement mark for each stray byte, and for each character that a field can't hold.
// Early versions miscount the length of text that has them, and abort.
std::string typeable(const std::string& text);

// Ends typing as a click elsewhere would.
void leave_text_field();

// Returns whether a drop-down list was open.
bool close_drop_down();

}  // namespace hangtime
