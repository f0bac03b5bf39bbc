// Files, exports and drafts: nothing that a user made is lost.
#include "workbench/tuning/document.hpp"

#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

class DocumentTest : public testing::Test {
 protected:
  OpenedTuning opened(const std::string& file_or_name) {
    return source_resources().presets.open(file_or_name, warnings);
  }

  // Each stands for a window, which is open for as long as it lives.
  Document start(const std::string& file_or_name = "") {
    const OpenedTuning first = opened(file_or_name);
    return {source_resources().presets, source_resources().guard, folder / "drafts", first,
            first.file.values};
  }

  // How many would be offered at the next start, if every window crashed now.
  std::size_t drafts_after_a_crash() {
    const ScratchFolder after;
    fs::copy(folder / "drafts", after.path());
    return Drafts(after.path()).waiting().size();
  }

  ScratchFolder folder;
  Warnings warnings;
};

TEST_F(DocumentTest, KnowsWhatAnExportWouldDestroy) {
  Document document = start(folder.write("mine.json", R"({"grav": 1})"));
  EXPECT_EQ(document.export_path(), folder / "mine.json");
  EXPECT_EQ(document.loss_on_export(folder / "mine.json"), Loss::nothing);
  EXPECT_EQ(document.loss_on_export(folder / "new.json"), Loss::nothing);
  EXPECT_EQ(document.loss_on_export(folder.write("other.json", "{}")), Loss::foreign_file);
  document.export_to(folder / "other.json");
  EXPECT_EQ(document.loss_on_export(folder / "other.json"), Loss::nothing);
  EXPECT_EQ(document.loss_on_export(folder.write("mine.json", "{}")), Loss::outside_edits);
  document.open(opened(folder.write("notes.json", "// why\n{}")));
  EXPECT_EQ(document.loss_on_export(folder / "notes.json"), Loss::comments);
}

TEST_F(DocumentTest, NeverOverwritesAShippedPreset) {
  fs::create_directories(folder / "config/presets");
  const Resources resources{ShippedFiles(folder.path())};
  Document document(resources.presets, resources.guard, {},
                    opened(folder.write("config/presets/ice.json", "{}")), {});
  fs::create_symlink("config/presets/ice.json", folder / "link.json");
  for (const fs::path& path : {document.export_path(), folder / "link.json"}) {
    EXPECT_THAT(error_from([&] { document.export_to(path); }), HasSubstr("never overwritten"));
  }
  EXPECT_EQ(folder.read("config/presets/ice.json"), "{}");
}

TEST_F(DocumentTest, ChangesSurviveToTheNextStartUntilExported) {
  Tuning edited = preset_named("ice");
  edited.grav = 0.5;
  {
    Document first = start("ice");
    first.values() = edited;
    first.keep_draft_if_edited();
  }

  Document second = start();
  EXPECT_EQ(second.values(), Tuning{});
  ASSERT_EQ(second.waiting_drafts().size(), 1U);
  second.restore_draft();
  EXPECT_EQ(second.values(), edited);
  EXPECT_EQ(second.base().title, "ice");
  EXPECT_EQ(drafts_after_a_crash(), 1U) << "restored, but still not exported";

  EXPECT_THAT(error_from([&] { second.export_to(folder / "no/such.json"); }), HasSubstr("write"));
  EXPECT_TRUE(second.has_unexported_changes());
  second.export_to(folder / "out.json");
  EXPECT_THAT(entries_of(folder / "drafts"), IsEmpty());
}

TEST_F(DocumentTest, NewEditsDoNotReplaceADraftThatWasIgnored) {
  for (const double grav : {0.5, 0.6}) {
    Document document = start();
    document.values().grav = grav;
    document.keep_draft();
  }
  Document document = start();
  ASSERT_EQ(document.waiting_drafts().size(), 2U);
  document.discard_draft();
  document.restore_draft();
  EXPECT_EQ(document.values().grav, 0.5);
}

