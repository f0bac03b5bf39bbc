#include "workbench/play/session.hpp"

#include <algorithm>
#include <utility>

#include "levels/import/imported_map.hpp"

namespace hangtime {
namespace {

// Returns the index of the step before a death in the last two seconds, unless the player has
// jumped since, and so has begun another try.
std::optional<std::size_t> recent_miss(const Play& play) {
  constexpr std::size_t kRecentDeathSteps = std::size_t{2} * kStepsPerSecond;
  for (std::size_t at = play.cursor(); at > 0 && play.cursor() - at < kRecentDeathSteps; --at) {
    const Events events = play.history()[at].world.events;
    if (events.has(Event::die)) {
      return at - 1;
    }
    if (events.has(Event::jump) || events.has(Event::respawn)) {
      break;
    }
  }
  return std::nullopt;
}

bool is_within_room(const Body& body, const Room& room) {
  return body.feet.y <= room.bounds.bottom && overlap_x(body.box(), room.bounds);
}

}  // namespace

void Session::begin(Level level, const Tuning& tuning, const std::optional<Rest>& start) {
  course_.open(std::move(level), tuning, start);
  set_unsaved(is_unsaved_);
  leave_replay();
  paused_from_.reset();
}

void Session::set_unsaved(bool is_unsaved) {
  is_unsaved_ = is_unsaved;
  course_.set_practice(is_unsaved_ || chosen_start_);
}

void Session::open(Level level, const Tuning& tuning) {
  ++levels_opened_;
  chosen_start_.reset();
  is_unsaved_ = paused_ = step_asked_ = false;
  begin(std::move(level), tuning, std::nullopt);
}

void Session::play_from(std::optional<Vec2> feet, const Tuning& tuning, std::int64_t clock) {
  std::optional<Rest> start;
  if (feet) {
    const Room& room = play().level().room;
    start = Rest{{std::clamp(feet->x, room.bounds.left, room.bounds.right),
                  std::min(feet->y, room.bounds.bottom)},
                 {},
                 1,
                 clock};
    feet = world_at(*start, room, physics_for(tuning, room.tile_size)).body.feet;
    start->feet = start->respawn_point = *feet;
  }
  chosen_start_ = feet;
  paused_ = step_asked_ = false;
  begin(play().level(), tuning, start);
}

void Session::reopen(Level level, const Tuning& tuning) {
  const World& world = play().world();
  const Room& room = level.room;
  // A map that grows up or left changes its origin, which shifts every room position.
  const Vec2 shift = level.imported && play().level().imported
                         ? play().level().imported->origin - level.imported->origin
                         : Vec2{};
  const Body body{world.body.feet + shift, world.body.size};
  std::optional<Rest> start = shift_chosen_start(shift, room);
  if (world.run_steps > 0 && !world.finished && is_within_room(body, room)) {
    start = Rest{body.feet, chosen_start_.value_or(room.spawn), world.motor.facing, world.clock,
                 world.run_steps};
  }
  begin(std::move(level), tuning, start);
}

// The clock goes back to 0, so that platforms and creatures are where they are drawn.
void Session::open_edited(Level level, const Tuning& tuning, std::optional<Vec2> feet, Vec2 shift) {
  const World& world = play().world();
  std::optional<Rest> start = shift_chosen_start(shift, level.room);
  if (feet && is_within_room({*feet, world.body.size}, level.room)) {
    start = Rest{*feet,
                 chosen_start_.value_or(level.room.spawn),
                 world.motor.facing,
                 0,
                 world.run_steps,
                 {},
                 world.finished};
  }
  begin(std::move(level), tuning, start);
}

std::optional<Rest> Session::shift_chosen_start(Vec2 shift, const Room& room) {
  if (!chosen_start_ || !is_within_room({*chosen_start_ + shift, play().world().body.size}, room)) {
    chosen_start_.reset();
    return std::nullopt;
  }
  chosen_start_ = *chosen_start_ + shift;
  return Rest{*chosen_start_, *chosen_start_};
}

void Session::watch(Replay replay, Level level) {
  ++levels_opened_;
  chosen_start_.reset();
  is_unsaved_ = paused_ = step_asked_ = false;
  begin(std::move(level), replay.tuning, replay.start);
  course_.set_assisted();
  replay_ = std::make_unique<const Replay>(std::move(replay));
  reader_.emplace(*replay_);
}

void Session::set_paused(bool paused) {
  if (const auto miss = paused && !paused_ ? recent_miss(play()) : std::nullopt) {
    paused_from_ = play().cursor();
    course_.look_at(*miss);
  } else if (!paused && paused_from_) {
    course_.look_at(*paused_from_);
    paused_from_.reset();
  }
  if (paused_ && !paused && reader_ && reader_->frame() == play().present().frame &&
      !ReplayReader(*reader_).next()) {
    watch(*replay_, play().level());
  }
  paused_ = paused;
  step_asked_ = false;
  ticks_ = slowdown_ - 1;
}

void Session::seek(std::ptrdiff_t index) {
  paused_ = true;
  paused_from_.reset();
  const auto last = std::ssize(play().history()) - 1;
  course_.seek(static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, last)));
}

void Session::next_slowdown() {
  slowdown_ = slowdown_ == 8 ? 1 : 2 * slowdown_;
  ticks_ = slowdown_ - 1;
}

// A forward press during play only pauses, so that the user sees the frame before stepping on.
void Session::move_by(int steps) {
  step_asked_ = paused_ && steps > 0 && play().cursor() + 1 == play().history().size();
  seek(static_cast<std::ptrdiff_t>(play().cursor()) + steps);
}

bool Session::tick() {
  if (paused_) {
    return std::exchange(step_asked_, false);
  }
  ticks_ = (ticks_ + 1) % slowdown_;
  return ticks_ == 0;
}

void Session::step(const Tuning& tuning, const Input& input, const Tuning* rival,
                   Warnings& warnings) {
  if (paused_ || slowdown_ > 1 || reader_ || play().cursor() + 1 < play().history().size()) {
    course_.set_assisted();
  }
  if (reader_) {
    step_replay(rival, warnings);
  } else if (chosen_start_ && play().world().finished && input.pressed.has(Button::respawn)) {
    restart(tuning);  // the step itself would go back to the spawn
  } else {
    course_.step(tuning, input, warnings, rival);
  }
}

void Session::step_replay(const Tuning* rival, Warnings& warnings) {
  if (reader_->frame() > play().present().frame) {
    reader_.emplace(*replay_);
  }
  bool more = true;
  while (more && reader_->frame() <= play().present().frame) {
    more = reader_->next();
  }
  if (more) {
    course_.step(reader_->tuning(), reader_->input(), warnings, rival);
  } else {
    paused_ = true;
  }
}

double Session::blend(double between_ticks) const {
  return paused_ ? 1 : (ticks_ + between_ticks) / slowdown_;
}

}  // namespace hangtime
