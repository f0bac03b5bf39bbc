#include "cli/route_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/route/easiest.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/remedy_report.hpp"
#include "formats/analysis_text.hpp"
#include "formats/input_script.hpp"
#include "formats/proof_text.hpp"
#include "levels/point_json.hpp"

namespace hangtime {
namespace {

using routing::Manoeuvre;
using routing::PressWindow;

std::string_view limit_of(routing::Verdict verdict) {
  return verdict == routing::Verdict::out_of_memory ? "memory" : "time";
}

std::string place_text(Vec2 feet) {
  return fmt::format("x {:.0f}, y {:.0f}", feet.x, feet.y);
}

std::string route_summary(const routing::Route& route) {
  const std::size_t frames = route.presses.size();
  std::string text =
      fmt::format("reachable in {:.2f} s ({})", static_cast<double>(frames) / kStepsPerSecond,
                  counted(frames, "frame"));
  for (const bool dash : {false, true}) {
    if (const PressWindow* tightest = route.tightest(dash)) {
      text += fmt::format("; tightest {} {}, at {}", dash ? "dash" : "jump", window_text(*tightest),
                          place_text(tightest->feet));
    }
  }
  return text;
}

// What is known of easier routes. `answer` must have a route.
std::string easiest_clause(const routing::Answer& answer) {
  if (routing::is_settled(answer)) {
    return answer.route->windows.empty() ? "" : "; no easier route found";
  }
  const auto frames = static_cast<std::size_t>(routing::narrowest_window(*answer.route));
  return "; the easiest route leaves at least " + counted(frames, "frame");
}

std::string answer_text(const routing::Answer& answer) {
  if (answer.route) {
    return route_summary(*answer.route);
  }
  return fmt::format("{}; nearest point {}, {:.1f} px from the goal",
                     answer.verdict == routing::Verdict::no_route
                         ? "no route found"
                         : fmt::format("gave up at the {} limit", limit_of(answer.verdict)),
                     place_text(answer.nearest.feet), answer.nearest.distance);
}

std::string proof_clause(const proving::Proof& proof) {
  return fmt::format("; proven out of reach: {}, at {}", proof_text_in_pixels(proof),
                     place_text(proof.place));
}

OrderedJson reason_json(const proving::Proof& proof) {
  OrderedJson object{{"kind", key_of(proof.reason)}};
  object.update(point_json(proof.place));
  if (proof.reason != proving::Reason::walled_in) {
    object["at_least"] = number_json(proof.shortfall);
  }
  return object;
}

std::string script_of(const routing::Route& route, bool with_windows) {
  const routing::ButtonSequence& presses = route.presses;
  auto window = with_windows ? route.windows.begin() : route.windows.end();
  std::string script;
  for (std::size_t first = 0, end = 0; first < presses.size(); first = end) {
    while (end < presses.size() && presses[end] == presses[first]) {
      ++end;
    }
    std::string line = script_line_text({static_cast<int>(end - first), presses[first]});
    for (; window != route.windows.end() && window->frame <= end; ++window) {
      line = fmt::format("{:<22} # {}: {}{}", line, name_of(window->move), window_text(*window),
                         &*window == route.tightest() ? ", the tightest" : "");
    }
    script += line + "\n";
  }
  return script;
}

OrderedJson route_json(const routing::Route& route) {
  OrderedJson object{{"frames", route.presses.size()},
                     {"button_changes", routing::changes_in(route.presses)},
                     {"jumps", OrderedJson::array()},
                     {"dashes", OrderedJson::array()},
                     {"script", script_of(route, false)}};
  for (const PressWindow& window : route.windows) {
    const bool dash = window.move == Manoeuvre::dash;
    object[dash ? "dashes" : "jumps"].push_back({{"move", key_of(window.move)},
                                                 {"frame", window.frame},
                                                 {"x", number_json(window.feet.x)},
                                                 {"y", number_json(window.feet.y)},
                                                 {"window", window.frames()},
                                                 {"early", window.early},
                                                 {"late", window.late},
                                                 {"may_be_wider", window.may_be_wider()},
                                                 {"tightest", &window == route.tightest(dash)}});
  }
  return object;
}

OrderedJson checked_json(const CheckedLevel& checked) {
  OrderedJson object{{"level", checked.level}, {"tuning", checked.tuning}};
  if (!checked.answer) {
    object["answer"] = "error";
    object["error"] = checked.error;
    return object;
  }
  const routing::Answer& answer = *checked.answer;
  if (answer.route) {
    object["answer"] = "reachable";
    object["route"] = route_json(*answer.route);
    object["route"]["settled"] = routing::is_settled(answer);
    return object;
  }
  object["answer"] = answer.verdict == routing::Verdict::no_route ? "no_route_found" : "gave_up";
  if (answer.verdict != routing::Verdict::no_route) {
    object["limit"] = limit_of(answer.verdict);
  }
  object["proven"] = answer.proof.has_value();
  if (answer.proof) {
    object["reason"] = reason_json(*answer.proof);
  }
  object["nearest"] = point_json(answer.nearest.feet);
  object["nearest"]["distance"] = number_json(answer.nearest.distance);
  if (answer.shortfall) {
    object["shortfall"] = shortfall_json(*answer.shortfall);
  }
  if (checked.remedies) {
    object["suggestions"] = remedies_json(*checked.remedies);
    object["suggestions_complete"] = checked.remedies->is_complete;
  }
  return object;
}

}  // namespace

std::string check_line(const CheckedLevel& checked) {
  std::string text = checked.answer ? answer_text(*checked.answer) : "not checked";
  if (checked.answer && checked.answer->proof) {
    text += proof_clause(*checked.answer->proof);
  }
  if (checked.answer && checked.answer->shortfall) {
    text += "; " + shortfall_clause(*checked.answer->shortfall);
  }
  if (const auto& caveats = checked.caveats; caveats && checked.answer) {
    if (caveats->guessed_goal) {
      text += fmt::format("; the goal is a guess ({})", *caveats->guessed_goal);
    }
    if (!caveats->unmodelled.empty()) {
      text += "; took no account of " + caveats->unmodelled_text;
    }
  }
  // This comes last, so that scripts which match the words before it keep working.
  if (checked.answer && checked.answer->route) {
    text += easiest_clause(*checked.answer);
  }
  return fmt::format("{}: {}\n", printable_path(checked.level), text);
}

std::string check_json(std::span<const CheckedLevel> levels) {
  const auto has_route = [](const CheckedLevel& checked) {
    return checked.answer && checked.answer->route;
  };
  OrderedJson object{{"all_reachable", std::ranges::all_of(levels, has_route)},
                     {"levels", OrderedJson::array()}};
  for (const CheckedLevel& checked : levels) {
    OrderedJson& entry = object["levels"].emplace_back(checked_json(checked));
    if (checked.caveats) {
      add_caveats(*checked.caveats, entry);
    }
  }
  return file_text(object);
}

std::string route_script(const CheckedLevel& checked) {
  return fmt::format("# A route through {}, for the tuning {}.\n{}", printable_path(checked.level),
                     printable_path(checked.tuning), script_of(*checked.answer->route, true));
}

}  // namespace hangtime
