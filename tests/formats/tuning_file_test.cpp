#include "formats/tuning_file.hpp"

#include "formats/parameter_text.hpp"
#include "support/checks.hpp"

namespace hangtime {
namespace {

TuningFile parsed(std::string_view text) {
  Warnings warnings;
  return parse_tuning(text, "t.json", warnings);
}

TEST(TuningFile, AnExportStatesItsFormatAndUsesShortestNumbers) {
  const std::string json = tuning_json({});
  EXPECT_THAT(json, testing::StartsWith("{\n  \"format\": \"hangtime-tuning\",\n  \"version\": 1,\n"
                                        "  \"steps_per_second\": 60,\n  \"units\": "));
  EXPECT_THAT(json, HasSubstr("\"grav\": 0.35,\n"));
  EXPECT_THAT(json, HasSubstr("\"max_fall\": 8,\n"));
  EXPECT_THAT(json, HasSubstr("\"instant_run\": false,\n"));
  for (const std::string_view key : parameter_keys()) {
    EXPECT_THAT(json, HasSubstr("\"" + std::string(key) + "\": "));
  }
}

TEST(TuningFile, ReadsAsPeopleWriteIt) {
  const Tuning expected({.jump_speed = 7, .coyote_frames = 4, .instant_run = true});
  for (const char* text : {
           R"({"jump_speed": 7, "coyote_frames": 4, "instant_run": true})",
           "// mine\r\n{\"jump_speed\": 7, /* late */\r\n\"coyote_frames\": 4.0, \"instant_run\": "
           "1}",
           R"({" Jump_Speed ": -7, "COYOTE_FRAMES": "4", "instant_run": "True", "Version": 1.0})",
       }) {
    Warnings warnings;
    EXPECT_EQ(parse_tuning(text, "t.json", warnings).values, expected) << text;
    EXPECT_THAT(warnings, IsEmpty());
  }
}

TEST(TuningFile, AnUnknownKeyIsWarnedOfAndSurvivesASave) {
  Warnings warnings;
  const TuningFile file = parse_tuning(
      R"({"Gravity": 1, "acceleration": [1, {"a": null}], "jump_sped": 2, "name": "\"%s{}\n"})",
      "t.json", warnings);
  EXPECT_EQ(file.values, Tuning{});
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("nearest known key is \"grav\""),
                                    HasSubstr("nearest known key is \"accel\""),
                                    HasSubstr("nearest known key is \"jump_speed\"")));
  EXPECT_THAT(tuning_json(file), HasSubstr(R"("acceleration": [1,{"a":null}])"));
  EXPECT_EQ(parsed(tuning_json(file)), file);
  EXPECT_EQ(file.name, "\"%s{}\n");
}

TEST(TuningFile, NullIsNoText) {
  EXPECT_EQ(parsed(R"({"name": null, "notes": null, "based_on": null})"), TuningFile{});
  EXPECT_EQ(parsed(R"({"notes": "null"})").notes, "null");
}

TEST(TuningFile, TrailingCommasAreAcceptedButTextIsLeftAlone) {
  EXPECT_EQ(parsed("{\"grav\": 1, // it's \" heavy\r\n /* , */ }"), parsed(R"({"grav": 1})"));
  EXPECT_EQ(parsed(R"({"notes": "a,} \",] // \\",})").notes, R"(a,} ",] // \)");
  EXPECT_FALSE(has_comments(R"({"grav": 1,})"));
  EXPECT_TRUE(has_comments(R"({"grav": 1, /* heavy */})"));
}

TEST(TuningFile, EachFaultIsNamed) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "t.json: the file is empty"},
      {"[1]", "t.json: expected a JSON object"},
      {"{\n\"grav\": 1\n\"accel\": 2}", "t.json:3: expected valid JSON after \"grav\""},
      {"{\"grav\": 1,,\n}", "t.json:1: expected valid JSON after \"grav\""},
      {"{,}", "t.json:1: expected valid JSON"},
      {"{\"grav\": [,]}", "t.json:1: expected valid JSON"},
      {R"({"grav": 1e999})", "t.json:1: expected valid JSON after \"grav\": number overflow"},
      {R"({"grav": "heavy"})", "t.json: key \"grav\": expected a number from 0 to 10000"},
      {R"({"grav": "nan"})", "expected a number"},
      {R"({"grav": .5})", "write numbers like 0.5"},
      {R"({"grav": "0,35"})", "decimals after a point"},
      {R"({"grav": -1})", "expected a number from 0"},
      {R"({"grav": null})", "found \"null\""},
      {R"({"grav": true})", "expected a number"},
      {R"({"jump_cut": 1.5})", "from 0 to 1 "},
      {R"({"coyote_frames": 2.5})", "expected a whole number"},
      {R"({"instant_run": 2})", "expected true or false"},
      {R"({"tile_size": 0})", "from 1 to"},
      {R"({"grav": 1, "grav": 2})", "key \"grav\" is given twice"},
      {R"({"grav": 1, "GRAV": 2})", "key \"grav\" is given twice"},
      {R"({"format": "other"})", "expected \"hangtime-tuning\""},
      {R"({"version": 2})", "newer Hangtime"},
      {R"({"steps_per_second": 50})", "expected 60"},
      {"{\"a\": " + std::string(500'000, '['), "the limit is 32 levels"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT(error_from([&] { parsed(fault.first); }), HasSubstr(fault.second));
  }
}

TEST(TuningFile, AssignmentsFollowTheSameRules) {
  Tuning tuning;
  apply_assignment(tuning, " GRAV = .5 ");
  apply_assignment(tuning, "buffer_frames=+2.0");
  EXPECT_EQ(tuning, Tuning({.grav = 0.5, .buffer_frames = 2}));
  EXPECT_THAT(error_from([&] { apply_assignment(tuning, "grav"); }), HasSubstr("key=value"));
  EXPECT_THAT(error_from([&] { apply_assignment(tuning, "grav=inf"); }), HasSubstr("a number"));
  EXPECT_THAT(error_from([&] { apply_assignment(tuning, "coyote=1"); }),
              HasSubstr("\"coyote_frames\""));
}

}  // namespace
}  // namespace hangtime
