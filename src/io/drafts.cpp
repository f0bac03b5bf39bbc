#include "io/drafts.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <system_error>
#include <utility>

#include "io/limits.hpp"

namespace hangtime {
namespace {

// Sorts by age. The nanoseconds keep two drafts of the same second apart.
std::string new_draft_name() {
  const auto now = std::chrono::system_clock::now();
  const std::time_t seconds = std::chrono::system_clock::to_time_t(now);
  std::tm local{};
  localtime_r(&seconds, &local);
  const std::chrono::nanoseconds fraction = now.time_since_epoch() % std::chrono::seconds(1);
  return fmt::format("{:%Y-%m-%d %H.%M.%S}.{:09}.json", local, fraction.count());
}

}  // namespace

Drafts::Drafts(fs::path folder) : folder_(std::move(folder)), waiting_(entries_of(folder_)) {
  std::erase_if(waiting_, [](const fs::path& path) { return path.extension() != ".json"; });
}

void Drafts::keep(std::size_t line, const TuningFile& file) {
  if (folder_.empty()) {
    throw UserError("can't keep unexported changes: there is no preferences folder to write to");
  }
  const fs::path path = current_[line].empty() ? folder_ / new_draft_name() : current_[line];
  std::error_code reported_by_the_write;
  fs::create_directories(folder_, reported_by_the_write);
  write_atomically(path, tuning_json(file));
  current_[line] = path;
}

void Drafts::drop(std::size_t line) {
  discard(std::exchange(current_[line], {}));
}

void Drafts::set_aside(std::size_t line) {
  if (!current_[line].empty()) {
    waiting_.push_back(std::exchange(current_[line], {}));
  }
}

void Drafts::take_back(std::size_t line, const TuningFile& file) {
  const std::string text = tuning_json(file);
  const auto found = std::ranges::find_if(waiting_, [&](const fs::path& draft) {
    try {
      return read_text(draft, kMostJsonBytes) == text;
    } catch (const UserError&) {
      return false;
    }
  });
  if (found != waiting_.end()) {
    const fs::path draft = *found;
    waiting_.erase(found);
    drop(line);
    current_[line] = draft;
  }
}

void Drafts::discard(const fs::path& draft) {
  std::error_code offered_again_next_time;
  fs::remove(draft, offered_again_next_time);
  std::erase(waiting_, fs::path(draft));  // a copy, as `draft` may be one of the list's own
}

std::string draft_date(const fs::path& draft) {
  std::string date = draft.stem().string().substr(0, std::string_view("2026-03-14 09.26").size());
  std::ranges::replace(date, '.', ':');
  return date;
}

}  // namespace hangtime
