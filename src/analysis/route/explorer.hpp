// The best-first search at the heart of the route check. It keeps a closed set for each
// resolution, and takes its nodes from the passes of open_lists.hpp. A landing that
// needed a tight press is deferred while other nodes are tried.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "analysis/route/cells.hpp"
#include "analysis/route/discoveries.hpp"
#include "analysis/route/open_lists.hpp"
#include "analysis/route/prospects.hpp"
#include "analysis/route/tree.hpp"

namespace hangtime::routing {

class Explorer {
 public:
  // Decides whether the search may go on from a landing, or may accept an arrival.
  using Gate = std::function<bool(NodeId, const PlayerState&)>;

  // With a `gate`, the landings that it refuses are dropped, and none is deferred or eased.
  Explorer(Problem& problem, const GoalField& field, Discoveries& discoveries, Gate gate = {});

  // Takes the best node of the given `passes`, and expands, defers or drops it. While the search is
  // getting nearer its goal, the passes compete by priority. Otherwise they are emptied in the
  // order given. Returns the pass that it used, or nothing if they are all empty.
  std::optional<Pass> explore(std::initializer_list<Pass> passes);

  // Has the finer passes set aside each node whose prospect is less than `least`.
  void keep_to(Prospect least);

  [[nodiscard]] bool has_coarse_work() const {
    return open_.has(Pass::scouting) || open_.has(Pass::coarse);
  }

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
  // The node being expanded. Its full state is stored in the tree, as an anchor, only once an
  // action from it yields a new node.
  struct Origin {
    NodeId node = 0;
    PlayerState player;
    std::optional<AnchorId> anchor{};
  };

  struct Rollout;

  // What the landings on one footing have been like.
  struct Landings {
    int tight = 0;
    bool has_easy = false;  // which ends easing for the footing
  };

  [[nodiscard]] bool seeks_goal() const { return field_.has_goal() && !has_accepted_route_; }
  [[nodiscard]] bool is_stalled() const;
  bool is_worth_expanding(const OpenEntry& entry, Pass pass);
  void process(const OpenEntry& entry, Pass pass);
  bool is_ready(OpenEntry entry, Pass pass, const PlayerState& player);
  bool is_easy(OpenEntry entry, Pass pass, const PlayerState& player);
  void expand(const OpenEntry& entry, std::size_t resolution, const PlayerState& player);

  // These are in rollouts.cpp.
  bool starts_long_wait(MacroAction action, const World& world);
  void follow(Origin& origin, MacroAction action, std::size_t resolution);
  bool visit(Rollout& rollout, std::size_t resolution);
  void offer_arrival(Rollout& rollout);
  void offer_landing(Rollout& rollout, std::size_t resolution);
  Pass pass_for(const World& world, NodeKind kind, std::size_t resolution);
  NodeId add_node(Rollout& rollout);
  NodeId keep(Rollout& rollout, NodeKind kind, std::size_t resolution);

  Problem& problem_;
  const GoalField& field_;
  Discoveries& discoveries_;
  Gate gate_;
  // The cost, in steps, of each px of estimated distance to the goal.
  double heuristic_scale_;
  Tree tree_;
  std::vector<Cells> cells_;  // the closed sets, by resolution
  Cells regions_;             // those that have been scouted
  OpenLists open_;
  Prospects prospects_;
  Prospect least_prospect_ = Prospect::front;
  std::set<Footing> waited_on_;  // where a long wait has been tried
  std::map<Footing, Landings> landings_;
  std::optional<NodeId> arrival_;
  bool has_accepted_route_ = false;
  // These two are scratch space, kept to save allocations.
  std::vector<MacroAction> actions_;
  Tail tail_;
};

}  // namespace hangtime::routing
