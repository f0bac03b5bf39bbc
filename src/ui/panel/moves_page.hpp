// The Moves tab: a search, a switch for each optional move, and folds for the other parameters.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "ui/panel/parameter_rows.hpp"
#include "ui/widgets/text_field.hpp"

namespace hangtime {

class MovesPage {
 public:
  MovesPage(const ShownTuning& shown, ParameterRows& rows, CommandQueue& commands, Widgets& widgets)
      : shown_(shown), rows_(rows), commands_(commands), widgets_(widgets) {}

  void draw();
  // Draws the groups of physics that no move has, or else the Look tab's groups.
  void draw_folds(bool physics);
  void focus_search() { focuses_search_ = true; }

 private:
  void draw_search();
  void draw_matches();
  void draw_move(const OptionalMove& move);
  bool draw_fold(std::string_view group);
  void draw_row(const Parameter& parameter);

  const ShownTuning& shown_;
  ParameterRows& rows_;
  CommandQueue& commands_;
  Widgets& widgets_;
  TextField search_field_;
  std::string query_;
  bool focuses_search_ = false;
  std::set<std::string_view> unfolded_{kJuice, kCamera};
  // A move stays here until the drag ends, even if its slider has reached 0.
  std::set<const OptionalMove*> moves_with_rows_;
};

}  // namespace hangtime
