#include "ui/strips/route_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "analysis/route/easiest.hpp"
#include "base/text.hpp"
#include "formats/analysis_text.hpp"
#include "formats/proof_text.hpp"
#include "formats/remedy_text.hpp"
#include "levels/import/imported_map.hpp"
#include "ui/widgets/theme.hpp"

namespace hangtime {
namespace {

using routing::Verdict;

constexpr std::size_t kMostSpansNamed = 3;

std::string listed(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) {
    text += (text.empty() ? "" : ", ") + part;
  }
  return text;
}

std::string berries_text(std::size_t count) {
  return fmt::format("{} {}", count, count == 1 ? "berry" : "berries");
}

template <class Count>
Count reached_in(const std::array<Count, 4>& counts) {
  return counts[static_cast<std::size_t>(Tint::reached)] +
         counts[static_cast<std::size_t>(Tint::gained)];
}

// Returns text such as "lost the goal, 12 tiles, 1 berry", or an empty string if nothing has this
// tint.
std::string change_text(const ReachPicture& picture, Tint tint, std::string_view goal) {
  const routing::Answer& winner =
      tint == Tint::gained ? *picture.reach.live : *picture.reach.pinned;
  const routing::Answer& loser = tint == Tint::gained ? *picture.reach.pinned : *picture.reach.live;
  std::vector<std::string> parts;
  if (winner.route && !loser.route) {
    parts.push_back(fmt::format("the {}", goal));
  }
  if (const double tiles = picture.tally.tiles.at(static_cast<std::size_t>(tint)); tiles > 0) {
    parts.push_back(tiles < 1 ? "part of a tile"
                              : counted(static_cast<std::size_t>(std::lround(tiles)), "tile"));
  }
  if (const std::size_t berries = picture.tally.berries.at(static_cast<std::size_t>(tint));
      berries > 0) {
    parts.push_back(berries_text(berries));
  }
  return parts.empty() ? "" : (tint == Tint::gained ? "gained " : "lost ") + listed(parts);
}

// Names the route's narrowest window, be it a jump's or a dash's.
std::string difficulty_text(const routing::Answer& answer) {
  const auto& windows = answer.route->windows;
  const auto tightest =
      std::ranges::min_element(windows, {}, [](const routing::PressWindow& window) {
        return std::pair{window.frames(), window.move == routing::Manoeuvre::dash};
      });
  if (tightest == windows.end()) {
    return "with no jump";
  }
  if (routing::is_settled(answer)) {
    return "at worst " + window_in_words(*tightest);
  }
  return fmt::format("at least {} to {}",
                     counted(static_cast<std::size_t>(tightest->frames()), "frame"),
                     name_of(tightest->move));
}

std::string_view goal_word(const RouteCheck& check) {
  return check.target() ? "target" : "goal";
}

// Lists each range of consecutive scanned values that have a route, such as "0.2 to 0.42".
std::vector<std::string> spans_found(const SliderVerdicts& slider, const Unit& unit) {
  std::vector<std::string> spans;
  std::string first;
  for (const auto& [value, verdict] : slider.verdicts) {
    const std::string text = field_text(value, unit);
    if (verdict != Verdict::reachable) {
      first.clear();
    } else if (first.empty()) {
      spans.push_back(first = text);
    } else {
      spans.back() = fmt::format("{} to {}", first, text);
    }
  }
  if (spans.size() > kMostSpansNamed) {
    spans.resize(kMostSpansNamed);
    spans.emplace_back("and more");
  }
  return spans;
}

}  // namespace

ColouredText route_verdict(const RouteCheck& check) {
  const RouteStatus& status = check.live();
  const auto say = [&](std::string text, Colour colour) {
    return ColouredText{std::move(text), status.answer_is_fresh ? colour : kViolet};
  };
  switch (status.answer ? status.answer->verdict : Verdict::unfinished) {
    case Verdict::reachable:
      return say("Reachable", kTeal);
    case Verdict::no_route:
      return say(status.answer->proof ? "Out of reach" : "No route found", kRed);
    case Verdict::out_of_memory:
      return say("Gave up at the memory limit", kAmber);
    case Verdict::no_goal:
      return say("No goal", kCream);
    case Verdict::unfinished:
      break;
  }
  return say(status.reach_is_fresh ? "No route yet" : "Searching", kAmber);
}

