#include "ui/imgui_renderer.hpp"

#include <cmath>

#include "ui/imgui_versions.hpp"

namespace hangtime {
namespace {

void render_command(SDL_Renderer* renderer, const ImDrawList& list, const ImDrawCmd& command) {
  const ImVec4& box = command.ClipRect;
  const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                      static_cast<int>(std::ceil(box.z - box.x)),
                      static_cast<int>(std::ceil(box.w - box.y))};
  if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) {
    return;
  }
  SDL_RenderSetClipRect(renderer, &clip);
  const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
  constexpr int kStride = sizeof(ImDrawVert);
  SDL_RenderGeometryRaw(renderer, texture_of(command), &first.pos.x, kStride,
                        reinterpret_cast<const SDL_Color*>(&first.col), kStride, &first.uv.x,
                        kStride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                        list.IdxBuffer.Data + command.IdxOffset,
                        static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
}

}  // namespace

Owned<SDL_Texture> upload_fonts(SDL_Renderer* renderer) {
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
  // The atlas is white, so red and blue may swap into the order that software draws fastest.
  Owned<SDL_Texture> texture(
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STATIC, width, height));
  SDL_UpdateTexture(texture.get(), nullptr, pixels, 4 * width);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  set_font_texture(texture.get());
  return texture;
}

void render_draw_data(SDL_Renderer* renderer, const ImDrawData& data, float pixels_per_point) {
  SDL_RenderSetScale(renderer, pixels_per_point, pixels_per_point);
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    for (const ImDrawCmd& command : list.CmdBuffer) {
      render_command(renderer, list, command);
    }
  }
  SDL_RenderSetClipRect(renderer, nullptr);
  SDL_RenderSetScale(renderer, 1, 1);
}

}  // namespace hangtime
