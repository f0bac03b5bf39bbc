// Wraps everything that differs between Dear ImGui 1.86 (Debian 12) and 1.92 (conda-forge), and
// every use of ImGui's internal header.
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

// Returns true if the key was pressed or repeated on this frame. ImGui gets key presses only while
// text is being typed.
bool key_is_pressed(ImGuiKey key);

// Fonts are built at `pixels_per_point` times their size. This scales them back, so that layout is
// in points.
void set_font_density(float pixels_per_point);
void set_font_texture(SDL_Texture* texture);
ImTextureID id_of(SDL_Texture* texture);
SDL_Texture* texture_of(const ImDrawCmd& command);

void push_font(ImFont* font);

// Sets the style colours that only newer versions have, so that all versions look alike.
void derive_newer_colours(ImGuiStyle& style);

// Returns true if a text field has the keyboard on this frame. ImGui's own flag is a frame late.
bool text_field_is_active();

// Substitutes U+FFFD for each invalid byte, and for each character that a text field can't hold.
// Early ImGui versions miscount the length of such text, and abort.
std::string typeable(const std::string& text);

// Ends typing as a click elsewhere would.
void leave_text_field();

// `at` is in points. The panel, the strips and any open list are windows, and the room is not.
bool is_over_a_window(ImVec2 at);
// Scrolls the topmost window there that can scroll, so that its content moves up by `points`.
void scroll_window_at(ImVec2 at, float points);

// Closes any open drop-down list. Returns true if a list was open.
bool close_drop_down();

}  // namespace hangtime
