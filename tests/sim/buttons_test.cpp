#include "sim/buttons.hpp"

#include "support/checks.hpp"

namespace hangtime {
namespace {

TEST(ButtonTable, IsInTheOrderOfTheEnum) {
  for (std::size_t index = 0; index < kButtonCount; ++index) {
    EXPECT_EQ(kButtonTable[index].button, static_cast<Button>(index));
  }
}

TEST(InputOf, APressIsAButtonThatWasUpOnTheStepBefore) {
  const Buttons both{Button::right, Button::jump};
  EXPECT_EQ(input_of(both, {Button::right}), (Input{1, {Button::jump}, {Button::jump}}));
  EXPECT_EQ(input_of(both, both), (Input{1, {Button::jump}}));
}

// The run's clock starts at the first step whose input is not empty.
TEST(InputOf, LeavesOutWhatTheStepDoesNotRead) {
  EXPECT_EQ(input_of({Button::dash}, {Button::dash}), Input{});
  EXPECT_EQ(input_of({Button::left, Button::right}, {}), Input{});
}

}  // namespace
}  // namespace hangtime
