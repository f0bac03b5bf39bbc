#include "ui/sketch/tool_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

using ButtonLook = BarButtons::Look;

// These sizes are in layout units.
constexpr float kBarPadding = 6;
constexpr float kButtonPitch = BarButtons::kIconButton + BarButtons::kSpacing;
// The palette folds into one button in a bar that is too narrow for one line of them all.
constexpr float kWholePalette =
    static_cast<float>(kPalette.size() + kTools.size() + 2) * kButtonPitch +
    2 * (kBarPadding + BarButtons::kGroupGap);
constexpr float kTitleField = 170;

template <std::size_t kCount, class Choice>
edit::SetDirective next_look(const char* directive,
                             const std::array<std::string_view, kCount>& names, Choice now) {
  return {directive, std::string(names[(static_cast<std::size_t>(now) + 1) % kCount])};
}

}  // namespace

ToolBar::ToolBar(const WorkbenchState& state, const Devices& devices, CommandQueue& commands,
                 Widgets& widgets, ToolChoice& choice, BrushIcons& icons, Navigator& navigator,
                 StartPicker& picker, SketchCanvas& canvas, PanelRequests panel)
    : state_(state),
      devices_(devices),
      commands_(commands),
      widgets_(widgets),
      choice_(choice),
      icons_(icons),
      navigator_(navigator),
      picker_(picker),
      canvas_(canvas),
      panel_(std::move(panel)),
      buttons_(widgets, devices) {}

float ToolBar::draw(const OpenSketch& open, float width) {
  const Theme& theme = widgets_.theme;
  const bool is_narrow = width < kWholePalette * theme.scale;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({width, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(kInk));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                      {theme.units(kBarPadding), theme.units(kBarPadding)});
  ImGui::Begin("Sketch pad", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleColor();
  push_font(theme.small);
  draw_actions(open, is_narrow);
  buttons_.new_line();
  is_narrow ? draw_folded_palette(width) : draw_palette();
  draw_tools();
  draw_options(open);
  ImGui::PopFont();
  const float height = ImGui::GetCursorPosY();
  ImGui::End();
  ImGui::PopStyleVar();
  return height;
}

void ToolBar::choose(const ToolChoice& choice) {
  canvas_.cancel();
  picker_.set_picking(false);
  choice_ = choice;
  if (choice.tool != Tool::select && choice.tool != Tool::pan) {
    commands_.issue(command::SelectCells{});
  }
}

void ToolBar::draw_actions(const OpenSketch& open, bool is_narrow) {
  const auto with_key = [&](std::string_view label, Action action) {
    return is_narrow ? std::string(label) : label_with_key(label, devices_, action);
  };
  buttons_.new_line();
  if (buttons_.button(with_key("Play", Action::sketch), ButtonLook::main, "Play the sketch")) {
    commands_.issue(command::ToggleSketch{});
  }
  if (buttons_.button(with_key("Play from here", Action::place),
                      picker_.is_picking() ? ButtonLook::lit : ButtonLook::plain,
                      "Play from here")) {
    picker_.set_picking(!picker_.is_picking());
  }
  buttons_.new_group();
  if (buttons_.button("Room...")) {
    ImGui::OpenPopup("Room");
  }
  draw_popup_menu(widgets_, "Room", [&] { return room_menu(open); });
  if (!is_narrow && buttons_.button("Save", ButtonLook::plain, "Save the room")) {
    panel_.begin_task(FileTask::save_room);
  }
  buttons_.new_group();
  if (buttons_.button_if("Undo", state_.sketch_pad.can_undo())) {
    commands_.issue(command::UndoSketch{});
  }
  if (buttons_.button_if("Redo", state_.sketch_pad.can_redo())) {
    commands_.issue(command::RedoSketch{});
  }
  if (is_narrow) {
    return;
  }
  buttons_.new_group();
  navigator_.zoom(buttons_.button(" - ", ButtonLook::plain, "Zoom out") ? -1 : 0);
  navigator_.zoom(buttons_.button(" + ", ButtonLook::plain, "Zoom in") ? 1 : 0);
  if (buttons_.button("Fit")) {
    navigator_.show_whole_room();
  }
  draw_title(open);
}

void ToolBar::draw_title(const OpenSketch& open) {
  const float width = widgets_.theme.units(kTitleField);
  buttons_.new_group();
  buttons_.make_room(width);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(kStoneDark));
  widgets_.entry.field("##title", state_.level().info.title, width, [this](std::string_view text) {
    commands_.issue(command::ApplyEdit{edit::SetDirective{"@title", std::string(text)}});
  });
  ImGui::PopStyleColor();
  widgets_.controls.name_last_item("Room's title");
  const CellBox& bounds = open.sketch.bounds();
  buttons_.new_group();
  buttons_.text(fmt::format("{} by {}{}", bounds.columns(), bounds.rows(),
                            open.is_unsaved() ? ", not saved" : ""),
                open.is_unsaved() ? kGold : kMuted);
}

