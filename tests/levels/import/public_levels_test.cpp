// Other projects' levels, which are in a folder beside this one if they are anywhere.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <set>

#include "formats/records.hpp"
#include "support/maps.hpp"

namespace hangtime {
namespace {

struct PublicLevel {
  const char* path;
  double tile_size;
  const char* solid;      // part of the first finding
  bool has_spawn = true;  // of its own
};

constexpr auto kPublicLevels = std::to_array<PublicLevel>({
    {"arcade/tiled_maps/level_1.json", 128, "layer Platforms", false},
    {"arcade/tiled_maps/map.json", 128, "layer Platforms", false},
    {"arcade/tiled_maps/map2_level_1.json", 128, "layer Platforms", false},
    {"arcade/tiled_maps/map_with_ladders.json", 128, "layer Platforms", false},
    {"bevy-ecs-ldtk/Typical_2D_platformer_example.ldtk", 16, "(dirt, stone)"},
    {"ldtk-gridvania/WorldMap_GridVania_layout.ldtk", 16, "(walls)"},
    {"ldtk-samples/AutoLayers_5_Advanced.ldtk", 8, "(walls)", false},
    {"ldtk-samples/Entities.ldtk", 16, "layer Collisions"},
    {"ldtk-samples/SeparateLevelFiles.ldtk", 16, "layer IntGrid", false},
    {"ldtk-samples/multiWorldsTest.ldtk", 16, "layer IntGrid", false},
    {"melonjs-platformer/map/map1.json", 35, "layer Collision"},
    {"melonjs-platformer/map/map1.tmx", 35, "layer Collision"},
    {"melonjs-platformer/map/map2.json", 35, "layer collision"},
    {"sq2/Maps/level_01.tmx", 18, "TileType=Geometry"},
    {"tiny-platformer/level.json", 32, "the only tile layer"},
    {"tiny-platformer/level.tmx", 32, "the only tile layer"},
    {"xsge-physics/level.json", 16, "layer slope_"},
});

class PublicLevels : public testing::Test {
 protected:
  void SetUp() override {
    if (!is_folder(folder)) {
      GTEST_SKIP() << "there is no " << folder;
    }
  }

  [[nodiscard]] Level open(std::string_view name) const {
    return read_map_level(folder / name, {});
  }

  fs::path folder = full_path(HANGTIME_SOURCE_DIR "/../shared/levels");
};

TEST_F(PublicLevels, EachPutsThePlayerOnSolidGround) {
  for (const PublicLevel& one : kPublicLevels) {
    SCOPED_TRACE(one.path);
    const Level level = open(one.path);
    EXPECT_EQ(level.room.tile_size, one.tile_size);
    EXPECT_THAT(said_of(level).front(), HasSubstr(one.solid));
    EXPECT_EQ(level.imported->spawn_marker != nullptr, one.has_spawn);
    for (const World& world : play_map(level, "30")) {
      ASSERT_TRUE(world.contacts.grounded() && !world.events.has(Event::die));
      ASSERT_EQ(world.body.feet, level.room.spawn);
    }
  }
}

TEST_F(PublicLevels, EngineProjectsPlayWithNoChoiceMade) {
  struct Expected {
    const char* path;
    std::vector<Role> roles;  // besides solid, one-way, spawn and pickup
  };
  for (const auto& [path, roles] : std::vector<Expected>{
           {"gamemaker-platform/rooms/r1/r1.yy", {Role::hazard, Role::goal}},
           {"godot-demo-platformer/game_singleplayer.tscn", {}},
           {"godot-first-game/scenes/game.tscn", {Role::hazard}},
           {"godot-starter-kit/Scenes/Levels/Level_01.tscn", {Role::hazard, Role::goal}}}) {
    SCOPED_TRACE(path);
    const Level level = open(path);
    std::set<Role> wanted{Role::solid, Role::one_way, Role::spawn, Role::pickup};
    wanted.insert(roles.begin(), roles.end());
    std::set<Role> found;
    for (const Finding& finding : level.imported->understood) {
      found.insert(finding.role);
    }
    EXPECT_EQ(found, wanted);
    EXPECT_TRUE(level.imported->body_size);
    for (const World& world : play_map(level, "30")) {
      ASSERT_TRUE(world.contacts.grounded() && !world.events.has(Event::die));
    }
  }
}

TEST_F(PublicLevels, TwinsGiveTheSameRoom) {
  const auto print = [&](const std::string& name) { return fingerprint(open(name).room); };
  EXPECT_EQ(print("tiny-platformer/level.json"), print("tiny-platformer/level.tmx"));
  for (const char* kind :
       {"base64", "base64_external", "base64_gzip", "base64_zlib", "base64_zstandard"}) {
    EXPECT_EQ(print(fmt::format("rs-tiled-formats/tiled_{}.tmx", kind)),
              print("rs-tiled-formats/tiled_csv.tmx"))
        << kind;
  }
  EXPECT_EQ(said_of(open("melonjs-platformer/map/map1.json")),
            said_of(open("melonjs-platformer/map/map1.tmx")));
}

// Says whether there is such a program. It comes with Tiled.
bool rasterize(const Level& level, const fs::path& picture) {
  std::vector<std::string> words{"tmxrasterizer", "--no-smoothing", level.info.path, picture};
  for (const MapLayer& layer : level.imported->map.layers) {
    if (has_bare_objects(layer)) {
      words.insert(words.end(), {"--hide-layer", layer.labels.name});
    }
  }
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  SDL_setenv("QT_QPA_PLATFORM", "offscreen", 1);
  pid_t process = 0;
  return posix_spawnp(&process, arguments[0], nullptr, nullptr, arguments.data(), environ) == 0 &&
         waitpid(process, nullptr, 0) == process;
}

// Tiled 1.8 draws two of them wrongly: it leaves out the repeat of an image layer in JSON, and
// applies a see-through tint twice (its issue 2974).
TEST_F(PublicLevels, TiledsAreDrawnAsTiledDrawsThem) {
  const std::vector<std::string> misdrawn{"melonjs-platformer/map/map1.json",
                                          "xsge-physics/level.json"};
  for (const PublicLevel& one : kPublicLevels) {
    const ScratchFolder scratch;
    if (const Level level = open(one.path);
        level.imported->map.editor == "Tiled" && std::ranges::count(misdrawn, one.path) == 0) {
      if (!rasterize(level, scratch / "map.png")) {
        GTEST_SKIP() << "tmxrasterizer is not installed";
      }
      EXPECT_LT(share_unlike(level, scratch / "map.png"), 1e-6) << one.path;
    }
  }
}

}  // namespace
}  // namespace hangtime
