// The best-first search at the heart of the route check. It keeps an open list and a closed set for
// each resolution, and prefers the coarse resolution while that makes progress. A landing that
// needed a tight press is deferred while other nodes are tried.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <tuple>
#include <vector>

#include "analysis/route/cells.hpp"
#include "analysis/route/discoveries.hpp"
#include "analysis/route/tree.hpp"

namespace hangtime::routing {

class Explorer {
 public:
  // For each entry of kResolutions, whether the search may use it.
  using Resolutions = std::array<bool, kResolutions.size()>;

  // Decides whether the search may go on from a landing, or may accept an arrival.
  using Gate = std::function<bool(NodeId, const PlayerState&)>;

  // With a `gate`, the landings that it refuses are dropped, and none is deferred or eased.
  Explorer(Problem& problem, const GoalField& field, Discoveries& discoveries, Gate gate = {});

  // Takes the best node from the open lists of the allowed `resolutions`, and expands, defers or
  // drops it. Returns the resolution that it used, or nothing if those lists are all empty.
  std::optional<std::size_t> explore(Resolutions resolutions);

  [[nodiscard]] bool has_coarse_work() const { return !open_lists_.front().empty(); }

  // Adds presses that were found outside the best-first search to the tree, starting at node
  // `from`, and puts their last node on the coarse open list.
  void graft(NodeId from, const ButtonSequence& presses);

  // The last node of a route to the goal, if one is known. Until has_accepted_route() is true, the
  // search goes on looking for an easier route, which would replace this one. A tight route also
  // counts as easy once it has waited out its delay and nothing better has turned up.
  [[nodiscard]] std::optional<NodeId> arrival() const { return arrival_; }
  [[nodiscard]] bool has_accepted_route() const { return has_accepted_route_; }

  [[nodiscard]] const Tree& tree() const { return tree_; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  // How a node came to be on an open list.
  enum class Kind : std::uint8_t {
    passed,   // partway through an action that was followed further
    stopped,  // where an action ended, so every action is tried from here
    landing,  // at a landing, whose cell is claimed only on expansion
    arrival,
  };

  struct OpenEntry {
    float priority = 0;  // cost + heuristic + delays; lowest first
    NodeId node = 0;
    Kind kind = Kind::passed;
    bool window_checked = false;  // already delayed for a tight press
    bool deferred = false;        // already delayed for being far from anything new

    bool operator>(const OpenEntry& other) const {
      return std::tie(priority, node, kind) > std::tie(other.priority, other.node, other.kind);
    }
  };

  using OpenList = std::priority_queue<OpenEntry, std::deque<OpenEntry>, std::greater<>>;

  // The node being expanded. Its full state is stored in the tree, as an anchor, only once an
  // action from it yields a new node.
  struct Origin {
    NodeId node = 0;
    PlayerState player;
    std::optional<AnchorId> anchor{};
  };

  struct Rollout;

  [[nodiscard]] bool seeks_goal() const { return field_.has_goal() && !has_accepted_route_; }
  [[nodiscard]] std::optional<std::size_t> next_resolution(Resolutions resolutions) const;
  void process(const OpenEntry& entry, std::size_t resolution);
  bool is_ready(OpenEntry entry, std::size_t resolution, const PlayerState& player);
  bool is_easy(OpenEntry entry, std::size_t resolution, const PlayerState& player);
  void expand(const OpenEntry& entry, std::size_t resolution, const PlayerState& player);
  void follow(Origin& origin, MacroAction action, std::size_t resolution);
  bool visit(Rollout& rollout, std::size_t resolution);
  void offer_arrival(Rollout& rollout);
  void offer_landing(Rollout& rollout, std::size_t resolution);
  NodeId add_node(Rollout& rollout);
  NodeId keep(Rollout& rollout, Kind kind, std::size_t resolution);

  Problem& problem_;
  const GoalField& field_;
  Discoveries& discoveries_;
  Gate gate_;
  // The cost, in steps, of each px of estimated distance to the goal.
  double heuristic_scale_;
  Tree tree_;
  std::vector<Cells> cells_;          // the closed sets, by resolution
  std::vector<OpenList> open_lists_;  // by resolution
  // The count of tight landings on each footing. An easy landing sets the count to its limit, which
  // ends easing for that footing.
  std::map<Footing, int> tight_landings_;
  std::optional<NodeId> arrival_;
  bool has_accepted_route_ = false;
  // These two are scratch space, kept to save allocations.
  std::vector<MacroAction> actions_;
  Tail tail_;
};

}  // namespace hangtime::routing
