// Shows an exported file over the room, with line numbers and its comments dimmed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/widgets/theme.hpp"

namespace hangtime {

class CodeView {
 public:
  // The scroll position is kept if `name` is the file already shown.
  void show(const std::string& name, std::string_view text);

  void turn_pages(int count) { pages_to_turn_ += count; }

  // Fills the window's left `width` points.
  void draw(const Theme& theme, float width);

 private:
  void draw_line(std::size_t index) const;

  std::string name_;
  std::vector<std::string> lines_;
  int pages_to_turn_ = 0;
  bool goes_to_top_ = false;
};

}  // namespace hangtime
