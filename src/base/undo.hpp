// An undo and redo history that stores whole copies of a value.
#pragma once

#include <cstddef>
#include <deque>
#include <utility>

namespace hangtime {

template <class State>
class Undo {
 public:
  static constexpr std::size_t kMostEntries = 500;

  Undo() = default;
  explicit Undo(State first) { states_.front() = std::move(first); }

  // The current state, which undo() and redo() move.
  [[nodiscard]] const State& present() const { return states_[at_]; }
  [[nodiscard]] bool can_undo() const { return at_ > 0; }
  [[nodiscard]] bool can_redo() const { return at_ + 1 < states_.size(); }

  // Adds `state` as the current state, and discards the redo history.
  void note(State state) {
    states_.resize(at_ + 1);
    states_.push_back(std::move(state));
    if (states_.size() > kMostEntries + 1) {
      states_.pop_front();
    }
    at_ = states_.size() - 1;
  }

  // Forgets the oldest states until the sizes of the rest add up to `most`. It leaves one to undo
  // to.
  template <class Size>
  void keep_within(std::size_t most, Size size_of) {
    std::size_t total = 0;
    for (const State& state : states_) {
      total += size_of(state);
    }
    for (; total > most && at_ > 1; --at_) {
      total -= size_of(states_.front());
      states_.pop_front();
    }
  }

  const State& undo() { return states_[--at_]; }
  const State& redo() { return states_[++at_]; }

  // Returns the latest state up to the present one for which `test` holds, or null.
  template <class Test>
  [[nodiscard]] const State* find_last(Test test) const {
    for (std::size_t count = at_ + 1; count > 0; --count) {
      if (test(states_[count - 1])) {
        return &states_[count - 1];
      }
    }
    return nullptr;
  }

  template <class Visit>
  void for_each(Visit visit) {
    for (State& state : states_) {
      visit(state);
    }
  }

 private:
  std::deque<State> states_{1};
  std::size_t at_ = 0;
};

}  // namespace hangtime
