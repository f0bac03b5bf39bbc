// Hands Dear ImGui's draw lists to SDL. The packaged libraries lack the back end for this.
#pragma once

#include <imgui.h>

#include "platform/sdl.hpp"

namespace hangtime {

// Builds the font atlas. The texture must outlive every frame that is drawn with it.
Owned<SDL_Texture> upload_fonts(SDL_Renderer* renderer);

void render_draw_data(SDL_Renderer* renderer, const ImDrawData& data, float pixels_per_point);

}  // namespace hangtime
