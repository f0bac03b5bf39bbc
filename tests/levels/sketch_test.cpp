// A text room as a value, and the edits to it.
#include "levels/sketch/edits.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "support/sketches.hpp"

namespace hangtime {
namespace {

std::string sketched(std::string_view text, const SketchEdit& change) {
  return edited(Sketch(text), change).sketch.text();
}

// One room, as different people and editors would save it.
std::string room_in_some_style(RandomEdits& chance) {
  const std::array<std::string, 3> breaks{"\n", "\r\n", "\r"};
  const std::string& end = breaks[static_cast<std::size_t>(chance.below(3))];
  const bool is_dotted = chance.below(2) == 0;
  const auto maybe = [&](const std::string& text) { return chance.below(2) == 0 ? text : ""; };
  std::string text = maybe("\xEF\xBB\xBF") + maybe(end) + "; top. Größe" + end;
  text += maybe(is_dotted ? "  " + end : "") + " @Platform a, right 2" + end;
  for (std::string row : {"......12..g", "..aa....!..", ".p..&.../~.", "#########"}) {
    std::ranges::replace(row, '.', is_dotted ? '.' : ' ');
    text.append(row).append(maybe(is_dotted ? " " : "")).append(maybe("\t")).append(end);
    text += row.ends_with('g') ? "; middle" + end + maybe(end) : "";
  }
  return text + "@sign 12 Hello" + maybe(end);
}

TEST(Sketching, ARoomThatIsNotChangedIsTheSameBytes) {
  RandomEdits chance(1);
  for (int round = 0; round < 200; ++round) {
    const std::string text = room_in_some_style(chance);
    EXPECT_EQ(Sketch(text).text(), text);
    EXPECT_EQ(sketched(text, edit::Stroke{Brush::goal, {{10, 0}}}), text) << "it has a goal there";
  }
  for (const fs::path& file : entries_of(source_resources().shipped.levels())) {
    if (file.extension() == ".txt") {
      const std::string text = read_exact_text(file, kMostRoomBytes);
      EXPECT_EQ(Sketch(text).text(), text) << file;
    }
  }
}

void expect_room_matches(const Sketch& sketch) {
  const std::string text = sketch.text();
  const Level level = parse_text_room(without_byte_order_mark(text), text);
  ASSERT_EQ(level.room.bounds, sketch.box_of(sketch.bounds())) << text;
  ASSERT_EQ(Sketch(text, sketch.bounds().first).bounds(), sketch.bounds()) << text;
  for (const char* kept : {"; top. Größe", "; middle", "@sign 12 Hello"}) {
    ASSERT_THAT(text, HasSubstr(kept));
  }
}

TEST(Sketching, EveryEditLeavesAPlayableRoomWithItsNotes) {
  int refused = 0;
  for (unsigned seed = 0; seed < 40 && !HasFailure(); ++seed) {
    RandomEdits chance(seed);
    Sketch sketch(room_in_some_style(chance));
    for (int step = 0; step < 40; ++step) {
      Warnings refusal;
      warn_on_error(refusal, [&] { sketch = edited(sketch, chance.next(sketch)).sketch; });
      refused += refusal.empty() ? 0 : 1;
      expect_room_matches(sketch);
    }
  }
  EXPECT_LT(refused, 16) << "only signs that touch are refused";
}

TEST(Sketching, TheRoomGrowsPastAnyEdgeAndKeepsItsLineBreaks) {
  const Sketch grown = edited(Sketch("; a\r\nP.\r\n; b\r\n##"),
                              edit::Stroke{Brush::ice, {{-1, -1}, {-1, 2}, {2, 2}}})
                           .sketch;
  EXPECT_EQ(grown.text(), "; a\r\nI...\r\nIP..\r\n; b\r\nI##.\r\nIIII\r\n");
  EXPECT_EQ(grown.at({0, 0}), 'P');
  EXPECT_EQ(grown.cell_at({17, 17}), (GridCell{0, 0}));
  EXPECT_EQ(sketched("P.\n##", edit::Rectangle{Brush::erase, {1, 0}, {9, 9}}), "P.\n#.");
}

TEST(Sketching, GrowthStopsAtTheLimits) {
  const auto growing_to = [](GridCell cell) {
    return error_from([&] { sketched("P", edit::Rectangle{Brush::solid, {1, 0}, cell}); });
  };
  EXPECT_EQ(growing_to({9'999, 0}), "(no error)");
  EXPECT_THAT(growing_to({10'000, 0}), HasSubstr("10001 by 1"));
  EXPECT_THAT(growing_to({2'000, 2'000}), HasSubstr("4000000 in all"));
}

TEST(Sketching, ARampSlopesAsItIsDraggedAndIsErasedWhole) {
  const std::string room = "P...\n....\n";
  EXPECT_EQ(sketched(room, edit::Stroke{Brush::ramp, {{1, 1}, {3, 0}}}), "P!..\n./~~\n");
  EXPECT_EQ(sketched(room, edit::Stroke{Brush::ramp, {{3, 0}, {1, 1}}}), "P!..\n./~~\n");
  EXPECT_EQ(sketched(room, edit::Stroke{Brush::ramp, {{1, 0}, {2, 1}}}), "P!..\n.\\~.\n");
  EXPECT_EQ(sketched("P!..\n./~~\n", edit::Stroke{Brush::solid, {{2, 1}}}), "P...\n..#.\n");
}

TEST(Sketching, TheSpawnAndCreaturesSurviveWhatIsPaintedAroundThem) {
  EXPECT_EQ(sketched("...\n.P.\n###", edit::Stroke{Brush::solid, {{1, 1}}}), ".P.\n.#.\n###");
  EXPECT_EQ(sketched("P\n", edit::Stroke{Brush::solid, {{0, 0}}}), "P\n#\n");
  EXPECT_EQ(sketched("P.\n##", edit::Stroke{Brush::erase, {{0, 0}}}), "P.\n##");
  EXPECT_EQ(sketched("P.\n##", edit::Stroke{Brush::spawn, {{1, 1}}}), ".P\n##");
  EXPECT_EQ(sketched("P&\n.=\n##", edit::Stroke{Brush::erase, {{1, 1}}}), "P.\n.&\n##");
  EXPECT_EQ(edited(Sketch("P&\n##"), edit::Stroke{Brush::erase, {{1, 1}}}).lost_creatures, 1);
}

TEST(Sketching, APlatformsPathIsWrittenOnItsOwnLine) {
  const PlatformMotion lift{{0, -2.5}, 60, 0, true};
  EXPECT_EQ(sketched("PAA.\n@platform a right 1\n", edit::SetMotion{{2, 0}, lift}),
            "PAA.\n@platform A plank up 2.5 frames 60\n");
  EXPECT_EQ(sketched("@platform A right 1\nPA.A\n", edit::SetMotion{{3, 0}, lift}),
            "@platform A right 1\n@platform B plank up 2.5 frames 60\nPA.B\n");
}

TEST(Sketching, MovingAndCopyingTakePiecesWithTheirLines) {
  const std::string notes = "@sign 4 Hi\n@platform K up 1\n";
  EXPECT_EQ(sketched(notes + "P4K/~\n.....\n", edit::Move{{{0, 0}, {3, 0}}, {0, 1}}),
            notes + ".../~\nP4K..\n");
  EXPECT_EQ(sketched(notes + "P4K\n...\n...\n", edit::Move{{{0, 0}, {2, 0}}, {0, 2}, true}),
            notes + "@sign 1 Hi\nP4K\n...\n.1K\n");
}

TEST(Sketching, ASignsTextStaysOneLine) {
  EXPECT_EQ(sketched("@sign 1 Hi\nP1", edit::SetSignText{{1, 0}, "a\n@sky {}"}),
            "@sign 1 a @sky {}\nP1");
}

}  // namespace
}  // namespace hangtime
