// The Godot project that a level is in: its settings, and its files, each of which is read once.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "levels/import/godot/project_index.hpp"
#include "levels/import/godot/text_parser.hpp"
#include "levels/import/import_context.hpp"

namespace hangtime::godot {

class Project {
 public:
  // `text` is the content of the scene at `path`.
  Project(const fs::path& path, std::string_view text, ImportContext& context);
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;
  ~Project() = default;

  [[nodiscard]] const TextFile& level() const { return *level_; }
  [[nodiscard]] ImportContext& context() const { return context_; }

  // For the context's messages, which start with the level's name.
  [[nodiscard]] const std::string& where() const { return where_; }
  [[nodiscard]] Fields referrer() const { return {no_fields_, where_}; }

  // A value of project.godot, such as "display" and "window/size/viewport_width".
  [[nodiscard]] const Variant& setting(std::string_view section, std::string_view key) const;

  // The file that an ext_resource names.
  const fs::path& path_of(const Section& external);

  // These throw if the file is missing, binary or from Godot 3. `what` is a noun for that message.
  const TextFile& file(const fs::path& path, std::string_view what);
  const Section* resource(const Variant& reference, std::string_view what);  // null without one

  // Like resource(), for what a level can be played without. A failure becomes a note.
  const Section* optional_resource(const Variant& reference, std::string_view what);

  const ProjectIndex& index();
  fs::path main_scene();  // empty if the project names none
  [[nodiscard]] Vec2 screen_size() const;

  // Counts work that each instance of a scene repeats, so that a small file can't take long.
  void count_steps(std::size_t count) { steps_.spend(count, where_); }

  // Adds a note to the level, unless it has that one or has a great many.
  void note(const std::string& text);

 private:
  void read_settings(const fs::path& scene);
  fs::path find(const Section& external);
  const TextFile& parse(const fs::path& path, std::string name, std::string_view text);

  ImportContext& context_;
  std::string where_;
  Json no_fields_;
  ParseBudgets budgets_;
  Budget steps_{kMostGodotSteps, "properties, keys and frames, with those of its instanced scenes"};
  fs::path root_;  // empty if there is no project.godot
  TextFile settings_;
  std::map<std::string_view, const Section*> setting_sections_;
  std::map<fs::path, TextFile> files_;
  std::map<const Section*, fs::path> paths_;
  std::map<const Section*, const Section*> resources_;
  std::map<fs::path, std::string> failures_;
  std::optional<ProjectIndex> index_;
  const TextFile* level_ = nullptr;
};

}  // namespace hangtime::godot
