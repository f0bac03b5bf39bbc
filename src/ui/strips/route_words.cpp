#include "ui/strips/route_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "io/route_report.hpp"
#include "io/text.hpp"
#include "ui/theme.hpp"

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

// "lost the goal, 12 tiles, 1 berry", or nothing.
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

std::string_view goal_word(const Workspace& workspace) {
  return workspace.routes.target() ? "target" : "goal";
}

// Each run of neighbouring marks with a route, as "0.2 to 0.42".
std::vector<std::string> spans_found(const SliderMarks& slider, const Unit& unit) {
  std::vector<std::string> spans;
  std::string first;
  for (const auto& [value, verdict] : slider.marks) {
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

Saying route_verdict(const Workspace& workspace) {
  const RouteNews& news = workspace.routes.live();
  const auto say = [&](std::string text, SDL_Color colour) {
    return Saying{std::move(text), news.answer_is_fresh ? colour : kViolet};
  };
  switch (news.answer ? news.answer->verdict : Verdict::unfinished) {
    case Verdict::reachable:
      return say("Reachable", kTeal);
    case Verdict::no_route:
      return say("No route found", kRed);
    case Verdict::out_of_memory:
      return say("Gave up at the memory limit", kAmber);
    case Verdict::no_goal:
      return say("No goal", kCream);
    case Verdict::unfinished:
      break;
  }
  return say(news.reach_is_fresh ? "No route yet" : "Searching", kAmber);
}

Saying route_detail(const Workspace& workspace) {
  const RouteNews& news = workspace.routes.live();
  if (!news.answer_is_fresh) {
    return {news.answer ? "before this change; searching again" : "", kMuted};
  }
  const routing::Answer& answer = *news.answer;
  if (answer.route) {
    const routing::PressWindow* tightest = answer.route->tightest();
    return {
        fmt::format(
            "in {:.2f} s, {}", static_cast<double>(answer.route->presses.size()) / kStepsPerSecond,
            tightest != nullptr ? "tightest jump " + window_text(*tightest) : "with no jump"),
        kCream};
  }
  if (answer.verdict == Verdict::no_goal) {
    return {"click in the room or on the map to set a target", kCream};
  }
  return {fmt::format("nearest point {:.1f} tiles from the {}{}",
                      answer.nearest.distance / workspace.play().level().room.tile_size,
                      goal_word(workspace), news.searching ? "; looking closer" : ""),
          kCream};
}

Saying reach_summary(const Workspace& workspace) {
  const RouteCheck& check = workspace.routes;
  if (!check.picture()) {
    return {};
  }
  const auto& [tiles, berries] = check.picture()->tally;
  const std::size_t berry_count = workspace.play().level().room.berry_count;
  const double all = std::round(std::reduce(tiles.begin(), tiles.end()));
  // Rounding must not pass a part for the whole.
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

Saying change_against_pinned(const Workspace& workspace) {
  const RouteCheck& check = workspace.routes;
  if (!workspace.document.is_pinned()) {
    return {};
  }
  const std::string_view other = workspace.document.is_on_b() ? "A" : "B";
  const auto& picture = check.picture();
  if (!picture || !picture->reach.pinned || !check.live().reach_is_fresh) {
    return {fmt::format("Against {}: searching", other), kViolet};
  }
  const std::string lost = change_text(*picture, Tint::lost, goal_word(workspace));
  const std::string gained = change_text(*picture, Tint::gained, goal_word(workspace));
  const bool whole = picture->reach.live->thorough && picture->reach.pinned->thorough;
  const std::string head = fmt::format("Against {}{}: ", other, whole ? "" : " so far");
  if (lost.empty()) {
    return gained.empty() ? Saying{head + "the same reach", kMuted}
                          : Saying{head + gained, colour_of(Tint::gained)};
  }
  return {head + lost + (gained.empty() ? "" : "; " + gained), kRed};
}

Saying slider_summary(const Workspace& workspace) {
  const SliderMarks& slider = workspace.routes.slider();
  if (slider.parameter == nullptr) {
    return {"Right-click a slider to see how far it can go.", kViolet};
  }
  if (workspace.routes.takes_target() && !workspace.routes.target()) {
    return {fmt::format("{}: set a target first", slider.parameter->label), kCream};
  }
  const Unit unit =
      unit_for(*slider.parameter, workspace.settings.units, workspace.document.values().tile_size);
  const std::vector<std::string> spans = spans_found(slider, unit);
  return {fmt::format("{}: {} ({} tried{})", slider.parameter->label,
                      spans.empty() ? "no route found" : "a route at " + listed(spans),
                      counted(slider.marks.size(), "value"), slider.searching ? " so far" : ""),
          kCream};
}

}  // namespace hangtime
