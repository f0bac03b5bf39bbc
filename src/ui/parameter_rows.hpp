// A row for each parameter: name and unit, slider, typed entry, and reset.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "sim/parameters.hpp"
#include "ui/notices.hpp"
#include "ui/widgets.hpp"

namespace hangtime {

class ParameterRows {
 public:
  ParameterRows(Widgets& widgets, Notices& notices) : widgets_(widgets), notices_(notices) {}

  // The physics or the presentation: its first group, then the others folded. Rows that differ
  // from `base` are marked.
  void draw(Tuning& tuning, const Tuning& base, bool physics);

  // On every frame, after any draw, as a field may also be left by leaving its page.
  void apply_finished_entry(Tuning& tuning);

 private:
  bool draw_fold(std::string_view group, const Tuning& tuning, const Tuning& base);
  double draw_row(const Parameter& parameter, double value, double base);
  void draw_entry(const Parameter& parameter, double value);

  // Text that is being typed. It is applied when its field is left, never half-written.
  struct Entry {
    const Parameter* parameter = nullptr;
    std::string text;
    bool finished = false;
  };

  Widgets& widgets_;
  Notices& notices_;
  std::map<std::string_view, bool> unfolded_;
  Entry entry_;
};

}  // namespace hangtime
