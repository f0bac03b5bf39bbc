#include "cli/caveats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "levels/import/findings.hpp"
#include "levels/point_json.hpp"

namespace hangtime {
namespace {

// Double quotes work in every shell, but leave a few characters active.
std::string shell_word(const std::string& text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || (letter >= ',' && letter <= ':');
  };
  if (std::ranges::all_of(text, is_plain)) {
    return text;
  }
  if (text.find_first_of("\"$`\\!") == std::string::npos) {
    return '"' + text + '"';
  }
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  }
  return word + "'";
}

std::string goal_argument(const GoalOffer& offer) {
  return offer.key.empty() || printable(offer.key) != offer.key
             ? fmt::format("{:.0f},{:.0f}", offer.feet.x, offer.feet.y)
             : offer.key;
}

std::string goal_flag(const GoalOffer& offer) {
  return "--goal " + shell_word(goal_argument(offer));
}

}  // namespace

Caveats caveats_of(const ImportedMap& imported) {
  return {guessed_goal_of(imported), goal_offers_of(imported), imported.unmodelled,
          unmodelled_text(imported)};
}

std::vector<std::string> offer_lines(const Caveats& caveats) {
  std::vector<std::string> lines;
  lines.reserve(caveats.offers.size());
  for (const GoalOffer& offer : caveats.offers) {
    lines.push_back(fmt::format("{} ({} at {:.0f},{:.0f}{}{})", goal_flag(offer), offer.what,
                                offer.feet.x, offer.feet.y, offer.why.empty() ? "" : ", ",
                                offer.why));
  }
  return lines;
}

void add_caveats(const Caveats& caveats, OrderedJson& object) {
  object["goal_is_a_guess"] = caveats.guessed_goal.has_value();
  object["goal_candidates"] = OrderedJson::array();
  for (const GoalOffer& offer : caveats.offers) {
    OrderedJson entry = point_json(offer.feet);
    entry["what"] = offer.what;
    entry["why"] = offer.why;
    entry["thing"] = goal_argument(offer);
    entry["flag"] = goal_flag(offer);
    object["goal_candidates"].push_back(std::move(entry));
  }
  object["unmodelled"] = caveats.unmodelled;
}

}  // namespace hangtime
