// The tuning being edited: where it came from, where it goes, and the care that no edit is lost.
// Whatever throws leaves the values as they were.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "io/drafts.hpp"
#include "io/shipped.hpp"

namespace hangtime {

// What exporting to a path would destroy.
enum class Loss : std::uint8_t {
  nothing,
  foreign_file,   // one that was neither opened nor written here
  outside_edits,  // made since it was
  comments,
};

class Document {
 public:
  // `values` differ from the opened ones by what the command line set.
  Document(Shipped shipped, fs::path drafts_folder, OpenedTuning opened, const Tuning& values);

  Tuning& values() { return values_; }
  [[nodiscard]] const Tuning& values() const { return values_; }

  // As last opened or exported: what a reset goes back to.
  [[nodiscard]] const OpenedTuning& base() const { return base_; }
  [[nodiscard]] bool has_unexported_changes() const;
  [[nodiscard]] std::string json() const;

  // Unexported changes become a waiting draft.
  void open(OpenedTuning opened);

  // The file last opened or exported, else tuning.json in the working folder.
  [[nodiscard]] const fs::path& export_path() const { return export_path_; }

  // Throws if `path` may not be written at all.
  [[nodiscard]] Loss loss_on_export(const fs::path& path) const;
  void export_to(const fs::path& path);

  // Bring the draft on disk up to date.
  void keep_draft();
  void keep_draft_if_edited();
  [[nodiscard]] const std::vector<fs::path>& waiting_drafts() const { return drafts_.waiting(); }

  // Each acts on the newest waiting draft, of which there must be one.
  void restore_draft();
  void discard_draft();

 private:
  void rebase(OpenedTuning opened);
  [[nodiscard]] TuningFile edited_file() const;
  [[nodiscard]] OpenedTuning base_of(const TuningFile& draft) const;

  Shipped shipped_;
  Drafts drafts_;
  OpenedTuning base_;
  Tuning values_;
  Tuning given_;    // can be had again without a draft
  Tuning drafted_;  // what keep_draft last dealt with
  fs::path export_path_;
  std::map<fs::path, std::string> known_texts_;  // of the files opened or written
};

}  // namespace hangtime
