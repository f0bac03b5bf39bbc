#include "ui/panel/moves_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr float kLongLabelWidth = 126;  // layout units

// A pad can't type, so it steps through these.
constexpr auto kPadQueries =
    std::to_array<std::string_view>({"", "air", "body", "camera", "dash", "fall", "gravity", "jump",
                                     "ledge", "run", "slope", "speed", "stomp", "wall"});

const OptionalMove* move_with(const Parameter& parameter) {
  const auto moves = optional_moves();
  const auto found =
      std::ranges::find_if(moves, [&](const OptionalMove& move) { return move.has(parameter); });
  return found == moves.end() ? nullptr : &*found;
}

// Each word of the query must start a word of the text, so that "ice" does not find "juice".
bool has_every_word(const std::string& text, std::string_view query) {
  std::string words = " " + folded(text);
  std::ranges::replace_if(
      words, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
  for (auto word = take_word(query, " _-"); !word.empty(); word = take_word(query, " _-")) {
    if (words.find(" " + folded(word)) == std::string::npos) {
      return false;
    }
  }
  return true;
}

// The help is searched only if no name matches, or a common word would match most of the table.
std::vector<const Parameter*> matches_of(std::string_view query) {
  std::vector<const Parameter*> found;
  for (const bool with_help : {false, true}) {
    for (const Parameter& parameter : parameters()) {
      const OptionalMove* move = move_with(parameter);
      std::string text = fmt::format("{} {} {}", parameter.label, parameter.key,
                                     move != nullptr ? move->label : parameter.group);
      if (with_help) {
        text += fmt::format(" {} {}", parameter.help, move != nullptr ? move->help : "");
      }
      if (has_every_word(text, query)) {
        found.push_back(&parameter);
      }
    }
    if (!found.empty()) {
      break;
    }
  }
  return found;
}

}  // namespace

void MovesPage::draw() {
  draw_search();
  if (!trim(query_).empty()) {
    return draw_matches();
  }
  const OptionalMove* above = nullptr;  // its rows end in a line already
  for (const OptionalMove& move : optional_moves()) {
    if (move.starts_group && !moves_with_rows_.contains(above)) {
      ImGui::Separator();
    }
    above = &move;
    draw_move(move);
  }
  ImGui::Spacing();
  draw_folds(true);
}

void MovesPage::draw_search() {
  const float clear_width = query_.empty() ? 1 : widgets_.theme.units(62);
  if (std::exchange(focuses_search_, false) && !widgets_.pad.active()) {
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::SetNextItemWidth(-clear_width);
  search_field_.draw(
      "##search", widgets_.pad.active() ? "Search: press left or right" : "Search all parameters",
      query_);
  widgets_.controls.name_last_item("Search");
  if (const int nudge = widgets_.pad.last_item(true).nudge; nudge != 0) {
    const auto at = std::ranges::find(kPadQueries, query_) - kPadQueries.begin();
    query_ =
        kPadQueries.at((static_cast<std::size_t>(at) + (nudge < 0 ? kPadQueries.size() - 1 : 1)) %
                       kPadQueries.size());
  }
  if (clear_width > 1) {
    ImGui::SameLine();
    if (widgets_.button("Clear", -1)) {
      query_.clear();
    }
  }
}

void MovesPage::draw_matches() {
  const std::vector<const Parameter*> matches = matches_of(query_);
  std::set<const OptionalMove*> moves;
  std::string_view group;
  for (const Parameter* parameter : matches) {
    if (const OptionalMove* move = move_with(*parameter)) {
      moves.insert(move);
      continue;
    }
    if (std::exchange(group, parameter->group) != parameter->group) {
      widgets_.caption(group);
    }
    draw_row(*parameter);
  }
  for (const OptionalMove* move : moves) {
    draw_move(*move);
  }
  if (matches.empty()) {
    widgets_.caption("No parameter has those words in its name or its help.");
  }
}

void MovesPage::draw_move(const OptionalMove& move) {
  const bool on = move.is_on(shown_.values);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(on == move.is_on(shown_.base) ? kCream : kAmber));
  if (widgets_.toggle(std::string(move.label).c_str(), on)) {
    commands_.issue(command::SwitchMove{&move, !on});
  }
  ImGui::PopStyleColor();
  if (widgets_.is_pointed_at(widgets_.pad.last_response())) {
    widgets_.explain(&move, move.help, "");
  }
  if (on) {
    moves_with_rows_.insert(&move);
  } else if (!widgets_.is_adjusting()) {
    moves_with_rows_.erase(&move);
  }
  if (moves_with_rows_.contains(&move)) {
    for (const Parameter& parameter : parameters()) {
      // A flag with the move's own name would only repeat the switch.
      if (move.has(parameter) &&
          !(parameter.dimension == Dimension::flag && parameter.label == move.label)) {
        draw_row(parameter);
      }
    }
    ImGui::Separator();
  }
}

void MovesPage::draw_folds(bool physics) {
  std::string_view group;
  bool unfolded = false;
  for (const Parameter& parameter : parameters()) {
    if (is_physics(parameter) != physics || parameter.group == kEssentials ||
        move_with(parameter) != nullptr) {
      continue;
    }
    if (std::exchange(group, parameter.group) != parameter.group) {
      unfolded = draw_fold(group);
    }
    if (unfolded) {
      draw_row(parameter);
    }
  }
}

// Returns true if the group is unfolded.
bool MovesPage::draw_fold(std::string_view group) {
  const auto changes = std::ranges::count_if(parameters(), [&](const Parameter& parameter) {
    return parameter.group == group && move_with(parameter) == nullptr &&
           value_of(shown_.values, parameter) != value_of(shown_.base, parameter);
  });
  const std::string text =
      changes > 0 ? fmt::format("{}  ({} changed)", group, changes) : std::string(group);
  if (widgets_.fold(group, text, unfolded_.contains(group), changes > 0 ? kAmber : kCream) &&
      unfolded_.erase(group) == 0) {
    unfolded_.insert(group);
  }
  return unfolded_.contains(group);
}

void MovesPage::draw_row(const Parameter& parameter) {
  if (parameter.key == "tile_size" && shown_.is_in_level_pixels) {
    return widgets_.caption(
        fmt::format("The tile size is this level's: {} px.", shown_.values.tile_size));
  }
  rows_.draw_row(parameter, kLongLabelWidth);
}

}  // namespace hangtime
