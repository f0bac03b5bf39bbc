// The document holds the tuning being edited (side A) and an optional pinned tuning (side B). It
// handles opening, exporting and undo, and saves drafts so that no edit is lost. A function that
// throws leaves the values unchanged.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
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
  foreign_file,   // a file that this run has neither opened nor written
  outside_edits,  // changes by another program since this run opened or wrote the file
  comments,
  other_tuning,  // the user's own file, which a tuning from a link or the clipboard would replace
};

class Document {
 public:
  // `values` is the opened tuning with the command line's overrides applied.
  Document(PresetLibrary presets, WriteGuard guard, fs::path drafts_folder, OpenedTuning opened,
           const Tuning& values);

  // The functions below act on the active side.
  Tuning& values() { return live().values; }
  [[nodiscard]] const Tuning& values() const { return live().values; }

  // Returns the tuning as last opened or exported. Resetting a parameter restores its value here.
  [[nodiscard]] const OpenedTuning& base() const { return *live().base; }
  [[nodiscard]] bool has_unexported_changes() const { return live().is_unexported(); }

  // If `tile_size` is given, the values are scaled to a level with tiles of that size.
  [[nodiscard]] TuningFile file(std::optional<double> tile_size = {}) const;
  [[nodiscard]] std::string json(std::optional<double> tile_size = {}) const;

  // Replaces the tuning. Any unexported changes become a waiting draft, which the user can restore.
  void open(OpenedTuning opened);

  // Returns both sides. Each names the preset or file that it began as, in `based_on`.
  [[nodiscard]] TuningPair pair() const;
  // Replaces both sides, as open() does one. Each is its own base, titled by its `based_on`.
  void open_pair(const TuningPair& pair);
  [[nodiscard]] std::array<bool, 2> sides_with_edits() const;
  // Goes on from what those two returned in an earlier run, and takes over that run's drafts. A
  // side whose file is gone keeps its numbers, with a warning.
  void resume(const TuningPair& pair, std::array<bool, 2> has_edits, Warnings& warnings);

  // Reads the base's file again. Returns true if the file had changed.
  bool reload(Warnings& warnings);

  // Returns the file last opened or exported, or else tuning.json in the working folder.
  [[nodiscard]] fs::path export_path() const;

  // Throws if `path` may not be written at all.
  [[nodiscard]] Loss loss_on_export(const fs::path& path) const;
  // Writes the tuning to `path`, which becomes the new base.
  void export_to(const fs::path& path, std::optional<double> tile_size = {});

  // Overwrites any user preset of that name. If a file is being edited, it remains the export path.
  void save_as_preset(std::string_view name);

  // Side A always exists. Pinning copies the active side to B, and makes A the active side.
  void pin();
  void unpin();  // keeps the side in use
  void swap_sides();
  [[nodiscard]] bool is_pinned() const { return sides_[kB].base != nullptr; }
  [[nodiscard]] bool is_on_b() const { return in_use_ == kB; }
  [[nodiscard]] const Tuning* other_values() const;  // null unless pinned

  // Records all changes since the last call as one undo entry. Do not call this during a drag.
  void commit();

  // Both return false if there is nothing to undo or redo. Otherwise the side that changed becomes
  // the active side.
  bool undo();
  bool redo();
  [[nodiscard]] bool can_undo() const { return undo_.can_undo(); }
  [[nodiscard]] bool can_redo() const { return undo_.can_redo(); }

  // Returns this side's latest values that pass the test, since its preset or file was opened. If
  // there are none, it returns the base's.
  [[nodiscard]] Tuning last_where(const std::function<bool(const Tuning&)>& test) const;

  // For numbers that are only being tried out, and need not survive a quit.
  void keep_no_drafts() { keeps_drafts_ = false; }
  // Both bring the drafts on disk up to date.
  void keep_draft();
  void keep_draft_if_edited();
  [[nodiscard]] const std::vector<fs::path>& waiting_drafts() const { return drafts_.waiting(); }
  void look_for_drafts() { drafts_.look_again(); }  // other windows may have quit or taken a draft

  // Both act on the newest waiting draft. At least one draft must be waiting.
  void restore_draft();
  void discard_draft();

 private:
  static constexpr std::size_t kA = 0;
  static constexpr std::size_t kB = 1;

  struct Side {
    std::shared_ptr<const OpenedTuning> base;  // null while there is no B
    Tuning values;
    Tuning given;  // the starting values, which need no draft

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
  void set_both_aside();
  void go_to(const Sides& sides);
  void keep_draft_quietly();
  void replace_sides(const TuningPair& pair,
                     const std::function<OpenedTuning(const TuningFile&)>& base_for);
  [[nodiscard]] std::optional<OpenedTuning> base_of(const TuningFile& draft) const;

  PresetLibrary presets_;
  WriteGuard guard_;
  Drafts drafts_;
  std::map<fs::path, std::string> known_texts_;  // each file's text when opened or written
  Sides sides_;
  std::size_t in_use_ = kA;
  bool keeps_drafts_ = true;
  Sides drafted_;  // the sides at the last call to keep_draft
  Undo<Sides> undo_;
};

}  // namespace hangtime
