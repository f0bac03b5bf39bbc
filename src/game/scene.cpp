#include "game/scene.hpp"

#include "game/backdrop.hpp"
#include "game/level_drawing.hpp"
#include "game/palette.hpp"
#include "game/player_drawing.hpp"
#include "game/shape_drawing.hpp"

namespace hangtime {
namespace {

bool is_software(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

}  // namespace

Scene::Scene(SDL_Renderer* renderer, const Shipped& shipped)
    : renderer_(renderer), art_(load_art(renderer, shipped)), software_(is_software(renderer)) {}

void Scene::draw(const Play& play, const Shot& shot) {
  SDL_SetRenderDrawColor(renderer_, kDeep.r, kDeep.g, kDeep.b, kDeep.a);
  SDL_RenderClear(renderer_);
  const SDL_Rect clip{0, 0, shot.view.size.x, shot.view.size.y};
  SDL_RenderSetClipRect(renderer_, &clip);
  const Level& level = play.level();
  if (software_) {
    draw_coarse_backdrop(shot, level);
  } else {
    draw_backdrop(renderer_, art_, shot.view, level, shot.seconds);
  }
  const Canvas canvas{renderer_, art_, shot.view};
  draw_tracks(canvas, level.room);
  draw_movers(canvas, play, shot);
  draw_ground(canvas, play);
  draw_ramps(canvas, level.room);
  draw_fixtures(canvas, play);
  draw_berries(canvas, play, shot);
  draw_player(canvas, play, shot);
  SDL_RenderSetClipRect(renderer_, nullptr);
}

// Blending every layer at full size would take most of a frame in software. So they are joined
// at one pixel a room pixel, and the result is enlarged once.
void Scene::draw_coarse_backdrop(const Shot& shot, const Level& level) {
  const int zoom = shot.view.zoom;
  const SDL_Point size{(shot.view.size.x + zoom - 1) / zoom, (shot.view.size.y + zoom - 1) / zoom};
  if (size.x != coarse_.size.x || size.y != coarse_.size.y) {
    coarse_ = {Owned<SDL_Texture>(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                                    SDL_TEXTUREACCESS_TARGET, size.x, size.y)),
               size};
  }
  SDL_SetRenderTarget(renderer_, coarse_.texture.get());
  draw_backdrop(renderer_, art_, {size, 1, shot.view.origin}, level, shot.seconds);
  SDL_SetRenderTarget(renderer_, nullptr);
  const SDL_Rect target{0, 0, size.x * zoom, size.y * zoom};
  SDL_RenderCopy(renderer_, coarse_.texture.get(), nullptr, &target);
}

}  // namespace hangtime
