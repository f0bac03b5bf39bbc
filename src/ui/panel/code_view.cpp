#include "ui/panel/code_view.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "export/export_stamp.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangtime {
namespace {

void draw_span(std::string_view text, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopStyleColor();
}

}  // namespace

void CodeView::show(const std::string& name, std::string_view text) {
  goes_to_top_ = std::exchange(name_, name) != name || goes_to_top_;
  lines_.clear();
  LineReader reader(text, name);
  while (const auto line = reader.next()) {
    // The width of a tab differs between versions of Dear ImGui.
    const std::size_t tabs = std::min(line->find_first_not_of('\t'), line->size());
    lines_.push_back(std::string(4 * tabs, ' ').append(line->substr(tabs)));
  }
}

void CodeView::draw(const Theme& theme, float width) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({width, ImGui::GetIO().DisplaySize.y});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(kInk));
  ImGui::Begin("Code", nullptr,
               (kDocked & ~ImGuiWindowFlags_NoBackground) | ImGuiWindowFlags_NoFocusOnAppearing);
  Widgets::text(name_, kTeal);
  ImGui::Separator();
  ImGui::BeginChild("lines", {0, 0}, {}, ImGuiWindowFlags_HorizontalScrollbar);
  const float pages = static_cast<float>(std::exchange(pages_to_turn_, 0));
  if (std::exchange(goes_to_top_, false)) {
    ImGui::SetScrollY(0);
  } else if (pages != 0) {
    ImGui::SetScrollY(std::max(ImGui::GetScrollY() + pages * ImGui::GetWindowHeight() / 2, 0.0F));
  }
  push_font(theme.code);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(lines_.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      draw_line(static_cast<std::size_t>(index));
    }
  }
  ImGui::PopFont();
  ImGui::EndChild();
  ImGui::End();
  ImGui::PopStyleColor();
}

void CodeView::draw_line(std::size_t index) const {
  const std::string_view line = lines_[index];
  const std::size_t comment = std::min(line.find(comment_prefix_of(name_)), line.size());
  draw_span(fmt::format("{:3}  ", index + 1), kStoneLit);
  ImGui::SameLine(0, 0);
  draw_span(line.substr(0, comment), kCream);
  ImGui::SameLine(0, 0);
  draw_span(line.substr(comment), kMuted);
}

}  // namespace hangtime
