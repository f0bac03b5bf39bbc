// The files of a GameMaker project. Each resource is a .yy file, which others refer to as
// {"name": "oWall", "path": "objects/oWall/oWall.yy"}.
#pragma once

#include <map>
#include <string>

#include "levels/import/import_context.hpp"

namespace hangtime::gamemaker {

struct Resource {
  std::string name;
  fs::path path;
  std::string where;  // the path, for messages
  Json json;

  [[nodiscard]] Fields fields() const { return {json, where}; }
};

class Resources {
 public:
  Resources(const fs::path& room, ImportContext& context);

  // Reads a resource, once. Returns null if the reference is empty or the file is missing.
  const Resource* find(const Fields& reference);

  // Returns the path resource that a variable's value names, if there is one.
  const Resource* path_named(const std::string& name, const Fields& referrer);

  // Adds a note if files were missing. Throws if all were, as the room then has no shapes at all.
  void report_missing(const Fields& room);

 private:
  const Resource* read(const std::string& name, const std::string& written, const Fields& referrer);
  fs::path on_disk(const std::string& written);
  const std::map<std::string, fs::path>& listing_of(const fs::path& folder);

  ImportContext* context_;
  fs::path root_;
  std::map<std::string, std::optional<Resource>> known_;          // by the written path
  std::map<fs::path, std::map<std::string, fs::path>> listings_;  // by lower-case name
  std::vector<fs::path> missing_;
};

// GameMaker writes a colour as one number, with red in the lowest byte and alpha in the highest.
Colour colour_in(const Fields& fields);

}  // namespace hangtime::gamemaker