TEST_F(DocumentTest, ADraftBelongsToItsWindowUntilThatCloses) {
  Document other = start();
  {
    Document owner = start();
    owner.values().grav = 0.5;
    owner.open(opened("ice"));
    owner.values().grav = 0.6;
    owner.keep_draft();
    owner.look_for_drafts();
    other.look_for_drafts();
    EXPECT_EQ(owner.waiting_drafts().size(), 1U) << "the one that it set aside";
    EXPECT_THAT(other.waiting_drafts(), IsEmpty());
    EXPECT_THAT(start().waiting_drafts(), IsEmpty());
  }
  other.look_for_drafts();
  EXPECT_EQ(other.waiting_drafts().size(), 2U);
}

TEST_F(DocumentTest, ADraftThatOneWindowRestoresIsNoLongerOfferedByAnother) {
  fs::create_directory(folder / "drafts");
  folder.write("drafts/2026-03-14 09.26.53.000000001.json", R"({"grav": 0.5})");  // of no owner
  Document first = start();
  Document second = start();
  EXPECT_EQ(draft_date(first.waiting_drafts().at(0)), "2026-03-14 09:26");
  first.restore_draft();
  second.discard_draft();
  second.look_for_drafts();
  EXPECT_THAT(second.waiting_drafts(), IsEmpty());
  EXPECT_EQ(drafts_after_a_crash(), 1U);
}

TEST_F(DocumentTest, EditsToATuningAtTheSizeLimitAreKept) {
  const std::string notes(kMostJsonBytes - 20, 'x');
  Document document = start(folder.write("big.json", R"({"notes": ")" + notes + R"("})"));
  document.values().grav = 0.5;
  EXPECT_THAT(error_from([&] { document.export_to(folder / "big.json"); }), HasSubstr("Shorten"));
  document.open(opened("ice"));
  document.restore_draft();
  EXPECT_EQ(document.values(), Tuning({.grav = 0.5}));
  EXPECT_TRUE(document.file().notes == notes);
}

TEST_F(DocumentTest, OpeningAPresetSetsEditsAside) {
  Document document = start(folder.write("mine.json", R"({"lives": 3})"));
  document.values().accel = 0.9;
  document.open(opened("earth"));
  EXPECT_EQ(document.values().accel, 0.4);
  fs::remove(folder / "mine.json");
  document.restore_draft();
  EXPECT_EQ(document.values(), Tuning({.accel = 0.9}));
  EXPECT_THAT(document.json(), HasSubstr("\"lives\": 3"));
}

TEST_F(DocumentTest, AnEditThatIsUndoneLeavesNoDraft) {
  Document document = start();
  document.values().grav = 1;
  document.keep_draft_if_edited();
  document.values() = {};
  document.keep_draft_if_edited();
  EXPECT_THAT(entries_of(folder / "drafts"), IsEmpty());
}

TEST_F(DocumentTest, UndoGoesBackOneSettledChangeAtATime) {
  Document document = start();
  for (const double grav : {0.4, 0.5, 0.6}) {
    document.values().grav = grav;
  }
  document.commit();
  document.values().accel = 1;
  EXPECT_TRUE(document.undo());
  EXPECT_EQ(document.values(), Tuning({.grav = 0.6}));
  EXPECT_TRUE(document.undo());
  EXPECT_EQ(document.values(), Tuning{});
  EXPECT_FALSE(document.undo());
  EXPECT_TRUE(document.redo());
  document.values().friction = 1;
  EXPECT_FALSE(document.redo()) << "a new edit takes the place of what was undone";
  EXPECT_EQ(document.values(), Tuning({.grav = 0.6, .friction = 1}));
}

TEST_F(DocumentTest, UndoKeepsItsLastEntries) {
  Document document = start();
  for (int frames = 10; frames <= 1000; ++frames) {
    document.values().coyote_frames = frames;
    document.commit();
  }
  while (document.undo()) {
  }
  EXPECT_EQ(document.values().coyote_frames, 500);
}

