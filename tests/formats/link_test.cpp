#include "formats/link.hpp"

#include <zlib.h>

#include <random>

#include "base/base64.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

Link full_link() {
  Link link{{{}, TuningFile{}, true}, "", "@title Größe\n.P.G\n####", "a.txt"};
  link.tunings.a.values = preset_named("polished");
  link.tunings.a.values.grav = 0.1 + 0.2;
  link.tunings.a.notes = "a \"note\" #link=";
  link.tunings.a.based_on = "polished";
  return link;
}

Link opened_link(std::string_view text) {
  Warnings warnings;
  Link link = parse_link(text, warnings);
  EXPECT_THAT(warnings, IsEmpty());
  return link;
}

std::string link_around(std::string_view json) {
  std::vector<std::uint8_t> packed(compressBound(json.size()));
  uLongf size = packed.size();
  compress(packed.data(), &size, reinterpret_cast<const Bytef*>(json.data()), json.size());
  return "#link=" + to_base64(std::span(packed).first(size), kBase64UrlDigits);
}

std::string link_error(std::string_view text) {
  return error_from([&] { opened_link(text); });
}

TEST(Base64, MatchesTheStandardsExamples) {
  for (const auto& [plain, coded] : {std::pair<std::string, std::string>{"", ""},
                                     {"f", "Zg"},
                                     {"fo", "Zm8"},
                                     {"foobar", "Zm9vYmFy"}}) {
    const std::vector<std::uint8_t> bytes(plain.begin(), plain.end());
    EXPECT_EQ(to_base64(bytes, kBase64Digits), coded);
    std::string_view text = coded;
    EXPECT_EQ(take_base64(text, kBase64Digits), bytes);
  }
}

TEST(Link, EverythingComesBackBitForBit) {
  EXPECT_EQ(opened_link(link_fragment(full_link())), full_link());
}

TEST(Link, AnEditedPresetInABuiltInLevelIsShortAndNeedsNoEscaping) {
  Link link{{}, "clover-run"};
  link.tunings.a.values.grav = 0.5;
  const std::string fragment = link_fragment(link);
  EXPECT_LT(fragment.size(), 140U);
  EXPECT_THAT(fragment, testing::MatchesRegex("#link=[A-Za-z0-9_-]+"));
}

TEST(Link, OpensAsMailAndChatLeaveIt) {
  const std::string address = "https://example.org/a/b/?c=d" + link_fragment(full_link());
  const std::string wrapped = address.substr(0, 70) + "\r\n  " + address.substr(70);
  for (const std::string& text : {" " + address + "\n", "<" + address + ">", wrapped,
                                  "Try [this](" + address + ").", address + " what do you think"}) {
    EXPECT_EQ(opened_link(text), full_link()) << text;
  }
}

TEST(Link, EveryCutIsNoticedAndNoTypoGivesOtherNumbers) {
  const std::string fragment = link_fragment(full_link());
  for (std::size_t at = 6; at < fragment.size(); at += 7) {
    EXPECT_THAT(link_error(fragment.substr(0, at)), HasSubstr("damaged or cut short")) << at;
    std::string mistyped = fragment;
    mistyped[at] = mistyped[at] == 'A' ? 'g' : 'A';
    EXPECT_THAT(link_error(mistyped), HasSubstr("damaged or cut short")) << at;
  }
}

TEST(Link, BadContentsAreNamed) {
  EXPECT_THAT(link_error(link_around(R"({"format":"hangtime-link","version":2,"a":{}})")),
              HasSubstr("version"));
  EXPECT_THAT(link_error(link_around(R"({"level":"playground"})")), HasSubstr("expected a tuning"));
  EXPECT_THAT(link_error(link_around(R"({"a":{"grav":"x"}})")), HasSubstr("grav"));
}

TEST(Link, BothLimitsHoldBothWays) {
  EXPECT_THAT(link_error(link_around(std::string(kMostUnpackedLinkBytes + 1, ' '))),
              HasSubstr("Too large for a link"));
  EXPECT_THAT(link_error("#link=" + std::string(kMostLinkBytes, 'A')), HasSubstr("Too large"));
  Link link;
  std::minstd_rand dice(1);
  while (link.room.size() < 2 * kMostLinkBytes) {
    link.room += static_cast<char>('a' + dice() % 26);
  }
  EXPECT_THAT(error_from([&] { link_fragment(link); }), HasSubstr("Too large for a link"));
}

TEST(Link, VersionOneKeepsOpening) {
  const Link link = opened_link(
      read_text(HANGTIME_SOURCE_DIR "/tests/fixtures/released/link-1.txt", kMostLinkBytes));
  EXPECT_EQ(link.tunings.a.values.grav, 0.5);
  EXPECT_EQ(link.tunings.b.value_or(TuningFile{}).values.max_speed, 2);
  EXPECT_TRUE(link.tunings.is_on_b);
  EXPECT_EQ(link.room, ".P.G\n####");
}

}  // namespace
}  // namespace hangtime
