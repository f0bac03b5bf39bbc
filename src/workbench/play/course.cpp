#include "workbench/play/course.hpp"

#include <utility>

namespace hangtime {

Course::Course(Level level, const Tuning& tuning, Records records, const std::optional<Rest>& start)
    : play_(std::move(level), tuning, start),
      records_(std::move(records)),
      tuning_(tuning),
      room_fingerprint_(fingerprint(play_.level().room)),
      tuning_fingerprint_(fingerprint(tuning)),
      assisted_(start.has_value()),
      is_displaced_(start.has_value()) {}

void Course::open(Level level, const Tuning& tuning, const std::optional<Rest>& start) {
  *this = Course(std::move(level), tuning, std::move(records_), start);
}

void Course::seek(std::size_t index) {
  if (index != play_.cursor()) {
    finish_.reset();
  }
  play_.seek(index);
}

void Course::step(const Tuning& tuning, const Input& input, Warnings& warnings,
                  const Tuning* rival) {
  note_tuning(tuning);
  play_.step(tuning, input, rival);
  const World& world = play_.world();
  if (world.run_steps == 0) {
    is_displaced_ = is_displaced_ && !has_respawned(world);
    retuned_ = false;
    assisted_ = is_displaced_;
  }
  if (!world.finished) {
    finish_.reset();
  }
  if (!world.events.has(Event::goal)) {
    return;
  }
  finish_ = Finish{!retuned_ && !assisted_ && !is_practice_ && world.run_steps > 0, best()};
  warn_on_error(warnings, [&] {
    if (finish_->counted) {
      records_.add(room_fingerprint_, tuning_fingerprint_, {world.run_steps, world.berries.count()},
                   warnings);
    }
  });
}

void Course::note_tuning(const Tuning& tuning) {
  if (tuning != tuning_) {
    tuning_ = tuning;
    const std::string old_fingerprint = std::exchange(tuning_fingerprint_, fingerprint(tuning));
    const World& world = play_.world();
    retuned_ = retuned_ ||
               (old_fingerprint != tuning_fingerprint_ && world.run_steps > 0 && !world.finished);
  }
}

}  // namespace hangtime
