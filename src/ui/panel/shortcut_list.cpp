#include "ui/panel/shortcut_list.hpp"

#include <array>
#include <string>
#include <vector>

#include "ui/overlays/trail.hpp"
#include "ui/widgets/control_hints.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangtime {
namespace {

struct Shortcut {
  std::string_view purpose;
  std::string keys;
  std::string pad{};
};

Shortcut shortcut_for(const Devices& devices, Action action) {
  Shortcut shortcut{kActionLabels[index_of(action)], ""};
  for (const Control& control : controls_of(devices.bindings(), action)) {
    std::string& names =
        std::holds_alternative<SDL_Scancode>(control) ? shortcut.keys : shortcut.pad;
    const std::string name = control_name(devices, control);
    names += (names.empty() ? "" : ", ") + (name == "," ? "Comma" : name == "." ? "Period" : name);
  }
  return shortcut;
}

void draw_column(const char* title, const std::vector<Shortcut>& shortcuts, const Theme& theme) {
  ImGui::BeginGroup();
  Widgets::text(title, kAmber);
  push_font(theme.small);
  if (ImGui::BeginTable(title, 3, ImGuiTableFlags_None, {theme.units(360), 0})) {
    for (const float width : {92.0F, 104.0F, 146.0F}) {
      ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, theme.units(width));
    }
    for (const Shortcut& shortcut : shortcuts) {
      ImGui::TableNextColumn();
      Widgets::text(shortcut.purpose, kMuted);
      ImGui::TableNextColumn();
      Widgets::text(shortcut.keys);
      ImGui::TableNextColumn();
      Widgets::text(shortcut.pad, kTeal);
    }
    ImGui::EndTable();
  }
  ImGui::PopFont();
  ImGui::EndGroup();
}

}  // namespace

void draw_shortcut_list(const Devices& devices, const Theme& theme, float room_width,
                        bool is_in_browser) {
  std::vector<Shortcut> playing;
  std::vector<Shortcut> tuning;
  for (std::size_t action = 0; action < kActionCount; ++action) {
    (action < index_of(Action::pause) ? playing : tuning)
        .push_back(shortcut_for(devices, static_cast<Action>(action)));
  }
  playing.push_back({"Close, go back", "Esc"});
  tuning.insert(tuning.end(), {{"Undo", "Ctrl+Z"},
                               {"Redo", "Ctrl+Y"},
                               {"Export", "Ctrl+S"},
                               {"Export as", "Ctrl+Shift+S"},
                               {"To an engine", "Ctrl+E"},
                               {"Open", "Ctrl+O"},
                               {"Copy as JSON", "Ctrl+C"},
                               {"Paste link, JSON", "Ctrl+V"}});
  if (!is_in_browser) {  // where it reloads the page
    playing.push_back({"Save a replay", "Ctrl+R"});
  }
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const float width = room_width >= theme.units(780) ? room_width : display.x;
  ImGui::SetNextWindowPos({width / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(kInk));
  ImGui::SetNextWindowFocus();
  ImGui::Begin(
      "Shortcuts", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  draw_column("Playing", playing, theme);
  ImGui::SameLine(0, theme.units(16));
  draw_column("Workbench", tuning, theme);
  ImGui::Separator();
  draw_trail_legend(theme);
  Widgets::text("Pad controls are in teal. To change any, choose File, Settings and controls.",
                kMuted, theme.small);
  ImGui::End();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
}

}  // namespace hangtime
