#include "levels/import/godot/project_index.hpp"

#include <array>
#include <deque>

#include "base/limits.hpp"
#include "base/os.hpp"
#include "base/text.hpp"

namespace hangtime::godot {
namespace {

// A scene or resource has its uid in its first line, and an image near the top of its .import file.
std::string uid_in(const fs::path& path) {
  std::error_code error;
  const OpenFile file =
      fs::is_regular_file(path, error) ? os::open(path, os::Opening::read) : nullptr;
  std::array<char, 512> block{};
  std::string_view head(block.data(),
                        file ? std::fread(block.data(), 1, block.size(), file.get()) : 0);
  head = path.extension() == ".import" ? head : head.substr(0, head.find('\n'));
  const std::size_t start = head.find("uid://");
  return start == std::string_view::npos
             ? ""
             : std::string(head.substr(start, head.find('"', start) - start));
}

void add_to_index(const fs::path& path, ProjectIndex& index) {
  const std::string ending = folded(path.extension().string());
  if (ending == ".tscn" || ending == ".tres") {
    index.by_uid.emplace(uid_in(path), path);
  } else if (ending == ".import") {
    index.by_uid.emplace(uid_in(path), path.parent_path() / path.stem());
  }
  if (index.player_scene.empty() && folded(path.filename().string()) == "player.tscn") {
    index.player_scene = path;
  }
}

}  // namespace

ProjectIndex index_project(const fs::path& root) {
  ProjectIndex index;
  std::size_t seen = 0;
  for (std::deque<fs::path> folders{root}; !folders.empty(); folders.pop_front()) {
    for (const fs::path& path : entries_of(folders.front())) {
      std::error_code error;
      if (++seen > kMostGodotProjectFiles) {
        break;
      }
      if (!is_folder(path)) {
        add_to_index(path, index);
      } else if (!path.filename().string().starts_with('.') && !fs::is_symlink(path, error)) {
        folders.push_back(path);
      }
    }
  }
  index.by_uid.erase("");
  return index;
}

}  // namespace hangtime::godot
