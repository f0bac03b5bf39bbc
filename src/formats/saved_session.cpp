#include "formats/saved_session.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/preferences.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kSessionFormat = "hangtime-session";
constexpr int kSessionVersion = 1;

OrderedJson list_of(const std::vector<fs::path>& paths) {
  OrderedJson list = OrderedJson::array();
  for (const fs::path& path : paths) {
    list.push_back(path.string());
  }
  return list;
}

void add_older(std::vector<fs::path>& list, const fs::path& path) {
  if (list.size() < RecentFiles::kMost && std::ranges::count(list, path) == 0) {
    list.push_back(path);
  }
}

std::vector<fs::path> paths_in(const JsonEntry& entry) {
  std::vector<fs::path> paths;
  for (const JsonEntry& item : entry.items()) {
    add_older(paths, item.text());
  }
  return paths;
}

void add_older(RecentFiles& recent, const RecentFiles& older) {
  for (const auto list : {&RecentFiles::tunings, &RecentFiles::levels}) {
    for (const fs::path& path : older.*list) {
      add_older(recent.*list, path);
    }
  }
}

// The tunings' own files and drafts still have the rest.
void keep_only_the_numbers(Link& open) {
  const auto numbers_of = [](const TuningFile& file) {
    return TuningFile{file.values, {}, {}, file.based_on, {}};
  };
  open.room.clear();
  open.tunings.a = numbers_of(open.tunings.a);
  if (open.tunings.b) {
    open.tunings.b = numbers_of(*open.tunings.b);
  }
}

}  // namespace

void note_recent(std::vector<fs::path>& list, const fs::path& path) {
  std::erase(list, path);
  list.insert(list.begin(), path);
  list.resize(std::min(list.size(), RecentFiles::kMost));
}

std::string session_json(const SavedSession& session) {
  OrderedJson object = versioned_object(kSessionFormat, kSessionVersion);
  object["open"] = parse_own_json(link_json(session.open));
  object["a_has_edits"] = session.has_edits[0];
  object["b_has_edits"] = session.has_edits[1];
  object["level_file"] = session.level_file.string();
  object["recent_tunings"] = list_of(session.recent.tunings);
  object["recent_levels"] = list_of(session.recent.levels);
  return compact_text(object) + '\n';
}

SavedSession parse_session(std::string_view text, std::string_view source) {
  const Json object = parse_json_object(text, source, kMostJsonDepth + 2);
  SavedSession session;
  Warnings shown_when_first_opened;
  for (const JsonEntry& entry :
       versioned_entries(object, source, kSessionFormat, kSessionVersion)) {
    if (entry.key == "open") {
      session.open = parse_link_json(compact_text(*entry.value), shown_when_first_opened);
    } else if (entry.key == "a_has_edits" || entry.key == "b_has_edits") {
      session.has_edits.at(entry.key == "a_has_edits" ? 0 : 1) = entry.flag();
    } else if (entry.key == "level_file") {
      session.level_file = entry.text_or_empty();
    } else if (entry.key == "recent_tunings") {
      session.recent.tunings = paths_in(entry);
    } else if (entry.key == "recent_levels") {
      session.recent.levels = paths_in(entry);
    }
  }
  return session;
}

void save_session(const fs::path& path, SavedSession session, Warnings& warnings) {
  const LockedPreference file(path);
  Warnings shown_at_the_start;
  warn_on_error(shown_at_the_start, [&] {
    add_older(session.recent, parse_session(read_text(path, kMostJsonBytes), "").recent);
  });
  if (session_json(session).size() > kMostJsonBytes) {
    keep_only_the_numbers(session.open);
  }
  // Nobody edits this file, so only one that can't be read is worth a copy.
  const auto if_readable = [](std::string_view text) {
    parse_session(text, "");
    return std::string(text);
  };
  file.save(session_json(session), if_readable, warnings);
}

}  // namespace hangtime
