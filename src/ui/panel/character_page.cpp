#include "ui/panel/character_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

std::string frame_range_text(const SheetTag& tag) {
  return tag.first == tag.last ? fmt::format("frame {}", tag.first + 1)
                               : fmt::format("frames {} to {}", tag.first + 1, tag.last + 1);
}

// ImGui would cut a label at "##", and takes two that are alike for one.
std::string label_for_tag(const SheetTag& tag) {
  std::string name = printable(tag.name);
  std::ranges::replace(name, '#', ' ');
  return fmt::format("{}: {}", name, frame_range_text(tag));
}

}  // namespace

CharacterPage::CharacterPage(const Characters& characters, const ShownTuning& shown,
                             const ShippedFiles& shipped, CommandQueue& commands, Widgets& widgets,
                             SDL_Renderer* renderer)
    : characters_(characters),
      shown_(shown),
      example_(full_path(shipped.sprite("scout"))),
      commands_(commands),
      widgets_(widgets),
      views_(renderer, widgets) {}

bool CharacterPage::has_news() {
  return std::exchange(times_opened_, characters_.times_opened()) != characters_.times_opened();
}

void CharacterPage::change(const Edit& edit) {
  CharacterChoices choices = character().choices;
  edit(choices);
  if (choices != character().choices) {
    commands_.issue(command::SetCharacterChoices{choices});
  }
}

bool CharacterPage::draw(double now) {
  if (characters_.is_fox()) {
    return draw_invitation(now);
  }
  const bool opens = draw_heading();
  draw_stance(now);
  draw_body_offer();
  ImGui::Separator();
  draw_grid();
  draw_moves();
  draw_source();
  if (const auto range = views_.draw_frames(character(), clip_, now)) {
    change([&](CharacterChoices& choices) { choices.clips[row_of(clip_).name] = *range; });
  }
  ImGui::Spacing();
  draw_range();
  if (character().choices != CharacterChoices{.tile_size = character().choices.tile_size} &&
      widgets_.button("Guess again", -1)) {
    change([](CharacterChoices& choices) { choices = {.tile_size = choices.tile_size}; });
  }
  return opens;
}

bool CharacterPage::draw_invitation(double now) {
  const Character& fox = character();
  views_.draw_preview(fox, Clip::run, {1.0 * fox.body.x, 1.0 * fox.body.y}, now);
  ImGui::SameLine();
  ImGui::BeginGroup();
  Widgets::text("Play as your own", kAmber);
  widgets_.caption(
      "Drop a PNG on the window: a sheet from Aseprite with its JSON, a plain grid of frames, or "
      "one still picture.");
  widgets_.caption("Your files are only read.");
  ImGui::EndGroup();
  const bool opens = widgets_.main_button("Open a picture...", -1);
  const fs::path latest = characters_.latest();
  if (!latest.empty() && latest != example_ && is_file(latest)) {
    if (widgets_.button("Play as your last character", -1)) {
      commands_.issue(command::OpenFile{latest});
    }
  }
  if (widgets_.button("Try the example, of 32 by 48 px", -1)) {
    commands_.issue(command::OpenFile{example_});
  }
  return opens;
}

bool CharacterPage::draw_heading() {
  const Character& own = character();
  const Vec2i size = own.sheet.frame_size;
  const auto drawn =
      static_cast<std::size_t>(std::count(own.blank.begin(), own.blank.end(), false));
  widgets_.caption(fmt::format(
      "{}{}: {} of {} by {} px", printable_path(own.files.picture_path.filename()),
      own.files.description ? " and its JSON" : "", counted(drawn, "frame"), size.x, size.y));
  const bool opens =
      widgets_.button("Open another...", std::round(ImGui::GetContentRegionAvail().x / 2));
  ImGui::SameLine();
  if (widgets_.button("Back to the fox", -1)) {
    commands_.issue(command::UseFox{});
  }
  return opens;
}

