#include "analysis/route/open_lists.hpp"

#include "analysis/route/cells.hpp"

namespace hangtime::routing {
namespace {

// In steps of play, as the priorities are.
float delay_of(Pass pass) {
  switch (pass) {
    case Pass::scouting:
      return 0;
    case Pass::coarse:
      return 300;
    case Pass::middle:
    case Pass::distant:
      return 3000;
    default:
      return 6000;
  }
}

}  // namespace

std::size_t resolution_of(Pass pass) {
  switch (pass) {
    case Pass::middle:
      return 1;
    case Pass::fine:
      return kFinest;
    case Pass::patient:
      return kPatient;
    default:
      return 0;
  }
}

Pass pass_of(std::size_t resolution) {
  return std::array{Pass::coarse, Pass::middle, Pass::fine, Pass::patient}.at(resolution);
}

OpenEntry OpenLists::pop(Pass pass) {
  const OpenEntry entry = list_of(pass).top();
  list_of(pass).pop();
  return entry;
}

std::optional<Pass> OpenLists::first_of(std::initializer_list<Pass> passes) const {
  for (const Pass pass : passes) {
    if (has(pass)) {
      return pass;
    }
  }
  return std::nullopt;
}

std::optional<Pass> OpenLists::best_of(std::initializer_list<Pass> passes) const {
  const auto due = [&](Pass pass) { return list_of(pass).top().priority + delay_of(pass); };
  std::optional<Pass> best;
  for (const Pass pass : passes) {
    if (has(pass) && (!best || due(pass) < due(*best))) {
      best = pass;
    }
  }
  return best;
}

void OpenLists::bring_back() {
  for (const auto& [pass, entry] : aside_) {
    push(pass, entry);
  }
  aside_.clear();
}

// A list may have doubled its capacity.
std::size_t OpenLists::bytes() const {
  std::size_t bytes = aside_.size() * sizeof(aside_.front());
  for (const List& list : lists_) {
    bytes += 2 * list.size() * sizeof(OpenEntry);
  }
  return bytes;
}

}  // namespace hangtime::routing
