#include "io/document.hpp"

#include <utility>

#include "io/limits.hpp"

namespace hangtime {

Document::Document(Shipped shipped, fs::path drafts_folder, OpenedTuning opened,
                   const Tuning& values)
    : shipped_(std::move(shipped)), drafts_(std::move(drafts_folder)) {
  rebase(std::move(opened));
  values_ = given_ = drafted_ = values;
}

bool Document::has_unexported_changes() const {
  return values_ != given_ && values_ != base_.file.values;
}

std::string Document::json() const {
  return tuning_json(edited_file());
}

void Document::open(OpenedTuning opened) {
  keep_draft_if_edited();
  drafts_.set_current_aside();
  rebase(std::move(opened));
}

Loss Document::loss_on_export(const fs::path& path) const {
  shipped_.protect(path);
  if (!is_file(path)) {
    return Loss::nothing;
  }
  const auto known = known_texts_.find(full_path(path));
  if (known == known_texts_.end()) {
    return Loss::foreign_file;
  }
  try {
    if (read_text(path, kMostJsonBytes) == known->second) {
      return has_comments(known->second) ? Loss::comments : Loss::nothing;
    }
    return Loss::outside_edits;
  } catch (const UserError&) {
    return Loss::outside_edits;  // it could be read before
  }
}

void Document::export_to(const fs::path& path) {
  shipped_.protect(path);
  std::string text = json();
  write_atomically(path, text);
  drafts_.drop_current();
  rebase({edited_file(), path.filename().string(), full_path(path), std::move(text)});
}

void Document::keep_draft_if_edited() {
  if (drafted_ != values_) {
    keep_draft();
  }
}

void Document::keep_draft() {
  drafted_ = values_;  // first, so that a folder that can't be written is reported once an edit
  if (!has_unexported_changes()) {
    drafts_.drop_current();
    return;
  }
  TuningFile draft = edited_file();
  draft.based_on = base_.path.empty() ? base_.title : base_.path.string();
  drafts_.keep(draft);
}

void Document::restore_draft() {
  const fs::path path = drafts_.waiting().back();
  Warnings shown_when_first_opened;
  const TuningFile draft = read_tuning(path, shown_when_first_opened);
  open(base_of(draft));
  values_ = draft.values;
  keep_draft();
  drafts_.discard(path);
}

void Document::discard_draft() {
  drafts_.discard(drafts_.waiting().back());
}

void Document::rebase(OpenedTuning opened) {
  base_ = std::move(opened);
  values_ = given_ = drafted_ = base_.file.values;
  // A pipe, as in --tuning <(...), is no place to export to.
  std::error_code error;
  if (fs::is_regular_file(base_.path, error)) {
    export_path_ = base_.path;
    known_texts_[base_.path] = base_.text;
  } else {
    export_path_ = full_path("tuning.json");
  }
}

TuningFile Document::edited_file() const {
  TuningFile file = base_.file;
  file.values = values_;
  return file;
}

// The draft's preset or file as it is now or, if that is gone, the draft's own keys on defaults.
OpenedTuning Document::base_of(const TuningFile& draft) const {
  try {
    Warnings shown_when_first_opened;
    return fs::path(draft.based_on).is_absolute()
               ? open_tuning_file(draft.based_on, shown_when_first_opened)
               : shipped_.open_preset(draft.based_on, shown_when_first_opened);
  } catch (const UserError&) {
    return {{Tuning{}, draft.name, draft.notes, {}, draft.unknown}, "restored", {}, {}};
  }
}

}  // namespace hangtime
