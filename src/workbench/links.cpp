#include "workbench/links.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "levels/text/text_room.hpp"
#include "workbench/apply.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kFromLink = " (link)";  // ends the title of a tuning that came in one

// Returns `name` if it is fit to be a title, as a stranger's text may not be.
std::string title_or(std::string_view name, std::string_view otherwise) {
  const bool is_fit = name.size() <= kMostPresetNameBytes && printable(name) == name &&
                      name.find_first_of("/\\") == std::string_view::npos;
  return std::string(is_fit ? name : otherwise);
}

template <class Change>
void change_each_side(TuningPair& pair, Change change) {
  change(pair.a);
  if (pair.b) {
    change(*pair.b);
  }
}

// A link names the preset or the file that a tuning began as, but never the sender's folders.
void keep_only_the_name(TuningFile& file) {
  file.based_on = fs::path(file.based_on).filename().string();
  if (file.based_on.ends_with(kFromLink)) {
    file.based_on.resize(file.based_on.size() - kFromLink.size());
  }
}

// Leaves out a room that would take the link past its limit.
std::string fragment_that_fits(Link& link) {
  try {
    return link_fragment(link);
  } catch (const UserError&) {
    link.room.clear();
    return link_fragment(link);
  }
}

}  // namespace

Link link_to(const Document& document, const Level& level) {
  const LevelInfo& info = level.info;
  Link link{document.pair(), info.name};
  if (info.name.empty() && info.text.size() < kMostUnpackedLinkBytes) {
    link.room = info.text;
    link.room_title = info.title;
  }
  return link;
}

std::optional<Level> level_in(const Link& link, const LevelLibrary& levels) {
  if (!link.room.empty()) {
    return text_room_without_file(link.room, title_or(link.room_title, "Linked room"));
  }
  return link.level.empty() ? std::nullopt : std::optional(levels.open_built_in(link.level));
}

void copy_link(WorkbenchState& state, Host& host) {
  Link link = link_to(state.document, state.level());
  change_each_side(link.tunings, keep_only_the_name);
  const std::string site = host.site_address();
  host.copy_to_clipboard((site.empty() ? "hangtime:" : site) + fragment_that_fits(link));
  const bool has_level = !link.level.empty() || !link.room.empty();
  state.notices.add(
      Tone::done,
      fmt::format("Copied a link to {}{}.{}", link.tunings.b ? "A and B" : "this tuning",
                  has_level ? " in this level" : "",
                  site.empty() ? " Ctrl+V opens it in any Hangtime." : ""));
  if (!has_level) {
    state.notices.add(Tone::warning,
                      state.level().imported
                          ? "A link can't hold an imported level. Send its files too."
                          : "This room is too large for a link. Send its file too.");
  }
}

void open_link(WorkbenchState& state, std::string_view text) {
  Warnings warnings;
  Link link = parse_link(text, warnings);
  std::optional<Level> level = level_in(link, state.resources.levels);
  change_each_side(link.tunings, [](TuningFile& file) {
    file.based_on = title_or(file.based_on, "tuning").append(kFromLink);
  });
  leave_tour(state);
  state.offers_tour = false;
  state.document.open_pair(link.tunings);
  if (level) {
    state.session.open(std::move(*level), state.document.values());
  }
  state.notices.add(Tone::done, state.document.waiting_drafts().empty()
                                    ? "Opened the link."
                                    : "Opened the link. The panel can restore your own changes.");
  state.notices.warn(warnings);
}

}  // namespace hangtime
