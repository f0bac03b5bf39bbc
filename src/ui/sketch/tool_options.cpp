// The tool bar's last line, which is there only while the tool or a piece has options.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "ui/sketch/tool_bar.hpp"

namespace hangtime {
namespace {

constexpr double kMostFramesTyped = 36'000;  // ten minutes

}  // namespace

void ToolBar::draw_options(const OpenSketch& open) {
  buttons_.new_line();
  if (canvas_.is_pinned() && buttons_.button("Unpin the jump")) {
    canvas_.unpin();
  }
  buttons_.new_group();
  if (choice_.tool == Tool::paint) {
    draw_turns();
  } else if (choice_.tool == Tool::select || choice_.tool == Tool::paste) {
    draw_selection_options(open);
  }
  if (!choice_.piece) {
    return;
  }
  buttons_.new_group();
  ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(kStoneDark));
  if (const auto platform = platform_at(open.sketch, *choice_.piece)) {
    draw_platform_options(*platform);
  } else if (const auto sign = sign_at(open.sketch, *choice_.piece)) {
    draw_sign_options(*sign);
  }
  ImGui::PopStyleColor();
}

// Offers each way that the brush can be turned.
void ToolBar::draw_turns() {
  const auto slot = std::ranges::find_if(
      kPalette, [&](const PaletteSlot& one) { return one.has(choice_.brush); });
  if (slot == kPalette.end() || slot->first == slot->last) {
    return;
  }
  ImGui::PushID("Turns");
  for (const BrushInfo& info : kBrushes) {
    if (slot->has(info.brush) && draw_brush_button(info.brush, info.name, SDL_SCANCODE_UNKNOWN,
                                                   info.brush == choice_.brush)) {
      choose({Tool::paint, info.brush, choice_.fills});
    }
  }
  ImGui::PopID();
}

void ToolBar::draw_selection_options(const OpenSketch& open) {
  const bool has_selection = open.selection.has_value();
  if (buttons_.button_if("Copy", has_selection)) {
    commands_.issue(command::CopySelection{});
  }
  if (buttons_.button_if("Cut", has_selection)) {
    commands_.issue(command::CopySelection{true});
  }
  const bool is_pasting = choice_.tool == Tool::paste;
  if (is_pasting ? buttons_.button("Paste", BarButtons::Look::lit)
                 : buttons_.button_if("Paste", state_.sketch_pad.clipboard.has_value())) {
    choose({is_pasting ? Tool::select : Tool::paste, choice_.brush, choice_.fills});
  }
  if (buttons_.button_if("Delete", has_selection)) {
    commands_.issue(command::DeleteSelection{});
  }
}

void ToolBar::draw_platform_options(const SketchPlatform& platform) {
  const auto apply = [this, cell = platform.area.first](const PlatformMotion& motion) {
    commands_.issue(command::ApplyEdit{edit::SetMotion{cell, motion}});
  };
  for (const auto& [label, flag] :
       {std::pair{"One-way", &PlatformMotion::plank}, {"Steady speed", &PlatformMotion::steady}}) {
    PlatformMotion motion = platform.motion;
    if (buttons_.button(label, motion.*flag ? BarButtons::Look::lit : BarButtons::Look::plain)) {
      motion.*flag = !(motion.*flag);
      apply(motion);
    }
  }
  const float width = widgets_.theme.units(52);
  buttons_.new_group();
  buttons_.make_room(width);
  widgets_.entry.field(
      "##frames", std::to_string(platform.motion.frames), width,
      [apply, platform](std::string_view typed) {
        const double frames = parse_number(typed).value_or(0);
        if (frames < 1 || frames > kMostFramesTyped || frames != std::floor(frames)) {
          throw UserError(
              fmt::format("Frames each way: expected a whole number from 1 to {}, found {}",
                          kMostFramesTyped, excerpt(typed)));
        }
        PlatformMotion motion = platform.motion;
        motion.frames = static_cast<int>(frames);
        apply(motion);
      });
  widgets_.controls.name_last_item("Frames each way");
  buttons_.text("frames each way");
}

void ToolBar::draw_sign_options(const SketchSign& sign) {
  buttons_.text("The sign says");
  const float width = widgets_.theme.units(260);
  buttons_.make_room(width);
  widgets_.entry.field(
      "##sign", sign.text, width, [this, cell = sign.area.first](std::string_view text) {
        commands_.issue(command::ApplyEdit{edit::SetSignText{cell, std::string(text)}});
      });
  widgets_.controls.name_last_item("Sign's text");
}

}  // namespace hangtime
