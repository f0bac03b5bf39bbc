#include "ui/sketch/tools.hpp"

#include <algorithm>
#include <vector>

namespace hangtime {

std::optional<ToolChoice> after_key(ToolChoice choice, SDL_Scancode key) {
  if (key == kRectangleKey) {
    return ToolChoice{Tool::paint, choice.brush, !choice.fills};
  }
  if (key == kEraseKey) {
    return ToolChoice{Tool::paint, Brush::erase, choice.fills};
  }
  if (const auto info = std::ranges::find(kTools, key, &ToolInfo::key); info != kTools.end()) {
    return ToolChoice{info->tool, choice.brush, choice.fills};
  }
  std::vector<Brush> brushes;
  for (const PaletteSlot& slot : kPalette) {
    for (const BrushInfo& info : kBrushes) {
      if (slot.key == key && slot.has(info.brush)) {
        brushes.push_back(info.brush);
      }
    }
  }
  if (brushes.empty()) {
    return std::nullopt;
  }
  const auto held =
      std::ranges::find_if(brushes, [&](Brush one) { return choice.paints_with(one); });
  return ToolChoice{Tool::paint, brushes.end() - held > 1 ? held[1] : brushes.front(),
                    choice.fills};
}

}  // namespace hangtime
