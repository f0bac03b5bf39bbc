#include "workbench/play/play.hpp"

#include <algorithm>
#include <utility>

#include "formats/replay.hpp"
#include "sim/parameters.hpp"

namespace hangtime {
namespace {

// After the player has been idle for this many steps, the next input restarts the ghost from the
// player's position.
constexpr int kRejoinSteps = kStepsPerSecond;

}  // namespace

Play::Play(Level level, const Tuning& tuning, const std::optional<Rest>& start)
    : Play(std::make_shared<const Level>(std::move(level)), tuning, start) {}

Play::Play(std::shared_ptr<const Level> level, const Tuning& tuning,
           const std::optional<Rest>& start)
    : level_(std::move(level)) {
  const auto params = params_for(tuning);
  history_.push_back({0, {}, params, first_world(start, level_->room, params->physics)});
  looks_.push_back({camera_on(world(), level_->room.tile_size)});
}

void Play::step(const Tuning& tuning, const Input& input, const Tuning* rival) {
  const Room& room = level_->room;
  PastStep next{present().frame + 1, input, params_for(tuning), {}};
  const Physics& physics = next.params->physics;
  next.world = hangtime::step(world(), room, physics, input);
  const Look& before = looks_[cursor_];
  Look look{has_respawned(next.world) ? camera_on(next.world, room.tile_size)
                                      : follow(before.camera, next.world, tuning, room.tile_size),
            animate(before.animation, next.world, room, input),
            rival == nullptr ? nullptr : std::make_shared<const Ghost>(ghost_after(next, *rival)),
            next.is_idle() ? std::min(before.idle_steps + 1, kRejoinSteps) : 0};
  juice_.step(world(), next.world, look.animation, physics, tuning);
  aids_.step(world(), next.world, room, physics, input);

  history_.resize(cursor_ + 1);
  looks_.resize(cursor_ + 1);
  history_.push_back(std::move(next));
  looks_.push_back(std::move(look));
  if (history_.size() > kMostSteps + 1) {
    history_.pop_front();
    looks_.pop_front();
  }
  cursor_ = history_.size() - 1;
}

void Play::seek(std::size_t index) {
  if (std::exchange(cursor_, index) != index) {
    juice_ = {};
    aids_ = {};
  }
}

// A respawn teleports the body. Interpolating across that step would smear the body over the room.
std::size_t Play::previous() const {
  return cursor_ == 0 || has_respawned(world()) ? cursor_ : cursor_ - 1;
}

std::shared_ptr<const StepParams> Play::params_for(const Tuning& tuning) const {
  if (!history_.empty() && present().params->tuning == tuning) {
    return present().params;
  }
  return std::make_shared<const StepParams>(
      StepParams{tuning, physics_for(tuning, level_->room.tile_size)});
}

Ghost Play::ghost_after(const PastStep& next, const Tuning& rival) const {
  const Room& room = level_->room;
  if (has_respawned(next.world)) {
    return {next.world, {}};
  }
  const bool sets_off = looks_[cursor_].idle_steps == kRejoinSteps && next.input != Input{};
  const Ghost from = ghost() == nullptr || sets_off ? Ghost{world(), animation()} : *ghost();
  const World after =
      hangtime::step(from.world, room, physics_for(rival, room.tile_size), next.input);
  return {after, animate(from.animation, after, room, next.input)};
}

Box Play::box_of(const Mover& mover, double blend) const {
  return moved(mover.shape.box, blended(mover.offset_at(previous_world().clock),
                                        mover.offset_at(world().clock), blend));
}

Snapshot Play::snapshot(double blend, Vec2i view_size, int covered) const {
  const Look& before = looks_[previous()];
  const Look& now = looks_[cursor_];
  const Body body{blended(previous_world().body.feet, world().body.feet, blend), world().body.size};
  const Vec2 centre = blended(before.camera.centre, now.camera.centre, blend);
  const Vec2i shown{view_size.x, std::max(view_size.y - covered, 1)};
  const double magnification = present().params->tuning.camera_zoom *
                               std::min(view_size.x, view_size.y) / std::min(shown.x, shown.y);
  const auto view_at = [&](Vec2 place) {
    return view_of(place, body.box(), level_->room.bounds, shown, magnification,
                   level_->room.tile_size);
  };
  View view = view_at(centre);
  if (level_->imported != nullptr && view.origin.y < 0) {  // an imported map has no art above y = 0
    view = view_at({centre.x, size_of(view.visible()).y / 2});
  }
  Snapshot snapshot{view.shifted(juice_.shake()), body,
                    (static_cast<double>(now.animation.steps) + blend) / kStepsPerSecond, blend};
  if (now.ghost != nullptr) {
    snapshot.ghost = *now.ghost;
    if (before.ghost != nullptr && !has_respawned(now.ghost->world) &&
        before.idle_steps < kRejoinSteps) {
      snapshot.ghost->world.body.feet =
          blended(before.ghost->world.body.feet, now.ghost->world.body.feet, blend);
    }
  }
  return snapshot;
}

}  // namespace hangtime
