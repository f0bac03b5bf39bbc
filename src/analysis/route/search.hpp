// Whether a level can be finished: a search over buttons with the real step. docs/route-check.md
// says what its answers mean. It runs on one thread, a slice at a time, and reads no clock.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/route/discoveries.hpp"
#include "analysis/route/windows.hpp"

namespace hangtime::routing {

// Leaves room for the rest of the program within 256 MB.
constexpr std::size_t kDefaultSearchBytes = 200'000'000;

struct Question {
  Physics physics{};
  bool whole_reach = false;     // it goes on after a route, for every floor and berry
  std::optional<Box> target{};  // in place of the room's goals
  std::size_t most_bytes = kDefaultSearchBytes;

  bool operator==(const Question&) const = default;
};

enum class Verdict : std::uint8_t {
  reachable,
  no_route,
  unfinished,  // the search was asked before its end, as at a time limit
  out_of_memory,
  no_goal,
};

// It has been played from the start to the goal, with no death on the way.
struct Route {
  ButtonSequence presses;
  std::vector<World> worlds;  // after each count of steps
  std::vector<PressWindow> windows;

  // The first of the narrowest, among its jumps or among its dashes.
  [[nodiscard]] const PressWindow* tightest(bool dash = false) const;
};

struct Answer {
  Verdict verdict = Verdict::unfinished;
  bool thorough = false;  // the search came to its end, and `reached` is all that it can find
  std::shared_ptr<const Route> route;  // null unless reachable
  Nearest nearest;                     // of use when there is a goal and no route
  std::shared_ptr<const Floors> floors;
  Reached reached;
  std::int64_t steps = 0;  // that the search took
  std::size_t bytes = 0;   // the most that it held
};

class Search {
 public:
  // The room must outlive it.
  Search(const Room& room, const Question& question);
  ~Search();
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  // Works for a few milliseconds. Says whether there is more to do.
  bool go_on();

  [[nodiscard]] bool has_route() const;
  [[nodiscard]] bool has_easy_route() const;        // it looks for no easier one
  [[nodiscard]] bool has_seen_all_roughly() const;  // what is left is to look closer

  [[nodiscard]] const Nearest& nearest() const;

  // As things stand.
  Answer answer();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hangtime::routing
