#include "ui/imgui_renderer.hpp"

#include <cmath>
#include <vector>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// Vertices are scaled here because, with SDL's own scaling, the software renderer rounds glyphs to
// whole points.
void render_list(SDL_Renderer* renderer, const ImDrawList& list, float scale) {
  std::vector<SDL_FPoint> positions;
  positions.reserve(static_cast<std::size_t>(list.VtxBuffer.Size));
  for (const ImDrawVert& vertex : list.VtxBuffer) {
    positions.push_back({vertex.pos.x * scale, vertex.pos.y * scale});
  }
  const auto pixels = [&](float points) { return static_cast<int>(std::lround(points * scale)); };
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4& box = command.ClipRect;
    const SDL_Rect clip{pixels(box.x), pixels(box.y), pixels(box.z - box.x), pixels(box.w - box.y)};
    if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) {
      continue;
    }
    SDL_RenderSetClipRect(renderer, &clip);
    const int offset = static_cast<int>(command.VtxOffset);
    const ImDrawVert& first = list.VtxBuffer[offset];
    SDL_RenderGeometryRaw(renderer, texture_of(command), &positions[command.VtxOffset].x,
                          sizeof(SDL_FPoint), reinterpret_cast<const SDL_Color*>(&first.col),
                          sizeof(ImDrawVert), &first.uv.x, sizeof(ImDrawVert),
                          list.VtxBuffer.Size - offset, list.IdxBuffer.Data + command.IdxOffset,
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
  }
}

}  // namespace

Owned<SDL_Texture> upload_fonts(SDL_Renderer* renderer) {
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
  // The atlas is white, so channel order doesn't matter. BGRA is fastest for the software renderer.
  Owned<SDL_Texture> texture(
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STATIC, width, height));
  SDL_UpdateTexture(texture.get(), nullptr, pixels, 4 * width);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  set_font_texture(texture.get());
  return texture;
}

void render_draw_data(SDL_Renderer* renderer, const ImDrawData& data, float pixels_per_point) {
  for (int index = 0; index < data.CmdListsCount; ++index) {
    render_list(renderer, *data.CmdLists[index], pixels_per_point);
  }
  SDL_RenderSetClipRect(renderer, nullptr);
}

}  // namespace hangtime
