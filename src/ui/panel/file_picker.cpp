#include "ui/panel/file_picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>

#include "base/text.hpp"
#include "formats/link.hpp"
#include "levels/loading/map_file.hpp"
#include "platform/system.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr int kFirstEntry = 2;  // the pad cursor's index of the first file, after two buttons

struct PickerWords {
  const char* title;
  const char* caption;
  const char* button;
};

// In the order of FilePurpose.
constexpr auto kPickerWords = std::to_array<PickerWords>({
    {"Open",
     "Choose a tuning, a level, a character's PNG, a replay or a bindings file. You can also drop "
     "one on the window, or paste a link here.",
     "Open"},
    {"Export as", "Type a name, or choose a file to replace.", "Export"},
    {"Save replay", "Type a name, or choose a file to replace.", "Save"},
    {"Save reach sheet", "A page to print, as SVG. Type a name, or choose a file to replace.",
     "Save"},
    {"Save room", "A text file. Type a name, or choose a file to replace.", "Save"},
    {"Save as a Tiled map", "Type a name, or choose a map to replace.", "Save"},
    {"Save preset", "Type a name, or choose one of yours to replace. It joins the list of presets.",
     "Save"},
    {"Choose folder", "Go into the folder to use, or type the name of a new one.", "Choose"},
    {"Export as", "Type a name for the download.", "Download"},
});

std::string_view ending_for(FilePurpose purpose) {
  switch (purpose) {
    case FilePurpose::save_sheet:
      return ".svg";
    case FilePurpose::save_room:
      return ".txt";
    case FilePurpose::save_tiled_map:
      return ".tmx";
    default:
      return ".json";
  }
}

std::string unused_name(const fs::path& like, std::string_view ending) {
  fs::path path = like;
  for (int number = 2; is_file(path); ++number) {
    path.replace_filename(fmt::format("{}-{}{}", like.stem().string(), number, ending));
  }
  return path.filename().string();
}

}  // namespace

FilePicker::FilePicker(FilePurpose purpose, const fs::path& near) : purpose_(purpose) {
  if (purpose == FilePurpose::download) {
    set_name(near.string());
    return;
  }
  enter(near.parent_path());
  if (purpose == FilePurpose::folder) {
    set_name(near.filename().string());
  } else if (purpose != FilePurpose::open) {
    const fs::path name = unused_name(near, ending_for(purpose));
    set_name((purpose == FilePurpose::save_preset ? name.stem() : name).string());
  }
}

bool FilePicker::asks_only_for_a_name() const {
  return purpose_ == FilePurpose::save_preset || purpose_ == FilePurpose::download;
}

void FilePicker::enter(const fs::path& folder) {
  folder_ = full_path(folder);
  entries_.clear();
  const bool names_only = asks_only_for_a_name();
  if (folder_.has_relative_path() && !names_only) {
    entries_.push_back({folder_.parent_path(), "../", true});
  }
  for (const fs::path& drive : names_only ? std::vector<fs::path>{} : drives()) {
    if (drive != folder_) {
      entries_.push_back({drive, drive.string(), true});
    }
  }
  for (const fs::path& path : entries_of(folder_)) {
    const std::string name = path.filename().string();
    const std::string kind = folded(path.extension().string());
    const bool is_subfolder = is_folder(path);
    const bool wanted = (kind == ending_for(purpose_) && purpose_ != FilePurpose::folder) ||
                        ((kind == ".txt" || kind == ".png" || has_a_map_ending(path)) &&
                         purpose_ == FilePurpose::open);
    if (names_only && wanted) {
      entries_.push_back({path.stem(), path.stem().string(), false});
    } else if (!names_only && !name.starts_with('.') && (is_subfolder || wanted)) {
      entries_.push_back({path, is_subfolder ? name + "/" : name, is_subfolder});
    }
  }
  std::stable_partition(entries_.begin(), entries_.end(), [](const Entry& e) { return e.folder; });
}

void FilePicker::set_name(const std::string& name) {
  offered_name_ = name;
  name_ = typeable(name);
}

fs::path FilePicker::typed_path() const {
  std::string_view typed = trim(name_ == typeable(offered_name_) ? offered_name_ : name_);
  if (asks_only_for_a_name()) {
    return typed;
  }
  if (typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"')) {
    typed = typed.substr(1, typed.size() - 2);  // as Windows' "Copy as path" gives it
  }
  fs::path path = typed.starts_with("~/") && !home_folder().empty()
                      ? home_folder() / typed.substr(2)
                      : folder_ / typed;
  if (purpose_ != FilePurpose::open && purpose_ != FilePurpose::folder && !is_folder(path) &&
      !path.has_extension()) {
    path += ending_for(purpose_);
  }
  return path;
}

// The name field takes the focus back after every click, so that the user can always keep typing.
TextField::Outcome FilePicker::draw_name() {
  if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  return field_.draw("##name", asks_only_for_a_name() ? "name" : "name or full path", name_);
}

std::optional<fs::path> FilePicker::draw_entries(Widgets& widgets, const char* title) {
  std::optional<fs::path> chosen;
  ImGui::BeginChild(title);
  for (const Entry& entry : entries_) {
    ImGui::PushID(&entry);
    const bool clicked = Widgets::choice(entry.label, false, entry.folder ? kMuted : kCream);
    widgets.controls.name_last_item(entry.label);
    if (widgets.pad.last_item().accept || clicked) {
      chosen = entry.path;
    }
    ImGui::PopID();
  }
  ImGui::EndChild();
  return chosen;
}

FilePicker::Outcome FilePicker::draw(Widgets& widgets) {
  const PickerWords& words = kPickerWords[static_cast<std::size_t>(purpose_)];
  const bool names_only = asks_only_for_a_name();
  Widgets::text(words.title, kAmber, widgets.theme.large);
  widgets.caption(words.caption);
  const TextField::Outcome typed = draw_name();
  const bool confirmed =
      widgets.main_button(words.button, widgets.theme.units(120)) || typed.entered;
  ImGui::SameLine();
  const bool cancelled = widgets.button("Cancel", widgets.theme.units(120)) || typed.cancelled;
  ImGui::Separator();
  if (purpose_ == FilePurpose::open && confirmed && holds_link(name_)) {
    return {.pastes = true};
  }
  if (!names_only || !is_in_browser()) {  // where the folder is only in memory
    Widgets::text(folder_.string(), kTeal, widgets.theme.small);
  }

  std::optional<fs::path> chosen = draw_entries(widgets, words.title);
  if (confirmed && purpose_ == FilePurpose::folder) {
    return {false, typed_path()};
  }
  if (confirmed) {
    chosen = typed_path();
    if (!names_only && is_folder(*chosen)) {
      set_name("");
    }
  }
  if (chosen && !names_only && is_folder(*chosen)) {
    enter(*chosen);
    if (purpose_ == FilePurpose::folder) {
      set_name("");
    }
    widgets.pad.move_to(kFirstEntry);
    return {};
  }
  return {cancelled, chosen};
}

}  // namespace hangtime
