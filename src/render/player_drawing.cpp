#include "render/player_drawing.hpp"

#include <cmath>
#include <numbers>

#include "workbench/look/palette.hpp"
#include "workbench/look/stamina_look.hpp"

namespace hangtime {
namespace {

constexpr Vec2 kDrawnBody{12, 14};  // px: the collision box that the fox was drawn around
constexpr int kRespawnSteps = 20;
constexpr Colour kUntinted{0xff, 0xff, 0xff, 0xff};

struct Figure {
  Body body;
  Pose pose = Pose::idle;
  bool faces_left = false;
  double lean = 0;
  bool silhouette = false;  // from the sheet's lower row
};

// The sprite is scaled to the collision box, so that what the player sees is what collides. Leaning
// shifts each row of pixels sideways, because rotation would distort the pixels.
void draw_figure(const Canvas& canvas, const Figure& figure) {
  const Sheet& fox = canvas.art.fox;
  const Vec2i frame{fox.size.x / static_cast<int>(Pose::end), fox.size.y / 2};
  const Vec2 pixel =
      Vec2{figure.body.size.x / kDrawnBody.x, figure.body.size.y / kDrawnBody.y} * canvas.view.zoom;
  const auto whole = [](double length) { return static_cast<int>(std::lround(length)); };
  const Vec2i feet = canvas.view.to_screen(figure.body.feet);
  const int width = whole(frame.x * pixel.x);
  for (int row = 0; row < frame.y; ++row) {
    const int rise = whole((frame.y - row) * pixel.y);
    const SDL_Rect source{static_cast<int>(figure.pose) * frame.x,
                          row + (figure.silhouette ? frame.y : 0), frame.x, 1};
    const SDL_Rect target{feet.x - width / 2 + whole(rise * figure.lean), feet.y - rise, width,
                          rise - whole((frame.y - row - 1) * pixel.y)};
    canvas.copy_to(fox, source, target, figure.faces_left ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
  }
}

void tint(const Sheet& sheet, Colour colour) {
  SDL_SetTextureColorMod(sheet.texture.get(), colour.r, colour.g, colour.b);
  SDL_SetTextureAlphaMod(sheet.texture.get(), colour.a);
}

void draw_silhouette(const Canvas& canvas, const Body& body, Pose pose, bool faces_left,
                     Colour colour) {
  tint(canvas.art.fox, colour);
  draw_figure(canvas, {body, pose, faces_left, 0, true});
  tint(canvas.art.fox, kUntinted);
}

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

void draw_player(const Canvas& canvas, const Play& play, const Snapshot& snapshot) {
  const Animation& animation = play.animation();
  const Juice& juice = play.juice();
  if (const auto& ghost = snapshot.ghost) {
    draw_silhouette(canvas, ghost->world.body, ghost->animation.pose, ghost->animation.faces_left,
                    with_alpha(kIce, 190));
  }
  if (const auto& ghost = snapshot.route_ghost) {
    draw_silhouette(canvas, ghost->world.body, ghost->animation.pose, ghost->animation.faces_left,
                    with_alpha(kGold, 220));
  }
  if (!snapshot.shows_player) {
    return;
  }
  for (const AfterImage& image : juice.trail()) {
    draw_silhouette(canvas, {image.feet, snapshot.body.size}, image.pose, image.faces_left,
                    with_alpha(kTeal, 150 * image.strength));
  }
  const Body drawn{snapshot.body.feet + Vec2{0, animation.sink},
                   {snapshot.body.size.x * (1 - 0.8 * juice.stretch()),
                    snapshot.body.size.y * (1 + juice.stretch())}};
  draw_figure(canvas, {drawn, animation.pose, animation.faces_left, juice.lean()});
  const Motor& motor = play.world().motor;
  const Physics& physics = play.present().params->physics;
  if (is_flushed(motor, physics)) {
    tint(canvas.art.fox, with_alpha(kRed, 150));
    draw_figure(canvas, {drawn, animation.pose, animation.faces_left, juice.lean(), true});
    tint(canvas.art.fox, kUntinted);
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
