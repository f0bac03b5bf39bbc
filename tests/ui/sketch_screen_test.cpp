#include "support/app_fixture.hpp"

namespace hangtime {
namespace {

// The new room is 32 by 18 tiles. Its floor's top is row 16, and its spawn is at (3, 15).
class SketchScreenTest : public AppTest {
 protected:
  void SetUp() override {
    AppTest::SetUp();
    resize({1280, 720});
    run(command::NewSketch{});
    frames(2);
  }

  [[nodiscard]] const Sketch& sketch() const { return state().sketch_pad.open.value().sketch; }
  [[nodiscard]] Vec2i pixel_of(GridCell cell) const {
    return app->screen().view().to_screen(centre_of(sketch().box_of({cell, cell})));
  }

  void begin_drag(GridCell from, GridCell to, Uint8 button = SDL_BUTTON_LEFT) {
    point_at(pixel_of(from));
    send(button_event(window_id(), mouse, true, button));
    point_at(pixel_of(to));
    frames(1);
  }
  void drag(GridCell from, GridCell to, Uint8 button = SDL_BUTTON_LEFT) {
    begin_drag(from, to, button);
    send(button_event(window_id(), mouse, false, button));
    frames(1);
  }

  void finger(SDL_EventType type, SDL_FingerID id, Vec2i at) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    send(finger_event(type, id, {1.0 * at.x / size.x, 1.0 * at.y / size.y}));
    frames(2);
  }
};

TEST_F(SketchScreenTest, OneKeyGoesThereAndBackAndMovesNothing) {
  press(SDL_SCANCODE_E);
  press(SDL_SCANCODE_D, 10);
  frames(20);
  const Vec2 feet = world().body.feet;
  const Vec2 origin = app->screen().view().origin;
  press(SDL_SCANCODE_E);
  EXPECT_TRUE(shows("Solid"));
  EXPECT_NEAR(app->screen().view().origin.x, origin.x, 1);
  click("Play the sketch");
  EXPECT_FALSE(shows("Solid"));
  EXPECT_EQ(world().body.feet, feet);
}

TEST_F(SketchScreenTest, TheTimelineMakesWayForThePad) {
  press(SDL_SCANCODE_E);
  press(SDL_SCANCODE_P);
  frames(20);
  EXPECT_TRUE(shows("Save replay..."));
  press(SDL_SCANCODE_E);
  EXPECT_FALSE(shows("Save replay..."));
}

TEST_F(SketchScreenTest, AStrokeShowsAtOnceIsMeasuredAndIsOneStepToUndo) {
  begin_drag({8, 12}, {12, 12});
  EXPECT_EQ(level().tiles.at(10, 12), Tile::solid);
  EXPECT_TRUE(shows("5 tiles"));
  set_mouse_button(false);
  drag({9, 12}, {10, 12}, SDL_BUTTON_RIGHT);
  EXPECT_NE(sketch().text().find("#..##"), std::string::npos);
  shortcut(SDL_SCANCODE_Z);
  shortcut(SDL_SCANCODE_Z);
  EXPECT_EQ(sketch().text(), new_room_text());

  begin_drag({8, 12}, {12, 12});
  press(SDL_SCANCODE_ESCAPE);
  set_mouse_button(false);
  EXPECT_EQ(sketch().text(), new_room_text());
}

TEST_F(SketchScreenTest, KeysChooseBrushesAndARectangleGrowsTheRoomUnderAStillCamera) {
  press(SDL_SCANCODE_4);
  press(SDL_SCANCODE_4);
  press(SDL_SCANCODE_R);
  const Vec2i before = pixel_of({5, 5});
  drag({1, 1}, {-1, -1});
  EXPECT_EQ(sketch().bounds().first, (GridCell{-1, -1}));
  EXPECT_EQ(sketch().at({1, -1}), 'V');
  EXPECT_EQ(pixel_of({5, 5}), before);
}

TEST_F(SketchScreenTest, APlatformsHandleDragsOutItsPath) {
  click("Platform");
  drag({10, 10}, {12, 10});
  EXPECT_EQ(place_of("Platform's end"), pixel_of({14, 10}));
  drag({14, 10}, {16, 6});
  click("One-way");
  const PlatformMotion motion = platform_at(sketch(), {10, 10}).value().motion;
  EXPECT_EQ(motion.travel, (Vec2{5, -4}));
  EXPECT_TRUE(motion.plank);
}

TEST_F(SketchScreenTest, ASelectionMovesAndItsCopyHangsFromThePointer) {
  click("Select");
  drag({28, 13}, {30, 15});
  drag({29, 14}, {20, 14});
  EXPECT_EQ(sketch().at({29, 15}), '.');
  EXPECT_EQ(sketch().at({20, 15}), 'G');
  push_key(window_id(), SDL_SCANCODE_C, KMOD_LCTRL);
  shortcut(SDL_SCANCODE_V);
  click_at(pixel_of({10, 8}));
  EXPECT_EQ(sketch().at({10, 9}), 'G');
  press(SDL_SCANCODE_DELETE);
  EXPECT_EQ(sketch().at({10, 9}), '.');
  EXPECT_EQ(sketch().at({20, 15}), 'G');
}

TEST_F(SketchScreenTest, ThePointersJumpCanBePinnedAndFollowsTheSliders) {
  run(command::ApplyEdit{edit::Rectangle{Brush::solid, {2, 8}, {11, 14}}});
  run(command::ApplyEdit{edit::Rectangle{Brush::solid, {15, 8}, {25, 15}}});
  point_at(pixel_of({13, 10}));
  EXPECT_EQ(place_of("Take-off").y, app->screen().view().to_screen({0, 16 * 16}).y);
  press(SDL_SCANCODE_L);
  click_at(pixel_of({13, 10}));
  const Vec2i pinned = place_of("Take-off");
  point_at(place_of("Gravity slider"));
  EXPECT_EQ(place_of("Take-off"), pinned);
  set("wall_jump_push", 3.5);
  set("wall_jump_speed", 6);
  EXPECT_TRUE(std::ranges::any_of(app->screen().widgets().controls.controls(), [](const auto& one) {
    return one.name.starts_with("Lands 8.00 tiles up after");
  }));
}

TEST_F(SketchScreenTest, PlayFromHereTakesAClickAndHasAWayBack) {
  press(SDL_SCANCODE_Q);
  click_at(pixel_of({20, 5}));
  EXPECT_FALSE(state().sketch_pad.is_on);
  EXPECT_NEAR(world().body.feet.x, 20.5 * 16, 1);
  EXPECT_EQ(world().body.feet.y, 16 * 16);
  frames(2);
  click("Back to the start");
  EXPECT_EQ(world().body.feet, level().room.spawn);
  EXPECT_FALSE(shows("Back to the start"));

  press(SDL_SCANCODE_C);
  for (int waited = 0; waited < 2000 && !shows("Level map"); ++waited) {
    SDL_Delay(5);
    frames(1);
  }
  frames(2);
  click("Level map");
  EXPECT_NEAR(state().session.chosen_start().value().x, 16 * 16, 16);
}

TEST_F(SketchScreenTest, OneFingerPaintsAndASecondMakesItAPinch) {
  const Vec2i start = pixel_of({10, 8});
  finger(SDL_FINGERDOWN, 1, start);
  finger(SDL_FINGERMOTION, 1, pixel_of({12, 8}));
  EXPECT_EQ(sketch().at({11, 8}), '#');
  const double zoom = app->screen().view().zoom;
  finger(SDL_FINGERDOWN, 2, pixel_of({16, 8}));
  finger(SDL_FINGERMOTION, 2, pixel_of({20, 8}));
  finger(SDL_FINGERUP, 1, start);
  finger(SDL_FINGERUP, 2, start);
  EXPECT_NEAR(app->screen().view().zoom, 2 * zoom, 0.1);
  EXPECT_EQ(sketch().text(), new_room_text());
}

TEST_F(SketchScreenTest, TheWheelPansAndWithCtrlZoomsAboutThePointer) {
  SDL_Event wheel{};
  wheel.wheel.type = SDL_MOUSEWHEEL;
  wheel.wheel.preciseY = 0.5F;
  point_at(pixel_of({10, 8}));
  send(wheel);
  EXPECT_EQ(pixel_of({10, 8}), (Vec2i{mouse.x, mouse.y + 24}));
  point_at(pixel_of({10, 8}));
  const double zoom = app->screen().view().zoom;
  SDL_SetModState(KMOD_LCTRL);
  send(wheel);
  SDL_SetModState(KMOD_NONE);
  EXPECT_GT(app->screen().view().zoom, zoom);
  EXPECT_NEAR(pixel_of({10, 8}).x, mouse.x, 1);
}

TEST_F(SketchScreenTest, ASmallWindowFoldsThePalette) {
  resize({800, 500});
  EXPECT_FALSE(shows("Ladder"));
  click("Tiles...");
  click("Ladder");
  click_at(pixel_of({8, 12}));
  EXPECT_EQ(sketch().at({8, 12}), 'H');
}

TEST_F(SketchScreenTest, AKeyThatAnOlderBindingsFileUsesKeepsItsJob) {
  preferences.write("bindings.json", R"({"keyboard": {"pause": ["E"], "mute": ["1"]}})");
  start();
  open(folder.write("flat.txt", kFlat));
  press(SDL_SCANCODE_E);
  EXPECT_TRUE(state().session.is_paused());
  EXPECT_FALSE(state().sketch_pad.is_on);
  click("Sketch");
  press(SDL_SCANCODE_1);
  EXPECT_TRUE(state().sketch_pad.is_on && state().settings.muted);
}

TEST_F(SketchScreenTest, ALabelIsNeverUnderTheHints) {
  const Snapshot snapshot{.view = {.size = {600, 400}, .zoom = 1, .origin = {}}, .body = {}};
  ImGui::NewFrame();
  const ImDrawList& list = *ImGui::GetBackgroundDrawList();
  {
    Hud hud(app->screen().widgets().theme, snapshot, 1);
    hud.set_hints({{{"E"}, "play"}});
    hud.draw_tag("8 tiles across", {300, 390}, kCream);
    ASSERT_FALSE(list.VtxBuffer.empty());
    for (const ImDrawVert& vertex : list.VtxBuffer) {
      EXPECT_LE(vertex.pos.y, 370);
    }
  }
  ImGui::EndFrame();
}

}  // namespace
}  // namespace hangtime
