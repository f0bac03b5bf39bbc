#include "workbench/route/remedy_finder.hpp"

#include <utility>

#include "formats/remedy_text.hpp"

namespace hangtime {

void RemedyFinder::start(std::shared_ptr<const Level> level, const routing::Question& question,
                         const Tuning& tuning, const Units& units) {
  using Progress = Worker<routing::Remedies>::Progress;
  remedies_ = routing::Remedies{tuning};
  auto search = std::make_shared<routing::RemedySearch>(level->room, question, tuning,
                                                        notches_in(units, tuning.tile_size));
  // The search reads the room, so the job keeps the level alive.
  worker_.start([level = std::move(level), search = std::move(search)] {
    const int trials = search->trials();
    const bool more = search->run_slice();
    return more && search->trials() == trials ? Progress{true} : Progress{more, search->remedies()};
  });
}

void RemedyFinder::stop() {
  if (std::exchange(remedies_, std::nullopt)) {
    worker_.stop();
  }
}

void RemedyFinder::update() {
  if (auto remedies = worker_.take()) {
    remedies_ = std::move(remedies);
  }
}

}  // namespace hangtime