std::vector<MenuItem> ToolBar::room_menu(const OpenSketch& open) const {
  const auto issuing = [this](Command command) {
    return [this, command = std::move(command)] { commands_.issue(command); };
  };
  const auto beginning = [this](FileTask task) {
    return [this, task] { panel_.begin_task(task); };
  };
  const LevelInfo& info = state_.level().info;
  const auto sky = next_look("@sky", kSkyNames, info.sky);
  const auto ground = next_look("@ground", kGroundNames, info.ground);
  const bool can_crop = open.selection.has_value();
  return {{"New room", "", issuing(command::NewSketch{})},
          {},
          {"Save", "Ctrl+S", beginning(FileTask::save_room)},
          {"Save as...", "Ctrl+Shift+S", beginning(FileTask::save_room_as)},
          {"Save as a Tiled map...", "", beginning(FileTask::save_tiled_map)},
          {"Copy link", "with the tuning", beginning(FileTask::copy_link)},
          {},
          {"Change the sky", "to " + sky.text, issuing(command::ApplyEdit{sky})},
          {"Change the ground", "to " + ground.text, issuing(command::ApplyEdit{ground})},
          {"Crop to the selection", "",
           can_crop ? issuing(command::ApplyEdit{edit::Resize{*open.selection}})
                    : std::function<void()>{}},
          {},
          {"Show the whole room", "Home", [this] { navigator_.show_whole_room(); }},
          {"Show or hide the panel", "", panel_.toggle}};
}

bool ToolBar::draw_brush_button(Brush brush, std::string_view name, SDL_Scancode key, bool is_lit) {
  return buttons_.icon_button(
      {name, info_of(brush).hint, key, is_lit},
      [&](const IconPlace& place) { icons_.draw(place, brush, state_.level().info.ground); });
}

void ToolBar::draw_palette() {
  for (const PaletteSlot& slot : kPalette) {
    const Brush brush = slot.has(choice_.brush) ? choice_.brush : slot.first;
    if (draw_brush_button(brush, info_of(slot.first).name, slot.key, choice_.paints_with(brush))) {
      choose({Tool::paint, brush, choice_.fills});
      ImGui::CloseCurrentPopup();
    }
  }
}

void ToolBar::draw_folded_palette(float width) {
  const Brush brush = choice_.brush == Brush::erase ? Brush::solid : choice_.brush;
  const bool was_painting = choice_.paints_with(brush);
  if (draw_brush_button(brush, "Brush", SDL_SCANCODE_UNKNOWN, was_painting)) {
    choose({Tool::paint, brush, choice_.fills});
  }
  const ImVec2 below{0, ImGui::GetItemRectMax().y};
  const bool opens = was_painting && ImGui::IsItemClicked();
  if (buttons_.button("Tiles...") || opens) {
    ImGui::OpenPopup("Palette");
  }
  ImGui::SetNextWindowPos(below);
  ImGui::SetNextWindowSize(
      {std::min(width, widgets_.theme.units(8 * kButtonPitch + 4 * kBarPadding)), 0});
  if (ImGui::BeginPopup("Palette", ImGuiWindowFlags_NoMove)) {
    buttons_.new_line();
    draw_palette();
    ImGui::EndPopup();
  }
}

void ToolBar::draw_tools() {
  buttons_.new_group();
  if (draw_brush_button(Brush::erase, "Erase", kEraseKey, choice_.paints_with(Brush::erase))) {
    choose({Tool::paint, Brush::erase, choice_.fills});
  }
  if (buttons_.icon_button({"Rectangles", "A drag fills a rectangle. So does Shift and a drag",
                            kRectangleKey, choice_.fills},
                           draw_rectangle_icon)) {
    choose({Tool::paint, choice_.brush, !choice_.fills});
  }
  buttons_.new_group();
  for (const ToolInfo& info : kTools) {
    if (buttons_.icon_button({info.name, info.hint, info.key, choice_.tool == info.tool},
                             [&](const IconPlace& place) { draw_tool_icon(place, info.tool); })) {
      choose({info.tool, choice_.brush, choice_.fills});
    }
  }
}

}  // namespace hangtime
