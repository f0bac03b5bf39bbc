// The panel's export to an engine. tests/export runs the results.
#include "support/app_fixture.hpp"

namespace hangtime {
namespace {

class EngineExportPage : public AppTest {
 protected:
  // Leaves the pad's cursor on the row of engines.
  void open_page() {
    shortcut(SDL_SCANCODE_E);
    tap(SDL_CONTROLLER_BUTTON_START);
  }

  // From the first row. The last three are Export, Choose folder and Close.
  void press_export() {
    tap(kUp, 3);
    tap(kAccept);
  }

  void append_to(std::string_view name) { folder.write(name, folder.read(name) + "# mine\n"); }

  static constexpr std::string_view kValues = "hangtime-godot/godot4/hangtime_tuning.gd";
  static constexpr std::string_view kBody = "hangtime-godot/godot4/hangtime_body.gd";
};

TEST_F(EngineExportPage, CopiesTheFileThatIsShownWithTheLiveValues) {
  set("grav", 0.5);
  open_page();
  tap(kRight);
  tap(kDown);
  tap(kRight, 4);  // from 16 pixels per unit
  pad_press("HangtimeTuning.cs");
  pad_press("Copy this file");
  EXPECT_EQ(last_notice(), "Copied HangtimeTuning.cs.");
  const Owned<char> copied(SDL_GetClipboardText());
  EXPECT_THAT(copied.get(), HasSubstr("double grav = 90.0;"));
}

TEST_F(EngineExportPage, AsksBeforeReplacingEditsAndSparesTheRest) {
  open_page();
  press_export();
  append_to(kBody);
  set("grav", 0.5);
  tap(kAccept);
  EXPECT_THAT(last_notice(), HasSubstr("Kept your edits to godot4/hangtime_body.gd."));
  EXPECT_THAT(folder.read(kValues), HasSubstr("grav := 1800.0"));

  append_to(kValues);
  set("grav", 1);
  tap(kAccept, 2);  // Export, then Cancel
  EXPECT_THAT(folder.read(kValues), HasSubstr("# mine"));
  press_export();
  tap(kDown);
  tap(kAccept);
  EXPECT_THAT(folder.read(kValues), HasSubstr("grav := 3600.0"));
  EXPECT_THAT(folder.read(kBody), HasSubstr("# mine"));
}

TEST_F(EngineExportPage, RemembersTheEngineAndItsFolder) {
  fs::create_directory(folder / "game");
  open_page();
  tap(kLeft);
  tap(kUp, 2);
  tap(kAccept);
  tap(kDown, 3);  // past Cancel and ../
  tap(kAccept);
  tap(kUp, 2);
  tap(kAccept);
  frames(40);
  start();
  open_page();
  press_export();
  EXPECT_THAT(folder.read("game/hangtime_tuning.gml"), HasSubstr("grav: 0.35,"));
}

}  // namespace
}  // namespace hangtime
