#include "game/scene.hpp"

#include <cmath>
#include <numbers>

#include "game/backdrop.hpp"
#include "game/level_drawing.hpp"
#include "game/palette.hpp"

namespace hangtime {
namespace {

constexpr Vec2 kDrawnBody{12, 14};  // px: the collision box that the fox was drawn around
constexpr int kRespawnSteps = 20;

// Stretched with the collision box, so that what collides is what is seen.
void draw_player(SDL_Renderer* renderer, const Sheet& fox, const Animation& animation,
                 const Shot& shot) {
  const int frame_width = fox.size.x / static_cast<int>(Pose::end);
  const SDL_Rect source{static_cast<int>(animation.pose) * frame_width, 0, frame_width, fox.size.y};
  const auto stretched = [&](int pixels, double share) {
    return static_cast<int>(std::lround(pixels * share * shot.view.zoom));
  };
  const int width = stretched(source.w, shot.body.size.x / kDrawnBody.x);
  const int height = stretched(source.h, shot.body.size.y / kDrawnBody.y);
  const SDL_Point feet = shot.view.to_screen(shot.body.feet);
  const SDL_Rect target{feet.x - width / 2, feet.y - height, width, height};
  SDL_RenderCopyEx(renderer, fox.texture.get(), &source, &target, 0, nullptr,
                   animation.faces_left ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

// A respawn takes no time, so a fade from dark and a closing ring lead the eye to the new place.
void draw_respawn(SDL_Renderer* renderer, const Animation& animation, const Shot& shot) {
  const double left = 1 - 1.0 * animation.since_respawn / kRespawnSteps;
  if (left <= 0) {
    return;
  }
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer, kInk.r, kInk.g, kInk.b, static_cast<Uint8>(190 * left * left));
  const SDL_Rect whole{0, 0, shot.view.size.x, shot.view.size.y};
  SDL_RenderFillRect(renderer, &whole);

  const SDL_Color colour = animation.died ? kRed : kTeal;
  SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
  constexpr int kSparks = 10;
  const double radius = 6 + 34 * left * left;
  const int half = shot.view.zoom;
  for (int spark = 0; spark < kSparks; ++spark) {
    const double angle = 2 * std::numbers::pi * spark / kSparks + left;
    const SDL_Point at =
        shot.view.to_screen({shot.body.feet.x + radius * std::cos(angle),
                             shot.body.feet.y - shot.body.size.y / 2 + radius * std::sin(angle)});
    const SDL_Rect dot{at.x - half, at.y - half, 2 * half, 2 * half};
    SDL_RenderFillRect(renderer, &dot);
  }
}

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
  const double room_bottom = play.level().room.bounds.bottom;
  if (software_) {
    draw_coarse_backdrop(shot, room_bottom);
  } else {
    draw_backdrop(renderer_, art_, shot.view, room_bottom, shot.seconds);
  }
  draw_level(renderer_, art_, play, shot.view);
  draw_player(renderer_, art_.fox, play.animation(), shot);
  draw_respawn(renderer_, play.animation(), shot);
  SDL_RenderSetClipRect(renderer_, nullptr);
}

// Blending every layer at full size would take most of a frame in software. So they are joined
// at one pixel a room pixel, and the result is enlarged once.
void Scene::draw_coarse_backdrop(const Shot& shot, double room_bottom) {
  const int zoom = shot.view.zoom;
  const SDL_Point size{(shot.view.size.x + zoom - 1) / zoom, (shot.view.size.y + zoom - 1) / zoom};
  if (size.x != canvas_.size.x || size.y != canvas_.size.y) {
    canvas_ = {Owned<SDL_Texture>(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                                    SDL_TEXTUREACCESS_TARGET, size.x, size.y)),
               size};
  }
  SDL_SetRenderTarget(renderer_, canvas_.texture.get());
  draw_backdrop(renderer_, art_, {size, 1, shot.view.origin}, room_bottom, shot.seconds);
  SDL_SetRenderTarget(renderer_, nullptr);
  const SDL_Rect target{0, 0, size.x * zoom, size.y * zoom};
  SDL_RenderCopy(renderer_, canvas_.texture.get(), nullptr, &target);
}

}  // namespace hangtime
