#include "game/course.hpp"

#include <utility>

namespace hangtime {

Course::Course(Level level, const Tuning& tuning, Records records)
    : play_(std::move(level), tuning),
      records_(std::move(records)),
      tuning_(tuning),
      room_print_(fingerprint(play_.level().room)),
      tuning_print_(fingerprint(tuning)) {}

void Course::open(Level level, const Tuning& tuning) {
  *this = Course(std::move(level), tuning, std::move(records_));
}

void Course::step(const Tuning& tuning, const Input& input, Warnings& warnings) {
  note_tuning(tuning);
  play_.step(tuning, input);
  const World& world = play_.world();
  if (world.run_steps == 0) {
    retuned_ = false;
  }
  if (!world.finished) {
    finish_.reset();
  }
  if (!world.events.has(Event::goal)) {
    return;
  }
  finish_ = Finish{!retuned_ && world.run_steps > 0, best()};
  warn_on_error(warnings, [&] {
    if (finish_->counted) {
      records_.add(room_print_, tuning_print_, {world.run_steps, world.berries.count()}, warnings);
    }
  });
}

void Course::note_tuning(const Tuning& tuning) {
  if (tuning != tuning_) {
    tuning_ = tuning;
    const std::string old_print = std::exchange(tuning_print_, fingerprint(tuning));
    const World& world = play_.world();
    retuned_ = retuned_ || (old_print != tuning_print_ && world.run_steps > 0 && !world.finished);
  }
}

}  // namespace hangtime
