#include "levels/import/gamemaker/resources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/os.hpp"
#include "base/text.hpp"

namespace hangtime::gamemaker {

// A room is always at rooms/NAME/NAME.yy in its project.
Resources::Resources(const fs::path& room, ImportContext& context)
    : context_(&context),
      root_(os::normalised(fs::absolute(room)).parent_path().parent_path().parent_path()) {}

const Resource* Resources::find(const Fields& reference) {
  return reference.has("path") ? read(reference.label("name"), reference.label("path"), reference)
                               : nullptr;
}

const Resource* Resources::path_named(const std::string& name, const Fields& referrer) {
  return listing_of(root_ / "paths").contains(folded(name))
             ? read(name, fmt::format("paths/{0}/{0}.yy", name), referrer)
             : nullptr;
}

void Resources::report_missing(const Fields& room) {
  if (missing_.empty()) {
    return;
  }
  const std::string first = printable_path(missing_.front());
  if (missing_.size() == known_.size()) {
    throw room.error(
        fmt::format("a room needs the rest of its project, and there is no file {}. Open it where "
                    "GameMaker keeps it, or drop the project's whole folder",
                    first));
  }
  context_->map.warnings.push_back(
      missing_.size() == 1
          ? fmt::format("{} is missing, so what uses it has no shape", first)
          : fmt::format("{} files are missing, among them {}, so what uses them has no shape",
                        missing_.size(), first));
}

const Resource* Resources::read(const std::string& name, const std::string& written,
                                const Fields& referrer) {
  const auto [place, is_new] = known_.try_emplace(written);
  std::optional<Resource>& resource = place->second;
  if (is_new) {
    const fs::path path = on_disk(written);
    if (stamp_of(path).size) {
      resource = {name, path, path.string(),
                  parse_json_object(context_->read(path, "resource", referrer), path.string(),
                                    kMostMapJsonDepth)};
    } else {
      context_->watch(path, referrer);
      missing_.push_back(path);
    }
  }
  return resource ? &*resource : nullptr;
}

// Projects are made on systems that ignore letter case, and a renamed resource may keep its folder.
fs::path Resources::on_disk(const std::string& written) {
  fs::path exact = path_from(root_ / "project", written);
  if (is_file(exact)) {
    return exact;
  }
  fs::path path = root_;
  for (const fs::path& part : exact.lexically_relative(root_)) {
    const auto& listing = listing_of(path);
    const auto found = listing.find(folded(part.string()));
    if (found == listing.end()) {
      return exact;
    }
    path = found->second;
  }
  return path;
}

const std::map<std::string, fs::path>& Resources::listing_of(const fs::path& folder) {
  const auto [place, is_new] = listings_.try_emplace(folder);
  if (is_new) {
    for (const fs::path& entry : entries_of(folder)) {
      place->second.emplace(folded(entry.filename().string()), entry);
    }
  }
  return place->second;
}

Colour colour_in(const Fields& fields) {
  const auto bits =
      static_cast<std::uint32_t>(fields.whole("colour", INT32_MIN, UINT32_MAX, UINT32_MAX));
  const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
  return {byte(0), byte(8), byte(16), byte(24)};
}

}  // namespace hangtime::gamemaker
