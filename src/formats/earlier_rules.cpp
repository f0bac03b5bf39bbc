#include "formats/earlier_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "base/text.hpp"
#include "formats/records.hpp"
#include "levels/import/findings.hpp"
#include "levels/loading/map_choices.hpp"

namespace hangtime {

std::optional<Level> as_read_before(const Level& level, std::string_view wanted) {
  const ImportedMap& imported = *level.imported;
  MapChoices choices = imported.choices;
  for (const Piece& piece : imported.pieces) {
    // Every candidate is ruled out, or the next would be guessed in its turn.
    const bool may_be_guessed = imported.goal_is_a_guess && piece.goal_rank > 0 &&
                                (piece.role == Role::goal || piece.role == Role::scenery);
    const std::vector<std::string> keys = keys_of(piece, imported.map);
    if ((piece.role == Role::pickup || may_be_guessed) && !keys.empty()) {
      choices.roles[keys.front()] = Role::scenery;
    }
  }
  if (choices == imported.choices) {
    return std::nullopt;
  }
  Level earlier = read_map_level(level.info.path, choices);
  return fingerprint(earlier.room) == wanted ? std::optional(std::move(earlier)) : std::nullopt;
}

std::string news_in(const Level& level) {
  const Room& room = level.room;
  std::vector<std::string> news;
  if (const std::size_t moving = room.movers.size() + room.creatures.size(); moving > 0) {
    news.push_back(counted(moving, "moving part"));
  }
  if (room.berry_count > 0) {
    news.push_back(counted(room.berry_count, "pickup"));
  }
  if (const auto goal = guessed_goal_of(*level.imported)) {
    news.push_back(fmt::format("a guessed goal ({})", *goal));
  }
  const std::string_view advice = "The Levels tab and hangtime level show how it is read now";
  return news.empty() ? std::string(advice)
                      : fmt::format("New in it: {}. {}", fmt::join(news, ", "), advice);
}

}  // namespace hangtime