TEST_F(DocumentTest, UndoingAPresetBringsBackTheEditsAndTheirDraft) {
  Document document = start();
  document.values().grav = 0.5;
  document.commit();
  document.open(opened("ice"));
  document.undo();
  document.keep_draft_if_edited();
  EXPECT_EQ(document.values(), Tuning({.grav = 0.5}));
  EXPECT_EQ(document.base().title, "default");
  EXPECT_THAT(document.waiting_drafts(), IsEmpty());
  EXPECT_EQ(drafts_after_a_crash(), 1U);
}

TEST_F(DocumentTest, UndoAfterAnExportKeepsTheFileAsThePlaceToExportTo) {
  Document document = start();
  document.values().grav = 0.5;
  document.commit();
  document.export_to(folder / "out.json");
  document.undo();
  EXPECT_EQ(document.values(), Tuning{});
  EXPECT_EQ(document.export_path(), folder / "out.json");
  EXPECT_TRUE(document.has_unexported_changes());
}

TEST_F(DocumentTest, BothSidesKeepTheirOwnBaseEditsAndDraft) {
  Document document = start();
  document.values().grav = 0.5;
  document.pin();
  document.open(opened("ice"));
  document.values().grav = 0.6;
  document.keep_draft_if_edited();
  EXPECT_THAT(document.waiting_drafts(), IsEmpty()) << "B still holds the first edit";
  EXPECT_EQ(drafts_after_a_crash(), 2U);

  document.swap_sides();
  EXPECT_EQ(document.values(), Tuning({.grav = 0.5}));
  EXPECT_EQ(document.base().title, "default");
  EXPECT_EQ(document.other_values()->grav, 0.6);
  document.commit();
  document.unpin();
  EXPECT_EQ(document.values(), Tuning({.grav = 0.5}));
  EXPECT_EQ(document.waiting_drafts().size(), 1U) << "the side that was given up";
  document.undo();
  EXPECT_TRUE(document.is_pinned());
  EXPECT_EQ(document.values().grav, 0.6);
}

TEST_F(DocumentTest, UndoSwitchesToTheSideThatItChanges) {
  Document document = start();
  document.pin();
  document.commit();
  document.values().grav = 0.5;
  document.commit();
  document.swap_sides();
  document.undo();
  EXPECT_FALSE(document.is_on_b());
  EXPECT_EQ(document.values(), Tuning{});
}

TEST_F(DocumentTest, AReloadTakesTheFileAndUndoGivesBackUnsavedEdits) {
  Document document = start(folder.write("mine.json", R"({"grav": 1})"));
  document.values().accel = 0.9;
  EXPECT_FALSE(document.reload(warnings));
  folder.write("mine.json", R"({"grav": 0.)");
  EXPECT_THAT(error_from([&] { document.reload(warnings); }), HasSubstr("mine.json:1"));
  EXPECT_EQ(document.values(), Tuning({.grav = 1, .accel = 0.9}));

  folder.write("mine.json", R"({"grav": 0.2})");
  EXPECT_TRUE(document.reload(warnings));
  EXPECT_EQ(document.values(), Tuning({.grav = 0.2}));
  document.undo();
  EXPECT_EQ(document.values(), Tuning({.grav = 1, .accel = 0.9}));
  EXPECT_FALSE(document.reload(warnings)) << "or the undo would be overwritten at once";
}

TEST_F(DocumentTest, OwnPresetsAreListedOpenedAndKeptApartFromShippedOnes) {
  const Resources resources(ShippedFiles(HANGTIME_SOURCE_DIR), folder / "presets");
  Document document(resources.presets, resources.guard, folder / "drafts", opened(""), {});
  document.values().grav = 0.5;
  document.save_as_preset(" Größe v1.2 ");
  EXPECT_FALSE(document.has_unexported_changes());
  EXPECT_EQ(resources.presets.list().front().name, "Größe v1.2");
  EXPECT_EQ(resources.presets.open("größe V1.2", warnings).file.values, Tuning({.grav = 0.5}));
  EXPECT_THAT(error_from([&] { document.save_as_preset("Ice"); }), HasSubstr("is a shipped"));
  for (const char* name : {"", "../up", ".hidden"}) {
    EXPECT_THAT(error_from([&] { document.save_as_preset(name); }), HasSubstr("no slash"));
  }
}

}  // namespace
}  // namespace hangtime
