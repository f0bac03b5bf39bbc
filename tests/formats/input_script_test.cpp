#include "formats/input_script.hpp"
#include "support/checks.hpp"

namespace hangtime {
namespace {

TEST(Script, ReadsAsPeopleTypeIt) {
  const InputScript clean = parse_script("20 right\n12 right jump\n30", "");
  EXPECT_EQ(clean,
            (InputScript{{20, {Button::right}}, {12, {Button::right, Button::jump}}, {30, {}}}));
  EXPECT_EQ(parse_script("# go\r\n 20.0\tRIGHT \r\n\r\n12 Jump, right # hop\r\n30 none", ""),
            clean);
}

TEST(Script, HoldsSprintAndGrab) {
  const InputScript script = parse_script("2 Grab + sprint", "");
  EXPECT_EQ(script_line_text(script.at(0)), "2 sprint grab");
  for_each_input(script, [](const Input& input) {
    EXPECT_EQ(input, (Input{.held = {Button::sprint, Button::grab}}));
  });
}

TEST(Script, APressIsHeldNowAndNotBefore) {
  std::vector<bool> presses;
  for_each_input(parse_script("2 jump\n0\n1 right jump\n1\n1 jump", ""),
                 [&](const Input& input) { presses.push_back(input.pressed.has(Button::jump)); });
  EXPECT_THAT(presses, ElementsAre(true, false, false, false, true));
}

TEST(Script, EachFaultIsNamed) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"1\nright 5", "s:2: expected a whole number of steps first, found \"right\""},
      {"-1", "s:1: expected a whole number"},
      {"2.5", "s:1: expected a whole number"},
      {"1,000 right", "s:1: expected a whole number"},
      {"5 jmup", "s:1: expected left, right, up, down, jump, dash, sprint or grab, found \"jmup\""},
      {"9999999\n2", "s:2: too long"},
      {"1e30", "s:1: too long"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT(error_from([&] { parse_script(fault.first, "s"); }), HasSubstr(fault.second));
  }
}

}  // namespace
}  // namespace hangtime
