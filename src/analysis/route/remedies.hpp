// For a level with no route, finds the smallest single changes to the tuning that give it one.
// Like the route search, it works a slice at a time and reads no clock.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/route/levers.hpp"
#include "analysis/route/search.hpp"

namespace hangtime::routing {

struct Remedy {
  const OptionalMove* move = nullptr;    // the move that is switched on, if any
  const Parameter* parameter = nullptr;  // the slider that is moved, if any
  std::vector<Edit> edits;               // all that changes, in the tuning's own pixels
  std::shared_ptr<const Route> route;    // confirmed with exactly those edits

  [[nodiscard]] Tuning applied_to(Tuning tuning) const {
    for (const Edit& edit : edits) {
      set_value(tuning, *edit.parameter, edit.value);
    }
    return tuning;
  }
};

struct Remedies {
  Tuning tuning;                // without any of them
  std::vector<Remedy> found{};  // the smallest change first
  bool is_complete = false;
};

// Each lever is tried at a few values with brief searches, and bisected if one has a route. Last,
// the remedies that are kept are lowered until a full search finds no route at one notch less.
class RemedySearch {
 public:
  // The changed tunings replace the question's physics. The room must outlive the search.
  RemedySearch(const Room& room, const Question& question, const Tuning& tuning,
               const NotchRule& notch_rule);

  // Searches for a few milliseconds. Returns false once there is nothing more to try.
  bool run_slice();

  [[nodiscard]] Remedies remedies() const;
  // How many searches have ended. remedies() changes only when this does, or at the end.
  [[nodiscard]] int trials() const { return trials_; }

 private:
  // What is known of one lever. Both ends are indices into its values.
  struct Bracket {
    Lever lever;
    std::size_t low = 0;                // those below this have no route, as far as is known
    std::optional<std::size_t> high{};  // the least with a route
    std::shared_ptr<const Route> route{};
    std::size_t proven = 0;  // the same as `low`, but counting only full searches and proofs
    std::size_t stride = 1;  // how far below `high` the next full search is
  };

  struct Trial {
    std::size_t bracket = 0;
    std::size_t index = 0;
    bool is_full = false;
  };

  [[nodiscard]] std::vector<std::size_t> best_brackets() const;
  [[nodiscard]] std::optional<std::size_t> next_probe(const Bracket& bracket) const;
  [[nodiscard]] std::optional<Trial> next_trial() const;
  void rule_out_all_but_the_body();
  void record(const Answer& answer);

  const Room& room_;
  Question question_;
  Tuning tuning_;
  std::vector<Bracket> brackets_;
  Trial trial_;
  std::optional<Search> search_;
  int trials_ = 0;
};

}  // namespace hangtime::routing