void CharacterPage::draw_stance(double now) {
  const Character& own = character();
  const Tuning& tuning = shown_.values;
  const Vec2 body = own.stretches ? own.body_at(own.tile_size)
                                  : Vec2{tuning.body_width, tuning.body_height} *
                                        (own.tile_size / tuning.tile_size);
  if (const auto feet = views_.draw_preview(own, clip_, body, now)) {
    change([&](CharacterChoices& choices) { choices.feet = feet; });
  }
  ImGui::SameLine();
  ImGui::BeginGroup();
  const Vec2i feet = own.feet;
  const Vec2i anywhere{-kMostSheetSide, kMostSheetSide};
  draw_label("Feet", 70);
  draw_number("Feet x", feet.x, anywhere, [=](CharacterChoices& choices, int x) {
    choices.feet = {x, feet.y};
  });
  ImGui::SameLine();
  draw_number("Feet y", feet.y, anywhere, [=](CharacterChoices& choices, int y) {
    choices.feet = {feet.x, y};
  });
  draw_label("Tile size", 70);
  draw_number("Art tile size", own.tile_size, {1, kMostSheetSide},
              [](CharacterChoices& choices, int size) { choices.tile_size = size; });
  if (widgets_.is_pointed_at(widgets_.pad.last_response())) {
    widgets_.explain(&example_, "The tile size that your art is drawn for, in its own pixels.",
                     "The character is then as many tiles tall in every room.");
  }
  ImGui::SameLine();
  widgets_.caption("px");
  if (widgets_.toggle("Drawn facing left", own.faces_left)) {
    change([&](CharacterChoices& choices) { choices.faces_left = !own.faces_left; });
  }
  if (widgets_.toggle("Stretch to the body", own.stretches)) {
    change([&](CharacterChoices& choices) { choices.stretches = !own.stretches; });
  }
  widgets_.caption("The blue box collides. Click to set the feet.");
  ImGui::EndGroup();
}

void CharacterPage::draw_body_offer() {
  const Tuning& tuning = shown_.values;
  const Vec2 body = character().body_at(tuning.tile_size);
  const std::string size = fmt::format("{:.4g} by {:.4g} px", body.x, body.y);
  if (std::abs(body.x - tuning.body_width) + std::abs(body.y - tuning.body_height) < 1e-6) {
    ImGui::AlignTextToFramePadding();
    Widgets::text(fmt::format("The body fits the drawing: {}.", size), kTeal);
  } else if (widgets_.main_button(fmt::format("Fit the body: {}", size).c_str(), -1)) {
    commands_.issue(command::FitBodyToCharacter{});
  }
  if (character().tile_size != tuning.tile_size) {
    widgets_.caption(fmt::format("That is {} by {} px of your art, as the tuning's tile is {} px.",
                                 character().body.x, character().body.y, tuning.tile_size));
  }
}

void CharacterPage::draw_grid() {
  const Character& own = character();
  if (const bool clears = own.picture != own.files.picture;
      own.may_clear_background && widgets_.toggle("Clear the background colour", clears)) {
    change([&](CharacterChoices& choices) { choices.clears_background = !clears; });
  }
  if (own.files.description) {
    return;
  }
  // Feet and ranges that were set in one grid mean nothing in another.
  const auto recut = [](CharacterChoices& choices, Vec2i cell) {
    choices.cell = cell;
    choices.feet.reset();
    choices.clips.clear();
  };
  const Vec2i cell = own.sheet.frame_size;
  const Vec2i whole = own.picture->size;
  draw_label("Grid", 0);
  draw_number("Frame width", cell.x, {1, whole.x}, [=](CharacterChoices& choices, int x) {
    recut(choices, {x, cell.y});
  });
  ImGui::SameLine();
  draw_number("Frame height", cell.y, {1, whole.y}, [=](CharacterChoices& choices, int y) {
    recut(choices, {cell.x, y});
  });
  ImGui::SameLine();
  draw_label("Margin", 0);
  draw_number("Margin", own.choices.margin, {0, std::min(whole.x, whole.y) - 1},
              [](CharacterChoices& choices, int margin) { choices.margin = margin; });
  ImGui::SameLine();
  draw_label("FPS", 0);
  draw_number("Frames a second", own.choices.frame_rate, {1, kFastestFrameRate},
              [](CharacterChoices& choices, int rate) { choices.frame_rate = rate; });
}

