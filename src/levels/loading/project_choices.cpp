#include "levels/loading/project_choices.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "levels/import/choice_edits.hpp"
#include "levels/import/choice_keys.hpp"
#include "levels/loading/choices_file.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kProjectChoicesFormat = "hangtime-choices";
constexpr int kProjectChoicesVersion = 1;

bool marks_a_project(const fs::path& file) {
  const std::string ending = folded(file.extension().string());
  return file.filename() == "project.godot" || ending == ".yyp" || ending == ".tiled-project";
}

fs::path project_choices_path(const fs::path& level) {
  const fs::path start = full_path(level).parent_path();
  std::vector<fs::path> folders{start};
  while (folders.back().has_relative_path()) {
    folders.push_back(folders.back().parent_path());
  }
  auto found = std::ranges::find_if(
      folders, [](const fs::path& folder) { return is_file(folder / kProjectChoicesName); });
  if (found == folders.end()) {
    found = std::ranges::find_if(folders, [](const fs::path& folder) {
      return std::ranges::any_of(entries_of(folder), marks_a_project);
    });
  }
  return (found == folders.end() ? start : *found) / kProjectChoicesName;
}

// A path may have been typed on Windows, or with ./ in front.
std::string tidied_level_path(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return fs::path(path).lexically_normal().generic_string();
}

// Paths are compared without letter case, so that a file means the same on every system.
MapChoices& entry_for(ProjectChoicesFile& file, const fs::path& path, const fs::path& level) {
  const std::string name = full_path(level).lexically_relative(path.parent_path()).generic_string();
  const auto found = std::ranges::find_if(
      file.levels, [&](const auto& entry) { return folded(entry.first) == folded(name); });
  return found == file.levels.end() ? file.levels[name] : found->second;
}

// The file may spell a key in another case than the level does. Returns true if it had the key.
bool erase_role(std::map<std::string, Role>& roles, const std::string& key) {
  const auto is_alike = [&](const auto& other) { return folded(other.first) == folded(key); };
  return roles.erase(key) > 0 || std::erase_if(roles, is_alike) > 0;
}

}  // namespace

ProjectChoicesFile parse_project_choices(std::string_view text, const std::string& source) {
  const Json object = parse_json_object(text, source);
  ProjectChoicesFile file;
  for (const JsonEntry& entry :
       versioned_entries(object, source, kProjectChoicesFormat, kProjectChoicesVersion)) {
    if (entry.key == "roles") {
      file.roles = read_roles(entry);
    } else if (entry.key == "levels") {
      for (const JsonEntry& level : entry.entries()) {
        file.levels[tidied_level_path(level.written_key)] = read_choices(level.entries());
      }
    } else if (entry.key == "notes") {
      file.notes = entry.text_or_empty();
    } else {
      throw UserError(source + ": unknown key " + excerpt(entry.written_key) +
                      "; expected roles, levels or notes");
    }
  }
  return file;
}

std::string project_choices_json(const ProjectChoicesFile& file) {
  OrderedJson object = versioned_object(kProjectChoicesFormat, kProjectChoicesVersion);
  if (!file.notes.empty()) {
    object["notes"] = file.notes;
  }
  object["roles"] = roles_json(file.roles);
  for (const auto& [name, choices] : file.levels) {
    if (choices != MapChoices{}) {
      OrderedJson& entry = object["levels"][name];
      write_choices({.spawn = choices.spawn, .goal = choices.goal, .pick = choices.pick}, entry);
      if (!choices.roles.empty()) {
        entry["roles"] = roles_json(choices.roles);
      }
    }
  }
  return file_text(object);
}

ProjectChoices project_choices_for(const fs::path& level) {
  ProjectChoices project{project_choices_path(level)};
  if (is_file(project.path)) {
    ProjectChoicesFile file =
        parse_project_choices(read_text(project.path, kMostJsonBytes), project.path.string());
    project.choices = laid_over({.roles = file.roles}, entry_for(file, project.path, level));
  }
  return project;
}

std::string project_choices_text(const ProjectChoices& project, const fs::path& level,
                                 const MapChoices& own, Warnings& warnings) {
  const std::string text = is_file(project.path) ? read_text(project.path, kMostJsonBytes) : "{}";
  ProjectChoicesFile file = parse_project_choices(text, project.path.string());
  if (!is_valid_json(text, false)) {
    warnings.push_back(project.path.string() +
                       R"(: its comments were dropped. Text under the key "notes" is kept)");
  }
  MapChoices& entry = entry_for(file, project.path, level);
  MapChoices places = own;
  places.roles.clear();
  entry = laid_over(entry, places);
  for (const std::string& key : own.automatic) {
    erase_role(entry.roles, key);
    erase_role(file.roles, key);
  }
  for (const auto& [key, role] : own.roles) {
    const bool was_given = project.choices.roles.contains(key);
    if ((was_given && erase_role(entry.roles, key)) || names_one_thing(key)) {
      entry.roles[key] = role;
      continue;
    }
    if (was_given) {
      erase_role(file.roles, key);
    }
    file.roles[key] = role;
  }
  return project_choices_json(file);
}

void save_project_choices(const ProjectChoices& project, const fs::path& level,
                          const MapChoices& own, const fs::path& store, Warnings& warnings) {
  write_atomically(project.path, project_choices_text(project, level, own, warnings));
  warn_on_error(warnings, [&] {
    Warnings shown_when_opened;
    remember_choices(store, level, remembered_choices(store, level, shown_when_opened), {},
                     warnings);
  });
}

}  // namespace hangtime
