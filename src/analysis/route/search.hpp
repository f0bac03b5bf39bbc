// The route search finds out whether a level can be finished, by searching over button presses with
// the game's own step function. docs/route-check.md explains what its answers mean.
//
//   Search search(room, {.physics = physics});
//   while (search.run_slice()) {}
//   const Answer answer = search.answer();
//
// A search runs on one thread, a slice at a time, and reads no clock, so it is deterministic. The
// caller sets a time limit by no longer calling run_slice().
//
// Along the way it tries to prove that there is no route (analysis/proof/prover.hpp).
//
// The core is a best-first search:
//
//   problem.hpp        defines the start state, the step to a successor and the goal test.
//   macro_actions.hpp  lists the actions from a state, each of which holds buttons for many steps.
//   explorer.hpp       expands nodes from open_lists.hpp, in order of cost plus heuristic.
//   schedule.hpp       chooses between the passes, and decides when to give up.
//   goal_field.hpp     is the heuristic: a distance field over the coarse map from terrain.hpp.
//   cells.hpp          is the closed set, which merges similar states at several resolutions.
//   tree.hpp           stores the nodes, and rebuilds the state or the route for any of them.
//   discoveries.hpp    records the berries and the floors (floors.hpp) that have been reached.
//   prospects.hpp      maps where more could be, which is where the finer passes look.
//
// Two kinds of hill climbing mutate presses (variation.hpp) and add their results to the tree:
//
//   refiner.hpp        closes the last pixels of a jump that nearly worked (near_misses.hpp).
//   easing.hpp         retimes a flight whose press windows (windows.hpp) are tight.
//
// A route that is found is simplified (tidy.hpp), and played from the start to confirm it.
// easiest.hpp goes on from there to the route with the widest windows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/proof/proof.hpp"
#include "analysis/route/discoveries.hpp"
#include "analysis/route/shortfall.hpp"
#include "analysis/route/windows.hpp"

namespace hangtime::routing {

// This default leaves room for the rest of the program within 256 MB.
constexpr std::size_t kDefaultSearchBytes = 200'000'000;

// What to search for, and the memory that the search may use.
struct Question {
  Physics physics{};
  bool whole_reach = false;     // keep going after a route, to find every floor and berry
  std::optional<Box> target{};  // replaces the room's goals
  std::size_t most_bytes = kDefaultSearchBytes;
  bool tries_proof = true;       // false leaves every no to the search, for tests and benchmarks
  bool finds_shortfall = false;  // with no route, look for the jump that falls short

  bool operator==(const Question&) const = default;
};

enum class Verdict : std::uint8_t {
  reachable,
  no_route,
  unfinished,  // the answer was taken early, as at a time limit
  out_of_memory,
  no_goal,
};

// A route that has been confirmed by playing it from the start to the goal, without dying.
struct Route {
  ButtonSequence presses;
  std::vector<World> worlds;  // worlds[n] is the world after n steps
  std::vector<PressWindow> windows;

  // The narrowest window among the route's jumps, or among its dashes if `dash` is set. The
  // earliest wins a tie. Returns null if the route has no such press.
  [[nodiscard]] const PressWindow* tightest(bool dash = false) const;
};

// Plays `presses` from the start, to confirm the route and to record its worlds and windows.
Route confirmed_route(Problem& problem, const ButtonSequence& presses);

struct Answer {
  Verdict verdict = Verdict::unfinished;
  bool thorough = false;               // the search finished, so `reached` is all that it can find
  std::shared_ptr<const Route> route;  // null unless reachable
  Nearest nearest;                     // the closest approach, for a goal with no route
  std::shared_ptr<const Floors> floors;
  Reached reached;
  std::int64_t steps = 0;  // simulation steps that the search ran
  std::size_t bytes = 0;   // peak memory use
  bool settled = false;    // the search for an easier route (easiest.hpp) has ended
  std::shared_ptr<const Shortfall> shortfall{};  // may be null, and is if there is a route
  std::optional<proving::Proof> proof{};         // for `no_route`: why there can't be one
};

class Search {
 public:
  // The room must outlive the search.
  Search(const Room& room, const Question& question);
  ~Search();
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  // Searches for a few milliseconds. Returns false once the search has finished or has passed its
  // memory limit.
  bool run_slice();

  [[nodiscard]] bool has_route() const;
  // Whether it is proven that there is no route. The search goes on for the nearest point alone.
  [[nodiscard]] bool is_disproven() const;
  // Whether the search has accepted a route, and so has stopped looking for an easier one.
  [[nodiscard]] bool has_accepted_route() const;
  // Whether the coarse open list has run empty, after which the search looks more finely.
  [[nodiscard]] bool has_finished_coarse_pass() const;

  // Whether it has long got no nearer the goal. A caller in a hurry may then give up.
  [[nodiscard]] bool is_stalled() const;

  [[nodiscard]] const Nearest& nearest() const;

  // The result so far. It may be asked for at any time, and does not disturb the search.
  Answer answer();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hangtime::routing
