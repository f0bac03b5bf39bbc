#include "workbench/tuning/drafts.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <optional>
#include <random>
#include <set>
#include <system_error>
#include <utility>

#include "base/error.hpp"
#include "base/file_lock.hpp"
#include "base/limits.hpp"
#include "base/os.hpp"

namespace hangtime {
namespace {

// The names sort by age. The nanoseconds separate drafts made in the same second.
std::string new_draft_name(std::string_view owner_id) {
  const auto now = std::chrono::system_clock::now();
  const std::tm local = os::local_time(std::chrono::system_clock::to_time_t(now));
  const std::chrono::nanoseconds fraction = now.time_since_epoch() % std::chrono::seconds(1);
  return fmt::format("{:%Y-%m-%d %H.%M.%S}.{:09}@{}", local, fraction.count(), owner_id);
}

// Returns the run id in the draft's file name, or an empty string if there is none.
std::string owner_id_of(const fs::path& draft) {
  const std::string name = draft.stem().string();
  const std::size_t at = name.rfind('@');
  return at == std::string::npos ? "" : name.substr(at + 1);
}

// Also removes the stale lock of a run that crashed. That is safe because ids are never reused.
bool has_a_running_owner(const fs::path& draft) {
  const fs::path lock = draft.parent_path() / (owner_id_of(draft) + ".lock");
  if (FileLock::is_held(lock)) {
    return true;
  }
  std::error_code tried_again_next_time;
  fs::remove(lock, tried_again_next_time);
  return false;
}

bool holds_text(const fs::path& draft, std::string_view text) {
  try {
    return read_text(draft, kMostJsonBytes) == text;
  } catch (const UserError&) {
    return false;
  }
}

}  // namespace

// This run's id, and the lock that shows that it is still running.
class Drafts::Owner {
 public:
  explicit Owner(const fs::path& folder)
      : id_(fmt::format("{:08x}{:08x}", std::random_device{}(), std::random_device{}())),
        lock_path_(folder / (id_ + ".lock")),
        lock_(lock_path_) {}

  ~Owner() {
    lock_.reset();
    std::error_code harmless_if_left;
    fs::remove(lock_path_, harmless_if_left);
  }

  Owner(const Owner&) = delete;
  Owner& operator=(const Owner&) = delete;

  [[nodiscard]] const std::string& id() const { return id_; }

 private:
  std::string id_;
  fs::path lock_path_;
  std::optional<FileLock> lock_;
};

Drafts::Drafts(fs::path folder, std::string ending)
    : folder_(std::move(folder)), ending_(std::move(ending)) {
  look_again();
}

void Drafts::look_again() {
  std::erase_if(waiting_, [](const fs::path& draft) { return !is_file(draft); });
  const std::set<fs::path> known(waiting_.begin(), waiting_.end());
  for (const fs::path& path : entries_of(folder_)) {
    if (path.extension() == ending_ && is_file(path) && !known.contains(path) && !is_own(path) &&
        !has_a_running_owner(path)) {
      waiting_.push_back(path);
    }
  }
}

bool Drafts::is_own(const fs::path& draft) const {
  return owner_ != nullptr && owner_id_of(draft) == owner_->id();
}

void Drafts::keep(std::size_t side, std::string_view text) {
  if (folder_.empty()) {
    throw UserError("can't keep unexported changes: there is no preferences folder to write to");
  }
  std::error_code reported_by_the_write;
  fs::create_directories(folder_, reported_by_the_write);
  if (owner_ == nullptr) {
    owner_ = std::make_shared<const Owner>(folder_);
  }
  const fs::path path =
      current_[side].empty() ? folder_ / (new_draft_name(owner_->id()) + ending_) : current_[side];
  write_atomically(path, text);
  current_[side] = path;
}

void Drafts::drop(std::size_t side) {
  discard(std::exchange(current_[side], {}));
}

void Drafts::set_aside(std::size_t side) {
  if (!current_[side].empty()) {
    waiting_.push_back(std::exchange(current_[side], {}));
  }
}

void Drafts::take_back(std::size_t side, std::string_view text) {
  const auto found = std::ranges::find_if(
      waiting_, [&](const fs::path& draft) { return is_own(draft) && holds_text(draft, text); });
  if (found != waiting_.end()) {
    const fs::path draft = *found;
    waiting_.erase(found);
    discard(std::exchange(current_[side], draft));
  }
}

void Drafts::discard(const fs::path& draft) {
  std::error_code offered_again_next_time;
  fs::remove(draft, offered_again_next_time);
  std::erase(waiting_, fs::path(draft));  // a copy, as `draft` may refer into the list
  const auto own = [this](const fs::path& path) { return is_own(path); };
  if (std::ranges::none_of(current_, own) && std::ranges::none_of(waiting_, own)) {
    owner_.reset();
  }
}

void Drafts::discard_copy_of(std::string_view text) {
  const auto found = std::ranges::find_if(
      waiting_, [&](const fs::path& draft) { return holds_text(draft, text); });
  if (found != waiting_.end()) {
    discard(*found);
  }
}

std::string draft_date(const fs::path& draft) {
  std::string date = draft.stem().string().substr(0, std::string_view("2026-03-14 09.26").size());
  std::ranges::replace(date, '.', ':');
  return date;
}

}  // namespace hangtime
