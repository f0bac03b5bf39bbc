#include "render/scene.hpp"

#include <utility>

#include "render/backdrop.hpp"
#include "render/level_drawing.hpp"
#include "render/player_drawing.hpp"
#include "render/shape_drawing.hpp"
#include "render/stand_ins.hpp"
#include "workbench/look/palette.hpp"

namespace hangtime {
namespace {

bool is_software(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

}  // namespace

Scene::Scene(SDL_Renderer* renderer, const ShippedFiles& shipped)
    : renderer_(renderer), art_(load_art(renderer, shipped)), software_(is_software(renderer)) {}

void Scene::draw(const Play& play, const Character& character, const Snapshot& snapshot,
                 Warnings& warnings) {
  if (std::exchange(character_picture_, character.picture) != character.picture) {
    character_art_ = {};
    warn_on_error(warnings, [&] {
      character_art_ = art_of(renderer_, *character.picture, character.files.picture_path);
    });
  }
  map_.prepare(renderer_, play.level().imported, warnings);
  SDL_SetRenderDrawColor(renderer_, kDeep.r, kDeep.g, kDeep.b, kDeep.a);
  SDL_RenderClear(renderer_);
  const SDL_Rect clip{0, 0, snapshot.view.size.x, snapshot.view.size.y};
  SDL_RenderSetClipRect(renderer_, &clip);
  const Canvas canvas{renderer_, art_, snapshot.view};
  if (play.level().imported != nullptr) {
    draw_map(canvas, play, snapshot);
  } else {
    draw_text_room(canvas, play, snapshot);
  }
  draw_creatures(canvas, play, snapshot, map_.pictured());
  draw_player(canvas, character, character_art_, play, snapshot);
  SDL_RenderSetClipRect(renderer_, nullptr);
}

void Scene::draw_text_room(const Canvas& canvas, const Play& play, const Snapshot& snapshot) {
  draw_sky(snapshot, play.level());
  draw_tracks(canvas, play.level().room, {});
  draw_movers(canvas, play, snapshot, {});
  draw_ground(canvas, play);
  draw_loose_ground(canvas, play.level());
  draw_fixtures(canvas, play);
  draw_berries(canvas, play, snapshot, {});
}

// The player is later drawn over every layer, because a map doesn't say which layers are in front.
void Scene::draw_map(const Canvas& canvas, const Play& play, const Snapshot& snapshot) {
  const Level& level = play.level();
  if (map_.has_art()) {
    map_.draw_colours(canvas);
  } else {
    draw_sky(snapshot, level);
  }
  map_.draw_layers(canvas, {snapshot.seconds, &play, snapshot.blend});
  draw_tracks(canvas, level.room, map_.pictured());
  draw_movers(canvas, play, snapshot, map_.pictured());
  if (!map_.has_art()) {
    draw_ground(canvas, play);
    draw_loose_ground(canvas, level);
    draw_stand_ins(canvas, play, {ShapeKind::checkpoint});
  } else {
    const Box around = grown(canvas.view.visible(), 2 * level.room.tile_size);
    for (const Shape& shape : map_.bare_things_near(around)) {
      draw_stand_in(canvas, play, shape);
    }
  }
  if (!map_.has_art() || level.imported->lacks_ground) {
    draw_stand_ins(canvas, play,
                   {ShapeKind::one_way, ShapeKind::ladder, ShapeKind::hazard, ShapeKind::spring});
  }
  if (!map_.has_art() || level.imported->choices.goal) {
    draw_stand_ins(canvas, play, {ShapeKind::goal});
  }
  draw_berries(canvas, play, snapshot, map_.pictured());
}

// Blending every layer at full size would take most of a frame on the software renderer. There the
// layers are composited at the art's own size, and the result is enlarged once.
void Scene::draw_sky(const Snapshot& snapshot, const Level& level) {
  const BackdropView view = backdrop_view(snapshot.view, level.room);
  if (!software_) {
    return draw_backdrop(renderer_, art_, view, level.info.sky, snapshot.seconds);
  }
  const int zoom = view.zoom;
  const Vec2i size{(view.size.x + zoom - 1) / zoom, (view.size.y + zoom - 1) / zoom};
  if (size.x != low_res_sky_.size.x || size.y != low_res_sky_.size.y) {
    low_res_sky_ = {Owned<SDL_Texture>(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                                         SDL_TEXTUREACCESS_TARGET, size.x, size.y)),
                    size};
  }
  SDL_SetRenderTarget(renderer_, low_res_sky_.texture.get());
  draw_backdrop(renderer_, art_, {size, 1, view.left, view.climb}, level.info.sky,
                snapshot.seconds);
  SDL_SetRenderTarget(renderer_, nullptr);
  const SDL_Rect target{0, 0, size.x * zoom, size.y * zoom};
  SDL_RenderCopy(renderer_, low_res_sky_.texture.get(), nullptr, &target);
}

}  // namespace hangtime
