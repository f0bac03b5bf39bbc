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

}  // namespace

void draw_scene(SDL_Renderer* renderer, const Art& art, const Play& play, const Shot& shot) {
  const SDL_Rect clip{0, 0, shot.view.size.x, shot.view.size.y};
  SDL_RenderSetClipRect(renderer, &clip);
  draw_backdrop(renderer, art, shot.view, play.level().room.bounds.bottom, shot.seconds);
  draw_level(renderer, art, play, shot.view);
  draw_player(renderer, art.fox, play.animation(), shot);
  draw_respawn(renderer, play.animation(), shot);
  SDL_RenderSetClipRect(renderer, nullptr);
}

}  // namespace hangtime
