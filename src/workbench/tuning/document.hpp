// The tuning being edited, and the one pinned beside it: where they came from, where they go, and
// the care that no edit is lost. Whatever throws leaves the values as they were.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/undo.hpp"
#include "base/write_guard.hpp"
#include "formats/preset_library.hpp"
#include "workbench/tuning/drafts.hpp"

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
  Document(PresetLibrary presets, WriteGuard guard, fs::path drafts_folder, OpenedTuning opened,
           const Tuning& values);

  // These and what follows are of the side in use.
  Tuning& values() { return live().values; }
  [[nodiscard]] const Tuning& values() const { return live().values; }

  // As last opened or exported: what a reset goes back to.
  [[nodiscard]] const OpenedTuning& base() const { return *live().base; }
  [[nodiscard]] bool has_unexported_changes() const { return live().is_unexported(); }

  // With a `tile_size`, in the pixels of a level that has it.
  [[nodiscard]] TuningFile file(std::optional<double> tile_size = {}) const;
  [[nodiscard]] std::string json(std::optional<double> tile_size = {}) const;

  // Unexported changes become a waiting draft.
  void open(OpenedTuning opened);

  // Reads the base's file again, and says whether it had changed.
  bool reload(Warnings& warnings);

  // The file last opened or exported, else tuning.json in the working folder.
  [[nodiscard]] fs::path export_path() const;

  // Throws if `path` may not be written at all.
  [[nodiscard]] Loss loss_on_export(const fs::path& path) const;
  void export_to(const fs::path& path, std::optional<double> tile_size = {});  // goes on with that

  // Replaces the user's own preset of that name. A file being edited stays the place to export to.
  void save_as_preset(std::string_view name);

  // Side A is there from the start. Pinning makes B a copy of what is in use, and goes on in A.
  void pin();
  void unpin();  // keeps the side in use
  void swap_sides();
  [[nodiscard]] bool is_pinned() const { return sides_[kB].base != nullptr; }
  [[nodiscard]] bool is_on_b() const { return in_use_ == kB; }
  [[nodiscard]] const Tuning* other_values() const;  // null unless pinned

  // Makes one entry of all that changed since the last call. So it is not called during a drag.
  void commit();

  // Each says whether there was an entry, and switches to the side that it changes.
  bool undo();
  bool redo();
  [[nodiscard]] bool can_undo() const { return undo_.can_undo(); }
  [[nodiscard]] bool can_redo() const { return undo_.can_redo(); }

  // Bring the drafts on disk up to date.
  void keep_draft();
  void keep_draft_if_edited();
  [[nodiscard]] const std::vector<fs::path>& waiting_drafts() const { return drafts_.waiting(); }
  void look_for_drafts() { drafts_.look_again(); }  // other windows come and go

  // Each acts on the newest waiting draft, of which there must be one.
  void restore_draft();
  void discard_draft();

 private:
  static constexpr std::size_t kA = 0;
  static constexpr std::size_t kB = 1;

  struct Side {
    std::shared_ptr<const OpenedTuning> base;  // null while there is no B
    Tuning values;
    Tuning given;  // can be had again without a draft

    [[nodiscard]] bool is_unexported() const;
    [[nodiscard]] TuningFile file() const;
    [[nodiscard]] TuningFile draft() const;
    bool operator==(const Side&) const = default;
  };
  using Sides = std::array<Side, 2>;

  Side& live() { return sides_[in_use_]; }
  [[nodiscard]] const Side& live() const { return sides_[in_use_]; }
  std::shared_ptr<const OpenedTuning> share(OpenedTuning opened);
  void replace_base(OpenedTuning opened);
  void set_aside(std::size_t side);
  void go_to(const Sides& sides);
  void keep_draft_quietly();
  [[nodiscard]] OpenedTuning base_of(const TuningFile& draft) const;

  PresetLibrary presets_;
  WriteGuard guard_;
  Drafts drafts_;
  std::map<fs::path, std::string> known_texts_;  // of the files opened or written
  Sides sides_;
  std::size_t in_use_ = kA;
  Sides drafted_;  // what keep_draft last dealt with
  Undo<Sides> undo_;
};

}  // namespace hangtime
