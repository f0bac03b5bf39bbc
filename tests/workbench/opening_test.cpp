// Opening files of each kind, and reloading them when they change.
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

TEST_F(WorkbenchTest, OpenedFilesAreToldApart) {
  open(folder.write("t.json", R"({"grav": 0.5, "gravty": 1})"));
  EXPECT_EQ(values().grav, 0.5);
  EXPECT_THAT(last_notice(), HasSubstr("unknown key \"gravty\""));
  open(folder.write("r.txt", ".P\n##"));
  EXPECT_EQ(world().body.feet, (Vec2{24, 16}));
  open(folder.write("b.json", R"({"keyboard": {"jump": "J"}})"));
  EXPECT_THAT(host.opened_bindings, ElementsAre(folder / "b.json"));
}

TEST_F(WorkbenchTest, ABraceOpensJsonOrIsASpike) {
  open(folder.write("t.json.txt", "{\n  \"grav\": 0.5}"));
  EXPECT_EQ(values().grav, 0.5);
  open(folder.write("commented.txt", "{ // floaty\n  \"grav\": 0.2}"));
  EXPECT_EQ(values().grav, 0.2);
  open(folder.write("r.txt", "{.P\n###"));
  EXPECT_EQ(world().body.feet, (Vec2{40, 16}));
}

TEST_F(WorkbenchTest, OpenedJsonIsHeldToTheLimitForJson) {
  open(folder.write("t.json", R"({"grav": 0.5})" + std::string(kMostJsonBytes, ' ')));
  EXPECT_THAT(last_notice(), HasSubstr("t.json: too large: the limit for such a file is 1 MiB"));
  EXPECT_EQ(values(), Tuning{});
}

TEST_F(WorkbenchTest, FilesEditedOutsideReloadUnlessHalfWritten) {
  const auto rewrite = [&](const char* name, const char* text) {
    folder.write(name, text);
    frames(28);
  };
  open(folder.write("t.json", R"({"grav": 0.5})"));
  open(folder.write("r.txt", ".P.\n###\n"));
  set("accel", 1);
  rewrite("t.json", R"({"grav": 0.)");
  EXPECT_THAT(last_notice(), HasSubstr("Not reloaded"));
  rewrite("r.txt", ".P.\n#");
  EXPECT_THAT(last_notice(), HasSubstr("r.txt looks cut short"));
  EXPECT_EQ(values(), Tuning({.grav = 0.5, .accel = 1}));
  EXPECT_TRUE(world().contacts.grounded());

  rewrite("r.txt", "...P\n####\n");
  EXPECT_EQ(world().body.feet.x, 56);
  rewrite("t.json", R"({"grav": 0.25})");
  EXPECT_EQ(values(), Tuning({.grav = 0.25}));
  run(command::Undo{});
  frames(28);
  EXPECT_EQ(values(), Tuning({.grav = 0.5, .accel = 1}));
}

}  // namespace
}  // namespace hangtime