// A move that borrows its frames is dimmed.
void CharacterPage::draw_moves() {
  const Theme& theme = widgets_.theme;
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  push_font(theme.small);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.units(3), theme.units(3)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {theme.units(6), theme.units(3)});
  for (std::size_t index = 0; index < kClips.size(); ++index) {
    const char* name = kClips.at(index).name;
    if (index > 0 &&
        ImGui::GetItemRectMax().x + theme.units(15) + ImGui::CalcTextSize(name).x <= right) {
      ImGui::SameLine();
    }
    const auto clip = static_cast<Clip>(index);
    const bool has_frames = character().frames_of(clip).own.has_value();
    ImGui::PushStyleColor(ImGuiCol_Button, packed(has_frames ? kStoneLit : kStoneDark));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(has_frames ? kCream : kMuted));
    if (clip == clip_ ? widgets_.main_button(name) : widgets_.button(name)) {
      clip_ = clip;
    }
    ImGui::PopStyleColor(2);
  }
  ImGui::PopStyleVar(2);
  ImGui::PopFont();
  ImGui::Spacing();
}

void CharacterPage::draw_source() {
  const ClipFrames& frames = character().frames_of(clip_);
  const std::vector<SheetTag>& tags = character().sheet.tags;
  std::vector<std::string> texts{frames.own || clip_ == Clip::idle
                                     ? "None of its own"
                                     : fmt::format("Borrows from {}", row_of(frames.lender).name)};
  std::size_t chosen = 0;
  for (const SheetTag& tag : tags) {
    chosen = frames.own == tag ? texts.size() : chosen;
    texts.push_back(label_for_tag(tag));
  }
  if (frames.own && chosen == 0) {
    chosen = texts.size();
    texts.push_back("F" + frame_range_text(*frames.own).substr(1));
  }
  std::vector<const char*> labels;
  labels.reserve(texts.size());
  for (const std::string& text : texts) {
    labels.push_back(text.c_str());
  }
  draw_label(row_of(clip_).name, 84);
  const std::size_t next = widgets_.drop_down("Move's frames", labels, chosen);
  if (next != chosen && next <= tags.size()) {
    change([&](CharacterChoices& choices) {
      choices.clips[row_of(clip_).name] =
          next == 0 ? ClipChoice{} : ClipChoice{tags[next - 1].name};
    });
  }
  widgets_.caption("Or click a frame for it, or drag across several.");
}

// These fields do for a pad or a finger what a drag across the frames does for a mouse.
void CharacterPage::draw_range() {
  const ClipFrames& frames = character().frames_of(clip_);
  const int first = frames.own ? frames.own->first : static_cast<int>(frames.frames.front());
  const int last = frames.own ? frames.own->last : first;
  const Vec2i limits{1, static_cast<int>(character().sheet.frames.size())};
  const char* name = row_of(clip_).name;
  draw_label("From frame", 0);
  draw_number("First frame", first + 1, limits, [=](CharacterChoices& choices, int number) {
    choices.clips[name] = {"", number - 1, std::max(last, number - 1)};
  });
  ImGui::SameLine();
  draw_label("to", 0);
  draw_number("Last frame", last + 1, limits, [=](CharacterChoices& choices, int number) {
    choices.clips[name] = {"", std::min(first, number - 1), number - 1};
  });
}

// `limits` are the least and the most.
void CharacterPage::draw_number(const char* name, int value, Vec2i limits, const NumberEdit& edit) {
  const auto set = [this, edit](int number) {
    change([&](CharacterChoices& choices) { edit(choices, number); });
  };
  widgets_.entry.field(
      fmt::format("##{}", name).c_str(), std::to_string(value), widgets_.theme.units(42),
      [=](std::string_view typed) {
        const auto number = parse_number(typed);
        if (!number || *number < limits.x || *number > limits.y || *number != std::floor(*number)) {
          throw UserError(fmt::format("{}: expected a whole number from {} to {}, found {}", name,
                                      limits.x, limits.y, excerpt(typed)));
        }
        set(static_cast<int>(*number));
      });
  widgets_.controls.name_last_item(name);
  if (const int nudge = widgets_.pad.last_item(true).nudge; nudge != 0) {
    set(std::clamp(value + nudge, limits.x, limits.y));
  }
}

// `width` is in layout units, or 0 to fit the label.
void CharacterPage::draw_label(const char* label, float width) const {
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(label);
  ImGui::SameLine(widgets_.theme.units(width));
}

}  // namespace hangtime
