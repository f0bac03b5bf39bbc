#include "render/player_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "workbench/look/palette.hpp"
#include "workbench/look/stamina_look.hpp"

namespace hangtime {
namespace {

constexpr int kRespawnSteps = 20;

struct Figure {
  Body body;
  Pose pose = Pose::idle;
  int clip_steps = 0;
  bool faces_left = false;
  double stretch = 0;  // as Juice gives these two
  double lean = 0;
};

Figure figure_of(const Body& body, const Animation& animation) {
  return {body, animation.pose, animation.clip_steps, animation.faces_left};
}

struct FigurePainter {
  const Canvas& canvas;
  const Character& character;
  const CharacterArt& art;
  double tile_size;  // the room's

  // The size of one of the picture's pixels, in output pixels.
  [[nodiscard]] Vec2 pixel_of(const Figure& figure) const {
    const Vec2 body = character.stretches ? figure.body.size : character.body_at(tile_size);
    return Vec2{body.x * (1 - 0.8 * figure.stretch) / character.body.x,
                body.y * (1 + figure.stretch) / character.body.y} *
           canvas.view.zoom;
  }

  // Leaning shifts each row of pixels sideways, because rotation would distort the pixels.
  void draw(const Figure& figure, const Sheet& sheet) const {
    const SheetFrame& frame = character.frame_for(figure.pose, figure.clip_steps);
    const PixelBox& box = frame.box;
    const Vec2 pixel = pixel_of(figure);
    const auto whole = [](double length) {
      return static_cast<int>(std::lround(std::clamp(length, -1e8, 1e8)));
    };
    const Vec2i feet = canvas.view.to_screen(figure.body.feet);
    const bool is_mirrored = figure.faces_left != character.faces_left;
    const Vec2i anchor{character.feet.x - frame.offset.x, character.feet.y - frame.offset.y};
    const int width = whole(box.size.x * pixel.x);
    const double behind = is_mirrored ? box.size.x - anchor.x : anchor.x;  // px left of the feet
    const int left = feet.x - whole(std::floor(behind * width / std::max(box.size.x, 1)));
    for (int row = 0; row < box.size.y; ++row) {
      const int rise = whole((anchor.y - row) * pixel.y);
      const SDL_Rect target{left + whole(rise * figure.lean), feet.y - rise, width,
                            rise - whole((anchor.y - row - 1) * pixel.y)};
      canvas.copy_to(sheet, {box.at.x, box.at.y + row, box.size.x, 1}, target,
                     is_mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
  }

  void draw_silhouette(const Figure& figure, Colour colour) const {
    SDL_SetTextureColorMod(art.silhouette.texture.get(), colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(art.silhouette.texture.get(), colour.a);
    draw(figure, art.silhouette);
  }
};

// A gauge above the head, for as long as some stamina is used up.
void draw_stamina(const Canvas& canvas, const Body& body, double left, double unit) {
  const Box gauge = Body{body.feet - Vec2{0, body.size.y + 5 * unit}, Vec2{10, 2} * unit}.box();
  canvas.fill(grown(gauge, unit), kInk);
  canvas.fill(gauge, kStone);
  canvas.fill({gauge.left, gauge.top, std::lerp(gauge.left, gauge.right, left), gauge.bottom},
              left > kLowStamina ? kLime : kRed);
}

// A respawn takes no time, so a fade from dark and a closing ring lead the eye to the new place.
void draw_respawn(const Canvas& canvas, const Animation& animation, const Body& body, double unit) {
  const double left = 1 - 1.0 * animation.since_respawn / kRespawnSteps;
  if (left <= 0) {
    return;
  }
  canvas.fill(canvas.view.visible(), with_alpha(kInk, 190 * left * left));
  constexpr int kSparks = 10;
  const double radius = (6 + 34 * left * left) * unit;
  for (int spark = 0; spark < kSparks; ++spark) {
    const double angle = 2 * std::numbers::pi * spark / kSparks + left;
    canvas.dot(centre_of(body.box()) + Vec2{std::cos(angle), std::sin(angle)} * radius, 2 * unit,
               animation.died ? kRed : kTeal);
  }
}

}  // namespace

void draw_player(const Canvas& canvas, const Character& character, const CharacterArt& art,
                 const Play& play, const Snapshot& snapshot) {
  const Animation& animation = play.animation();
  const Juice& juice = play.juice();
  const FigurePainter painter{canvas, character, art, play.level().room.tile_size};
  if (const auto& ghost = snapshot.ghost) {
    painter.draw_silhouette(figure_of(ghost->world.body, ghost->animation), with_alpha(kIce, 190));
  }
  if (const auto& ghost = snapshot.route_ghost) {
    painter.draw_silhouette(figure_of(ghost->world.body, ghost->animation), with_alpha(kGold, 220));
  }
  if (!snapshot.shows_player) {
    return;
  }
  for (const AfterImage& image : juice.trail()) {
    painter.draw_silhouette(
        {{image.feet, snapshot.body.size}, image.pose, image.clip_steps, image.faces_left},
        with_alpha(kTeal, 150 * image.strength));
  }
  Figure player =
      figure_of({snapshot.body.feet + Vec2{0, animation.sink}, snapshot.body.size}, animation);
  player.stretch = juice.stretch();
  player.lean = juice.lean();
  painter.draw(player, art.colours);
  const Motor& motor = play.world().motor;
  const Physics& physics = play.present().params->physics;
  if (is_flushed(motor, physics)) {
    painter.draw_silhouette(player, with_alpha(kRed, 150));
  }
  if (has_stamina_limit(physics) && motor.stamina_used > 0 && !motor.gliding) {
    draw_stamina(canvas, snapshot.body, stamina_left(motor, physics), art_pixel(physics.tile_size));
  }
  for (const Particle& particle : juice.particles()) {
    const double life_used = (particle.age + snapshot.blend) / particle.life;
    canvas.dot(particle.at + particle.velocity * snapshot.blend,
               particle.size * (1 - life_used * life_used), particle.colour);
  }
  draw_respawn(canvas, animation, snapshot.body, art_pixel(play.level().room.tile_size));
}

}  // namespace hangtime
