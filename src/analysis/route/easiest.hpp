// Goes on from a route toward the easiest one: the route whose tightest press is widest.
//
//   EasiestSearch easiest(room, question, search.answer());
//   while (easiest.run_slice()) {}
//   const Answer& answer = easiest.answer();
//
// It works in rounds. Each is a search of the whole level (wide_search.hpp) for a route that is
// some frames wider than the best so far. Like Search, it reads no clock and is deterministic.
#pragma once

#include <cstdint>
#include <memory>

#include "analysis/route/search.hpp"

namespace hangtime::routing {

// The narrowest window among the route's jumps and dashes, in frames. It is kWidestWindow for a
// route that has neither.
int narrowest_window(const Route& route);

// Whether no easier route is left to look for: the search for one has ended, or every window is as
// wide as windows go. False with no route.
bool is_settled(const Answer& answer);

class EasiestSearch {
 public:
  // A round gives up after this many simulation steps without reaching a new place.
  static constexpr std::int64_t kPatience = 16'000'000;

  // `found` is the answer to `question`, and must have a route. The room must outlive the search.
  EasiestSearch(const Room& room, const Question& question, Answer found,
                std::int64_t patience = kPatience);
  ~EasiestSearch();
  EasiestSearch(const EasiestSearch&) = delete;
  EasiestSearch& operator=(const EasiestSearch&) = delete;

  // Searches for a few milliseconds. Returns false once the answer is settled, or the search has
  // passed its memory limit.
  bool run_slice();

  // `found`, with the easiest route so far. The route changes only for a wider one.
  [[nodiscard]] const Answer& answer() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hangtime::routing
