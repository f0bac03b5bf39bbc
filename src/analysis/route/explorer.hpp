// A best-first search over actions. It tells states apart coarsely while that gets it somewhere,
// and finely where it doesn't. A landing that took a tight press waits while others are tried.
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
  using Resolutions = std::array<bool, kResolutions.size()>;

  Explorer(Problem& problem, const GoalField& field, Discoveries& discoveries);

  // Follows every action from one state, at one of the `resolutions`. Says at which, if it had one.
  std::optional<std::size_t> explore(Resolutions resolutions);

  [[nodiscard]] bool has_coarse_work() const { return !tasks_.front().empty(); }

  // Takes in a way that was found by other means, and goes on from its end.
  void graft(NodeId from, const ButtonSequence& presses);

  // Where a route ends. Until `is_content`, the search would go on for an easier one.
  [[nodiscard]] std::optional<NodeId> arrival() const { return arrival_; }
  [[nodiscard]] bool is_content() const { return content_; }

  [[nodiscard]] const Tree& tree() const { return tree_; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  enum class Kind : std::uint8_t {
    passed,   // the action that led here has been followed further
    stopped,  // it has not
    landing,  // it has no cell yet
    arrival,
  };

  struct Task {
    float priority = 0;  // lowest first
    NodeId node = 0;
    Kind kind = Kind::passed;
    bool judged = false;   // it has waited for its tight press
    bool put_off = false;  // it has waited for being far from anything new

    bool operator>(const Task& other) const {
      return std::tie(priority, node, kind) > std::tie(other.priority, other.node, other.kind);
    }
  };

  using Tasks = std::priority_queue<Task, std::deque<Task>, std::greater<>>;

  // A node from which actions are followed. It is anchored once one of them finds something.
  struct Origin {
    NodeId node = 0;
    PlayerState player;
    std::optional<AnchorId> anchor{};
  };

  struct Flight;

  [[nodiscard]] bool heads_on() const { return field_.has_goal() && !content_; }
  [[nodiscard]] std::optional<std::size_t> next_resolution(Resolutions resolutions) const;
  void take_up(const Task& task, std::size_t resolution);
  bool is_ready(Task task, std::size_t resolution, const PlayerState& player);
  bool is_easy(Task task, std::size_t resolution, const PlayerState& player);
  void expand(const Task& task, std::size_t resolution, const PlayerState& player);
  void follow(Origin& origin, MacroAction action, std::size_t resolution);
  bool visit(Flight& flight, std::size_t resolution);
  void offer_arrival(Flight& flight);
  void offer_landing(Flight& flight, std::size_t resolution);
  NodeId add_node(Flight& flight);
  NodeId keep(Flight& flight, Kind kind, std::size_t resolution);

  Problem& problem_;
  const GoalField& field_;
  Discoveries& discoveries_;
  double way_price_;  // for a pixel that is still to go
  Tree tree_;
  std::vector<Cells> cells_;               // by resolution
  std::vector<Tasks> tasks_;               // likewise
  std::map<Footing, int> tight_landings_;  // on each; an easy one counts for many
  std::optional<NodeId> arrival_;
  bool content_ = false;
  std::vector<MacroAction> actions_;  // scratch space, as is the tail
  Tail tail_;
};

}  // namespace hangtime::routing
