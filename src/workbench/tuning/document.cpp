#include "workbench/tuning/document.hpp"

#include <utility>

#include "base/limits.hpp"

namespace hangtime {
namespace {

OpenedTuning as_its_own_base(TuningFile file) {
  std::string title = fs::path(std::exchange(file.based_on, "")).filename().string();
  return {std::move(file), std::move(title), {}, {}, true};
}

}  // namespace

bool Document::Side::is_unexported() const {
  return base != nullptr && values != given && values != base->file.values;
}

TuningFile Document::Side::file() const {
  TuningFile edited = base->file;
  edited.values = values;
  return edited;
}

TuningFile Document::Side::draft() const {
  TuningFile edited = file();
  edited.based_on = base->path.empty() ? base->title : base->path.string();
  // If the draft would be too large to read back, keep only its values. The base file still has the
  // rest.
  if (tuning_json(edited).size() > kMostJsonBytes) {
    return {.values = values, .name = {}, .notes = {}, .based_on = edited.based_on, .unknown = {}};
  }
  return edited;
}

Document::Document(PresetLibrary presets, WriteGuard guard, fs::path drafts_folder,
                   OpenedTuning opened, const Tuning& values)
    : presets_(std::move(presets)), guard_(std::move(guard)), drafts_(std::move(drafts_folder)) {
  live() = {share(std::move(opened)), values, values};
  drafted_ = sides_;
  undo_ = Undo(sides_);
}

TuningFile Document::file(std::optional<double> tile_size) const {
  TuningFile edited = live().file();
  edited.values = tile_size ? in_level_pixels(edited.values, *tile_size) : edited.values;
  return edited;
}

std::string Document::json(std::optional<double> tile_size) const {
  return exported_json(file(tile_size));
}

void Document::open(OpenedTuning opened) {
  keep_draft_if_edited();
  set_aside(in_use_);
  const Tuning values = opened.file.values;
  live() = {share(std::move(opened)), values, values};
}

TuningPair Document::pair() const {
  return {sides_[kA].draft(), is_pinned() ? std::optional(sides_[kB].draft()) : std::nullopt,
          is_on_b()};
}

void Document::set_both_aside() {
  keep_draft_if_edited();
  drafts_.set_aside(kB);
  drafts_.set_aside(kA);
}

void Document::open_pair(const TuningPair& pair) {
  set_both_aside();
  replace_sides(pair, as_its_own_base);
}

std::array<bool, 2> Document::sides_with_edits() const {
  const auto has_edits = [](const Side& side) {
    return side.base != nullptr && side.values != side.base->file.values;
  };
  return {has_edits(sides_[kA]), has_edits(sides_[kB])};
}

void Document::resume(const TuningPair& pair, std::array<bool, 2> has_edits, Warnings& warnings) {
  set_both_aside();
  replace_sides(pair, [&](const TuningFile& file) {
    std::optional<OpenedTuning> base = base_of(file);
    if (!base && fs::path(file.based_on).is_absolute()) {
      warnings.push_back(printable_path(file.based_on) +
                         " can't be opened again. These are the numbers that you last had.");
    }
    return base ? std::move(*base) : as_its_own_base(file);
  });
  for (const std::size_t side : {kA, kB}) {
    if (sides_[side].base != nullptr && !has_edits.at(side)) {
      sides_[side].values = sides_[side].base->file.values;
    }
  }
  undo_ = Undo(sides_);
  keep_draft();
  for (const Side& side : sides_) {
    if (side.is_unexported()) {
      drafts_.discard_copy_of(tuning_json(side.draft()));
    }
  }
}

void Document::replace_sides(const TuningPair& pair,
                             const std::function<OpenedTuning(const TuningFile&)>& base_for) {
  const auto side_of = [&](const TuningFile& file) {
    const auto base = share(base_for(file));
    return Side{base, file.values, base->file.values};
  };
  sides_ = {side_of(pair.a), pair.b ? side_of(*pair.b) : Side{}};
  in_use_ = pair.is_on_b && pair.b ? kB : kA;
}

bool Document::reload(Warnings& warnings) {
  const fs::path path = base().path;
  std::string text = read_text(path, kMostJsonBytes);
  if (text == base().text) {
    return false;
  }
  OpenedTuning opened = open_tuning_text(path, std::move(text), warnings);
  keep_draft_quietly();
  set_aside(in_use_);
  commit();
  replace_base(std::move(opened));
  values() = base().file.values;
  return true;
}

fs::path Document::export_path() const {
  return known_texts_.contains(base().path) ? base().path : full_path("tuning.json");
}

Loss Document::loss_on_export(const fs::path& path) const {
  guard_.check(path);
  if (!is_file(path)) {
    return Loss::nothing;
  }
  const auto known = known_texts_.find(full_path(path));
  if (known == known_texts_.end()) {
    return Loss::foreign_file;
  }
  if (base().is_received) {
    return Loss::other_tuning;
  }
  try {
    if (read_text(path, kMostJsonBytes) == known->second) {
      return has_comments(known->second) ? Loss::comments : Loss::nothing;
    }
    return Loss::outside_edits;
  } catch (const UserError&) {
    return Loss::outside_edits;  // the file was readable before, so it has changed
  }
}

void Document::export_to(const fs::path& path, std::optional<double> tile_size) {
  guard_.check(path);
  std::string text = json(tile_size);
  write_atomically(path, text);
  values() = file(tile_size).values;
  drafts_.drop(in_use_);
  replace_base({live().file(), path.filename().string(), full_path(path), std::move(text)});
}

void Document::save_as_preset(std::string_view name) {
  const fs::path path = presets_.own_path(name);
  TuningFile file = live().file();
  file.name = path.stem().string();
  std::error_code reported_by_the_write;
  fs::create_directories(path.parent_path(), reported_by_the_write);
  write_atomically(path, exported_json(file));
  if (base().path.empty()) {
    drafts_.drop(in_use_);
    replace_base({file, file.name, {}, {}});
  }
}

void Document::pin() {
  const Side pinned = live();
  keep_draft_quietly();
  if (in_use_ == kA) {
    set_aside(kB);
  }
  sides_[kB] = pinned;
  in_use_ = kA;
}

void Document::unpin() {
  const Side kept = live();
  keep_draft_quietly();
  set_aside(1 - in_use_);
  sides_ = {kept, Side{}};
  in_use_ = kA;
}

void Document::swap_sides() {
  in_use_ = is_pinned() ? 1 - in_use_ : kA;
}

const Tuning* Document::other_values() const {
  return is_pinned() ? &sides_[1 - in_use_].values : nullptr;
}

void Document::commit() {
  if (sides_ != undo_.present()) {
    undo_.note(sides_);
  }
}

bool Document::undo() {
  commit();
  if (!undo_.can_undo()) {
    return false;
  }
  keep_draft_quietly();
  go_to(undo_.undo());
  return true;
}

bool Document::redo() {
  commit();
  if (!undo_.can_redo()) {
    return false;
  }
  keep_draft_quietly();
  go_to(undo_.redo());
  return true;
}

// Moves to a state from the undo history. If a side switches to another preset or file, its
// unexported edits become a waiting draft, which is taken back if undo or redo returns to them.
void Document::go_to(const Sides& sides) {
  for (const std::size_t side : {kB, kA}) {
    if (sides[side].base != sides_[side].base) {
      drafts_.set_aside(side);
    }
    if (sides[side] != sides_[side]) {
      const bool is_edit = sides[side].base != nullptr && sides_[side].base != nullptr;
      in_use_ = is_edit ? side : kA;
    }
    if (sides[side] != sides_[side] && sides[side].is_unexported()) {
      drafts_.take_back(side, tuning_json(sides[side].draft()));
    }
  }
  sides_ = sides;
}

Tuning Document::last_where(const std::function<bool(const Tuning&)>& test) const {
  const Sides* found = undo_.find_last([&](const Sides& sides) {
    return sides[in_use_].base == live().base && test(sides[in_use_].values);
  });
  return found != nullptr ? (*found)[in_use_].values : base().file.values;
}

void Document::keep_draft_if_edited() {
  if (drafted_ != sides_) {
    keep_draft();
  }
}

void Document::keep_draft() {
  // This is set first, so that an unwritable folder is reported only once for each edit.
  drafted_ = sides_;
  for (const std::size_t side : {kA, kB}) {
    const bool is_copy = side == kB && sides_[kB].values == sides_[kA].values;
    if (keeps_drafts_ && sides_[side].is_unexported() && !is_copy) {
      drafts_.keep(side, tuning_json(sides_[side].draft()));
    } else {
      drafts_.drop(side);
    }
  }
}

// Saves drafts but ignores failure. This is for actions that can be undone anyway, which must still
// work when no draft can be written.
void Document::keep_draft_quietly() {
  Warnings reported_by_the_next_edit;
  warn_on_error(reported_by_the_next_edit, [&] { keep_draft_if_edited(); });
}

void Document::restore_draft() {
  const fs::path path = drafts_.waiting().back();
  Warnings shown_when_first_opened;
  const TuningFile draft = read_tuning(path, shown_when_first_opened);
  // Without its preset or file, the draft keeps its name, notes and unknown keys on the defaults.
  open(base_of(draft).value_or(
      OpenedTuning{{Tuning{}, draft.name, draft.notes, {}, draft.unknown}, "restored", {}, {}}));
  values() = draft.values;
  keep_draft();
  drafts_.discard(path);
}

void Document::discard_draft() {
  drafts_.discard(drafts_.waiting().back());
}

std::shared_ptr<const OpenedTuning> Document::share(OpenedTuning opened) {
  // A pipe, as in --tuning <(...), is no place to export to.
  if (std::error_code error; fs::is_regular_file(opened.path, error)) {
    known_texts_[opened.path] = opened.text;
  }
  return std::make_shared<const OpenedTuning>(std::move(opened));
}

// The undo history gets the new base too, so that undo restores earlier values as edits of the
// current file.
void Document::replace_base(OpenedTuning opened) {
  const auto old_base = live().base;
  const auto new_base = share(std::move(opened));
  const auto replace_in = [&](Sides& sides) {
    for (std::size_t index = 0; index < sides.size(); ++index) {
      Side& side = sides[index];
      const bool same_file =
          side.base != nullptr && !new_base->path.empty() && side.base->path == new_base->path;
      if (same_file || (index == in_use_ && side.base == old_base)) {
        side = {new_base, side.values, new_base->file.values};
      }
    }
  };
  replace_in(sides_);
  undo_.for_each(replace_in);
}

// Turns the side's draft into a waiting draft. That is skipped if the other side holds the same
// edits, because the other side's draft then keeps them.
void Document::set_aside(std::size_t side) {
  if (is_pinned() && sides_[kA].values == sides_[kB].values && sides_[1 - side].is_unexported()) {
    drafted_ = {};
    return;
  }
  drafts_.set_aside(side);
}

// Opens the preset or file that the draft was based on, if it can still be opened.
std::optional<OpenedTuning> Document::base_of(const TuningFile& draft) const {
  try {
    Warnings shown_when_first_opened;
    return fs::path(draft.based_on).is_absolute()
               ? open_tuning_file(draft.based_on, shown_when_first_opened)
               : presets_.open_preset(draft.based_on, shown_when_first_opened);
  } catch (const UserError&) {
    return std::nullopt;
  }
}

}  // namespace hangtime
