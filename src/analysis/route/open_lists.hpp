// The nodes that wait to be expanded. They are sorted into passes, so that the search can do its
// cheap and fruitful work first, and can limit each of the other kinds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <initializer_list>
#include <optional>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

#include "analysis/route/tree.hpp"

namespace hangtime::routing {

enum class Pass : std::uint8_t {
  scouting,  // coarse nodes that were the first in their part of the room
  coarse,    // the other coarse nodes
  middle,
  fine,
  distant,  // coarse nodes that are far from anything new
  patient,  // nodes that wait for platforms or creatures to line up
};

constexpr std::size_t kPassCount = 6;

// The index into kResolutions of the cells that a pass uses.
std::size_t resolution_of(Pass pass);
// The pass in which a node of this resolution starts, unless it scouts.
Pass pass_of(std::size_t resolution);

// How a node came to be on an open list.
enum class NodeKind : std::uint8_t {
  passed,   // partway through an action that was followed further
  stopped,  // where an action ended, so every action is tried from here
  landing,  // at a landing, whose cell is claimed only on expansion
  arrival,
};

struct OpenEntry {
  float priority = 0;  // cost + heuristic + delays; lowest first
  NodeId node = 0;
  NodeKind kind = NodeKind::passed;
  bool window_checked = false;  // already delayed for a tight press

  bool operator>(const OpenEntry& other) const {
    return std::tie(priority, node, kind) > std::tie(other.priority, other.node, other.kind);
  }
};

class OpenLists {
 public:
  void push(Pass pass, const OpenEntry& entry) { list_of(pass).push(entry); }
  OpenEntry pop(Pass pass);
  [[nodiscard]] bool has(Pass pass) const { return !list_of(pass).empty(); }

  // The first of `passes` that has a node.
  [[nodiscard]] std::optional<Pass> first_of(std::initializer_list<Pass> passes) const;
  // The one of `passes` whose best node is due first. The costlier passes are given a delay.
  [[nodiscard]] std::optional<Pass> best_of(std::initializer_list<Pass> passes) const;

  // Keeps a node off its list until bring_back() is called.
  void set_aside(Pass pass, const OpenEntry& entry) { aside_.emplace_back(pass, entry); }
  void bring_back();

  [[nodiscard]] std::size_t bytes() const;

 private:
  using List = std::priority_queue<OpenEntry, std::vector<OpenEntry>, std::greater<>>;

  List& list_of(Pass pass) { return lists_.at(static_cast<std::size_t>(pass)); }
  [[nodiscard]] const List& list_of(Pass pass) const {
    return lists_.at(static_cast<std::size_t>(pass));
  }

  std::array<List, kPassCount> lists_;
  std::deque<std::pair<Pass, OpenEntry>> aside_;
};

}  // namespace hangtime::routing
