#include "levels/import/godot/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/os.hpp"
#include "base/text.hpp"

namespace hangtime::godot {
namespace {

constexpr std::string_view kProjectFile = "project.godot";
constexpr std::string_view kProjectScheme = "res://";

void refuse_binary(const fs::path& path, std::string_view name, std::string_view text = {}) {
  const std::string ending = folded(path.extension().string());
  if (ending == ".scn" || ending == ".res" || text.starts_with("RSRC") ||
      text.starts_with("RSCC")) {
    throw UserError(fmt::format(
        "{}: this is in Godot's binary format, which is not read. Open it in Godot 4, and use "
        "Save As to make it a {} file",
        name, ending == ".res" || ending == ".tres" ? ".tres" : ".tscn"));
  }
}

void require_godot_4(const TextFile& file) {
  if (file.sections.empty() ||
      (file.sections[0].tag != "gd_scene" && file.sections[0].tag != "gd_resource")) {
    throw UserError(file.name + ": not a Godot scene or resource: it doesn't start with [gd_scene");
  }
  if (file.sections[0].attribute("format").whole(3) < 3) {
    throw UserError(file.name +
                    ": this is from Godot 3, which is not read. Import a copy of the project into "
                    "Godot 4, let it convert, and save the scene there");
  }
}

// Returns the nearest folder above `file` from which `relative` leads to a file, or an empty path.
fs::path folder_with(const fs::path& file, std::string_view relative) {
  for (fs::path from = file; from.has_relative_path(); from = from.parent_path()) {
    if (is_file(path_from(from, relative))) {
      return from.parent_path();
    }
  }
  return {};
}

}  // namespace

Project::Project(const fs::path& path, std::string_view text, ImportContext& context)
    : context_(context), where_(path.string()) {
  const fs::path scene = os::normalised(fs::absolute(path));
  level_ = &parse(scene, where_, text);
  if (level_->sections[0].tag != "gd_scene") {
    throw UserError(where_ + ": this is a resource, not a scene. Open a .tscn that uses it");
  }
  read_settings(scene);
}

void Project::read_settings(const fs::path& scene) {
  root_ = folder_with(scene, kProjectFile);
  if (root_.empty()) {
    return;
  }
  settings_.path = root_ / kProjectFile;
  settings_.name = printable_path(settings_.path);
  warn_on_error(context_.map.warnings, [&] {
    parse_text(context_.read(settings_.path, "project", referrer()), settings_, budgets_);
  });
  for (const Section& section : settings_.sections) {
    setting_sections_[section.tag] = &section;
  }
}

const Variant& Project::setting(std::string_view section, std::string_view key) const {
  const auto found = setting_sections_.find(section);
  return found == setting_sections_.end() ? no_value() : (*found->second)[key];
}

const ProjectIndex& Project::index() {
  if (!index_) {
    index_ = root_.empty() ? ProjectIndex{} : index_project(root_);
  }
  return *index_;
}

fs::path Project::main_scene() {
  const Variant& path = setting("application", "run/main_scene");
  Section external{.file = &settings_};
  external.heading["path"].text = path.text;
  return path.text.empty() ? fs::path() : find(external);
}

Vec2 Project::screen_size() const {
  const auto side = [&](std::string_view key, double otherwise) {
    return std::clamp(setting("display", key).number(otherwise), 1.0, 1.0 * kMostImageSide);
  };
  return {side("window/size/viewport_width", 1152), side("window/size/viewport_height", 648)};
}

const fs::path& Project::path_of(const Section& external) {
  const auto [known, is_new] = paths_.try_emplace(&external);
  if (is_new) {
    known->second = find(external);
  }
  return known->second;
}

// Without a project.godot, res:// is taken to be whichever folder above the file makes it fit.
fs::path Project::find(const Section& external) {
  std::string_view written = external.attribute("path").text;
  fs::path from = external.file->path;
  if (written.starts_with(kProjectScheme)) {
    written.remove_prefix(
        std::min(written.find_first_not_of('/', kProjectScheme.size()), written.size()));
    const fs::path root = root_.empty() ? folder_with(from, written) : root_;
    from = root.empty() ? from : root / kProjectFile;
  }
  const std::string uid(written.starts_with("uid://") ? written : external.attribute("uid").text);
  if (!uid.empty() && !is_file(path_from(from, written))) {
    if (const auto moved = index().by_uid.find(uid); moved != index().by_uid.end()) {
      return moved->second;
    }
  }
  return context_.locate(from, written);
}

const TextFile& Project::parse(const fs::path& path, std::string name, std::string_view text) {
  refuse_binary(path, name, text);
  TextFile& file = files_[path];
  file.path = path;
  file.name = std::move(name);
  parse_text(text, file, budgets_);
  require_godot_4(file);
  return file;
}

const TextFile& Project::file(const fs::path& path, std::string_view what) {
  if (const auto failure = failures_.find(path); failure != failures_.end()) {
    throw UserError(failure->second);
  }
  if (const auto known = files_.find(path); known != files_.end()) {
    return known->second;
  }
  try {
    refuse_binary(path, printable_path(path));
    return parse(path, printable_path(path), context_.read(path, what, referrer()));
  } catch (const UserError& error) {
    failures_[path] = error.what();
    throw;
  }
}

const Section* Project::resource(const Variant& reference, std::string_view what) {
  if (reference.target == nullptr || reference.target->tag == "sub_resource") {
    return reference.target;
  }
  // The entry stays null if the file can't be read, so that is tried and reported only once.
  const auto [known, is_new] = resources_.try_emplace(reference.target);
  if (is_new) {
    const Section& last = file(path_of(*reference.target), what).sections.back();
    known->second = last.tag == "resource" ? &last : nullptr;
  }
  return known->second;
}

const Section* Project::optional_resource(const Variant& reference, std::string_view what) {
  try {
    return resource(reference, what);
  } catch (const UserError& error) {
    note(error.what());
    return nullptr;
  }
}

void Project::note(const std::string& text) {
  constexpr std::size_t kMostNotes = 20;
  Warnings& notes = context_.map.warnings;
  if (notes.size() < kMostNotes && std::ranges::find(notes, text) == notes.end()) {
    notes.push_back(text);
  }
}

}  // namespace hangtime::godot
