#include "cli/remedy_report.hpp"

#include <fmt/format.h>

#include "formats/input_script.hpp"
#include "formats/parameter_text.hpp"
#include "formats/remedy_text.hpp"
#include "levels/point_json.hpp"

namespace hangtime {
namespace {

std::string plain_script(const routing::ButtonSequence& presses) {
  std::string script;
  for (std::size_t first = 0, end = 0; first < presses.size(); first = end) {
    while (end < presses.size() && presses[end] == presses[first]) {
      ++end;
    }
    script += script_line_text({static_cast<int>(end - first), presses[first]}) + "\n";
  }
  return script;
}

std::string assignment_of(const Edit& edit) {
  return fmt::format("{}={}", edit.parameter->key, format_value(*edit.parameter, edit.value));
}

}  // namespace

std::string shortfall_clause(const routing::Shortfall& shortfall) {
  const Vec2 from = shortfall.flight.front().feet;
  return fmt::format("the jump from x {:.0f}, y {:.0f} to the {} at x {:.0f}, y {:.0f} is {}",
                     from.x, from.y, target_word(shortfall), shortfall.to.x, shortfall.to.y,
                     shortfall_text(shortfall, {"px"}));
}

OrderedJson shortfall_json(const routing::Shortfall& shortfall) {
  return {{"from", point_json(shortfall.flight.front().feet)},
          {"nearest", point_json(shortfall.nearest.feet)},
          {"to", point_json(shortfall.to)},
          {"target", target_word(shortfall)},
          {"across", number_json(shortfall.across())},
          {"up", number_json(shortfall.up())},
          {"script", plain_script(shortfall.presses)}};
}

std::string remedy_lines(const routing::Remedies& remedies) {
  std::string lines;
  for (const routing::Remedy& remedy : remedies.found) {
    lines += fmt::format("  {}:", remedy_text(remedy, remedies.tuning, {}));
    for (const Edit& edit : remedy.edits) {
      lines += " --set " + assignment_of(edit);
    }
    lines += "\n";
  }
  if (!remedies.is_complete) {
    return lines + "  stopped looking for changes at the time limit\n";
  }
  return lines.empty() ? "  found no single change that helps\n" : lines;
}

OrderedJson remedies_json(const routing::Remedies& remedies) {
  OrderedJson list = OrderedJson::array();
  for (const routing::Remedy& remedy : remedies.found) {
    OrderedJson assignments = OrderedJson::array();
    for (const Edit& edit : remedy.edits) {
      assignments.push_back(assignment_of(edit));
    }
    list.push_back({{"text", remedy_text(remedy, remedies.tuning, {})},
                    {"set", assignments},
                    {"frames", remedy.route->presses.size()},
                    {"script", plain_script(remedy.route->presses)}});
  }
  return list;
}

}  // namespace hangtime
