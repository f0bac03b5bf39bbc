#include "cli/suggesting.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "formats/remedy_text.hpp"
#include "platform/system.hpp"

namespace hangtime {
namespace {

constexpr double kLeastSecondsBetweenNotes = 1;

std::string found_so_far(const routing::Remedies& remedies) {
  std::string text;
  for (const routing::Remedy& remedy : remedies.found) {
    text += (text.empty() ? ", so far: " : "; ") + remedy_text(remedy, remedies.tuning, {});
  }
  return "trying changes" + text;
}

}  // namespace

routing::Remedies remedies_within(const Room& room, const routing::Question& question,
                                  const Tuning& tuning, double most_seconds,
                                  const std::string& name) {
  const double start = seconds_of_this_thread();
  routing::RemedySearch search(room, question, tuning, notches_in({}, tuning.tile_size));
  double next_note = kLeastSecondsBetweenNotes;
  std::string noted;
  for (double seconds = 0; seconds < most_seconds && search.run_slice();
       seconds = seconds_of_this_thread() - start) {
    if (seconds >= next_note) {
      next_note = seconds + kLeastSecondsBetweenNotes;
      if (const std::string note = found_so_far(search.remedies());
          std::exchange(noted, note) != note) {
        print_note(fmt::format("{}: {}", printable_path(name), note));
      }
    }
  }
  return search.remedies();
}

}  // namespace hangtime