ColouredText route_detail(const RouteCheck& check, const Level& level, const Unit& length) {
  const bool is_a_guess = level.imported && level.imported->goal_is_a_guess;
  const RouteStatus& status = check.live();
  if (!status.answer_is_fresh) {
    return {status.answer ? "before this change; searching again" : "", kMuted};
  }
  const routing::Answer& answer = *status.answer;
  if (answer.route) {
    return {fmt::format("{}in {:.2f} s, {}", is_a_guess ? "(a guessed goal) " : "",
                        static_cast<double>(answer.route->presses.size()) / kStepsPerSecond,
                        difficulty_text(answer)),
            kCream};
  }
  if (answer.proof) {
    return {fmt::format("{}proven: {}", is_a_guess ? "(a guessed goal) " : "",
                        proof_text(*answer.proof, length)),
            kCream};
  }
  if (answer.shortfall) {
    return {fmt::format("{}a jump is {}", is_a_guess ? "(a guessed goal) " : "",
                        shortfall_text(*answer.shortfall, length)),
            kCream};
  }
  if (answer.verdict == Verdict::no_goal) {
    return {"click the map to set a target", kCream};
  }
  return {fmt::format("nearest point {:.1f} tiles from the {}{}",
                      answer.nearest.distance / level.room.tile_size,
                      is_a_guess ? "guessed goal" : goal_word(check),
                      status.searching ? "; looking closer" : ""),
          kCream};
}

ColouredText reach_summary(const RouteCheck& check, const Room& room) {
  if (!check.picture()) {
    return {};
  }
  const auto& [tiles, berries] = check.picture()->tally;
  const std::size_t berry_count = room.berry_count;
  const double all = std::round(std::reduce(tiles.begin(), tiles.end()));
  // Rounding must not make it look as if every surface was reached when some were not.
  const bool has_all =
      tiles[static_cast<std::size_t>(Tint::missed)] + tiles[static_cast<std::size_t>(Tint::lost)] ==
      0;
  const double reached =
      std::clamp(std::round(reached_in(tiles)), 0.0, std::max(has_all ? all : all - 1, 0.0));
  const bool whole = check.live().answer_is_fresh && check.live().answer->thorough;
  return {fmt::format(
              "{} {:.0f} of {:.0f} tiles of surface{}", whole ? "Reached" : "So far", reached, all,
              berry_count == 0
                  ? ""
                  : fmt::format(", {} of {}", reached_in(berries), berries_text(berry_count))),
          check.live().reach_is_fresh ? kMuted : kViolet};
}

ColouredText change_against_pinned(const RouteCheck& check, const Document& document) {
  if (!document.is_pinned()) {
    return {};
  }
  const std::string_view other = document.is_on_b() ? "A" : "B";
  const auto& picture = check.picture();
  if (!picture || !picture->reach.pinned || !check.live().reach_is_fresh) {
    return {fmt::format("Against {}: searching", other), kViolet};
  }
  const std::string lost = change_text(*picture, Tint::lost, goal_word(check));
  const std::string gained = change_text(*picture, Tint::gained, goal_word(check));
  const bool whole = picture->reach.live->thorough && picture->reach.pinned->thorough;
  const std::string head = fmt::format("Against {}{}: ", other, whole ? "" : " so far");
  if (lost.empty()) {
    return gained.empty() ? ColouredText{head + "the same reach", kMuted}
                          : ColouredText{head + gained, colour_of(Tint::gained)};
  }
  return {head + lost + (gained.empty() ? "" : "; " + gained), kRed};
}

ColouredText slider_summary(const RouteCheck& check, const Tuning& tuning, const Units& units) {
  const SliderVerdicts& slider = check.slider();
  if (slider.parameter == nullptr) {
    return {"Right-click a slider to see how far it can go.", kViolet};
  }
  if (check.takes_target() && !check.target()) {
    return {fmt::format("{}: set a target first", slider.parameter->label), kCream};
  }
  const Unit unit = unit_for(*slider.parameter, units, tuning.tile_size);
  const std::vector<std::string> spans = spans_found(slider, unit);
  return {fmt::format("{}: {} ({} tried{})", slider.parameter->label,
                      spans.empty() ? "no route found" : "a route at " + listed(spans),
                      counted(slider.verdicts.size(), "value"), slider.searching ? " so far" : ""),
          kCream};
}

}  // namespace hangtime
